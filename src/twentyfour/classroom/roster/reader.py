"""A class list, as a teacher pastes it, read into names with the given name first."""

import re

from twentyfour.base.text import t
from twentyfour.classroom.names import full_name
from twentyfour.classroom.roster.headed import under_a_header
from twentyfour.classroom.roster.limits import (
    MOST_KIB,
    MOST_PUPILS,
    bad_roster,
    too_big,
    too_many_pupils,
)
from twentyfour.classroom.roster.plain import Reading, without_a_header
from twentyfour.classroom.roster.rows import WIDE_GAP, Roster, columns_tabbed, names_tabbed

_SAME_AS = str.maketrans({"，": ",", "、": ",", "；": ";", "\u2028": "\n", "\v": "\n"})
# A chat's code fence, and the line that tells Excel the delimiter.
_WRAPPING = re.compile(r'(?<![^\r\n])(?:```\w*|"?sep=."?)(?![^\r\n])')
_DATE = re.compile(r"(?: [-–])? \(?\d{1,4}([./-])\d{1,2}\1\d{1,4}\b\)?")


def read_roster(text: str, reading: Reading | None = None) -> Roster:
    """Raises Refusal. Its code is `ambiguous_roster` if a `reading` would settle it."""
    if len(text.encode(errors="replace")) > MOST_KIB * 1024:
        raise too_big()
    text = _WRAPPING.sub("", text.translate(_SAME_AS).lstrip("\ufeff"))
    roster = (
        under_a_header(text)
        or (WIDE_GAP.search(text) and under_a_header(columns_tabbed(text)))
        or without_a_header(names_tabbed(text), reading)
    )
    if len(roster.names) > MOST_PUPILS:
        raise too_many_pupils(len(roster.names))
    if text.strip() and not roster.names:
        raise bad_roster(t("There are no names in that list. Put one name on each line."))
    if damaged := next((name for name in roster.names if "\ufffd" in name), None):
        raise bad_roster(
            t("A letter of “{name}” was lost in copying. Type it again.", name=damaged[:60])
        )
    return Roster([full_name(_DATE.sub("", name)) for name in roster.names], roster.left_out)
