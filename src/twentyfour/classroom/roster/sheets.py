"""A class list as the teacher sees it, to check."""

from typing import Literal

from msgspec import Struct

# A "title" is any line that is nobody: a heading, a total or a remark.
Kind = Literal["pupil", "unsure", "title", "staff", "left", "again"]


class RosterRow(Struct, frozen=True):
    cells: list[str]
    # What each cell gives to a name, if its column is chosen.
    parts: list[str]
    kind: Kind


class Roster(Struct, frozen=True):
    """A class list, with our choice marked."""

    headings: list[str]
    rows: list[RosterRow]
    # Those that make a name, in the order that it is said.
    columns: list[int]
    # Why the choice may be wrong.
    doubt: str | None


class Sheets(Struct, frozen=True):
    """A workbook may have several. Anything else has one, with no name."""

    names: list[str]
    rosters: list[Roster]
    likeliest: int
