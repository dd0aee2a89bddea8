"""Steps that the page and the checker must both write, and work out, in the same way.

A case has `taps` (place, sign, place) or `typed` lines; then the `lines` as we write them and
the values `left`. `refused` is a last step that cannot be taken.
"""

import json
from pathlib import Path

CASES = json.loads(Path(__file__).with_name("steps.json").read_bytes())
