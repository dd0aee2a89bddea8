"""A made-up language: each sentence is its English between two marks.

Text that shows with no marks around it did not go through the catalogue.
"""

import re
from functools import cache
from io import BytesIO

from babel.messages import Catalog, pofile

from tools.words import template
from twentyfour import locales

# Greek, so that the words a browser or Babel puts in a list or a date are not taken for English.
CODE = "el"
# A zero-width space and a soft hyphen. Playwright ignores both, so it still finds things by name.
OPENS, CLOSES = "\u200b", "\u00ad"


@cache
def _po_file():
    catalogue = Catalog(locale=CODE, charset="utf-8", fuzzy=False)
    for message in template():
        if message.id:
            said = tuple(map(marked, message.id)) if message.pluralizable else marked(message.id)
            catalogue.add(message.id, said, message.locations)
    written = BytesIO()
    pofile.write_po(written, catalogue)
    return written.getvalue()


def marked(english):
    # Places are left outside the marks, so that English put into one is found too.
    return OPENS + re.sub(r"{[^{}]*}", rf"{CLOSES}\g<0>{OPENS}", english) + CLOSES


def offer(folder, monkeypatch):
    """Make it the one language on offer besides English, for servers started from now on."""
    (folder / f"{CODE}.po").write_bytes(_po_file())
    monkeypatch.setattr(locales, "FOLDER", folder)


def as_english(text):
    return re.sub(f"[{OPENS}{CLOSES}]", "", text)


def unmarked(text):
    """The lines of `text` with English outside the marks. A lone letter is a key or a rank."""
    left = re.sub(f"{OPENS}[^{OPENS}{CLOSES}]*{CLOSES}", "…", text)
    return [line for line in left.splitlines() if re.search("[A-Za-z]{2}", line)]
