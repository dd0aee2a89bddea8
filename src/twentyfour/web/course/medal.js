/** @import {ListedUnit} from "../wire.js" */
import { face } from "../faces/face.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** A unit's animal, in gold once the unit is finished. @param {ListedUnit} unit @param {boolean} won */
export const drawMedal = ({ animal, name }, won) =>
  el(
    "span",
    {
      class: won ? "medal won" : "medal",
      role: won && "img",
      "aria-label": won && t("Medal for {name}", { name }),
    },
    face(animal, won ? "pleased" : "calm"),
  );
