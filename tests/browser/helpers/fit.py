"""Whether each shipped language fits a screen that is open in the pseudo-language."""

import json
import re
from functools import cache
from pathlib import Path

from tests.pseudo_language import marked
from tools.words import PACKAGE, forms, read


@cache
def script():
    """It tells the console of each misfit, in a line that starts "Misfit"."""
    languages = {path.stem: _pairs(path) for path in (PACKAGE / "locales").glob("*.po")}
    source = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    return f"{{{source}\ntryEachLanguage({json.dumps(languages)});}}"


def _pairs(path):
    """The longest first, since a short one may match part of it.

    A sentence with *marks* is split over several elements, and stays English.
    """
    pairs = {
        (marked(forms(message.id)[form]), forms(message.string)[form])
        for message in read(path)
        for form in (0, -1)
        if all(forms(message.string))
        and any(not where.startswith("terminal/") for where, _ in message.locations)
    }
    usable = [pair for pair in pairs if not re.search(r"\*|({\w+}).*\1", pair[0])]
    return sorted(usable, key=lambda pair: (-len(re.sub(r"{\w+}", "", pair[0])), pair))
