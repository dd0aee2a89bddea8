// The static site's first script. The language is settled before any screen's code runs.

import "./language.js";
import "./offline.js";
import "../main.js";
