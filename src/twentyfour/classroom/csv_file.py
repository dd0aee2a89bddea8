"""CSV that a spreadsheet opens safely."""

import csv
import unicodedata
from collections.abc import Iterable, Sequence
from io import StringIO

_FORMULA_SIGNS = ("=", "+", "-", "@")


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    sheet = StringIO()
    csv.writer(sheet).writerows(rows)
    # Without the byte order mark, Excel reads accents in the machine's own code page.
    return sheet.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """Where the decimal point is a comma, Excel starts a cell after each semicolon."""
    return ";".join(
        f"'{part}"
        if unicodedata.normalize("NFKC", part).lstrip(' "').startswith(_FORMULA_SIGNS)
        else part
        for part in name.split(";")
    )
