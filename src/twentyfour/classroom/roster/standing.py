"""The staff and leavers in an export, as its columns of roles, statuses and dates show them."""

from collections import Counter
from typing import Literal

from twentyfour.classroom.roster.cells import NOTE
from twentyfour.classroom.roster.columns import Choice
from twentyfour.classroom.roster.grid import Row
from twentyfour.classroom.roster.headings import Heading, heading
from twentyfour.classroom.roster.words import key, standing

Outsider = Literal["staff", "left", "unsure"]

_YES = ("yes", "y", "si", "true", "1", "是")
_NO = ("no", "n", "false", "0", "否")


def outsiders(rows: list[Row], choice: Choice) -> dict[int, Outsider]:
    """By their place in `rows`."""
    found: dict[int, Outsider] = {}
    for column in range(max((len(row.cells) for row in rows), default=0)):
        cells = [row.cell(column) for row in rows]
        title = choice.header.cell(column) if choice.header else ""
        kind = heading(title) if title else "notes"
        if column in choice.columns:
            # Robin Hale (teacher)
            cells, kind = ["".join(NOTE.findall(cell)[-1:]) for cell in cells], "notes"
        for at, outsider in _in_column(cells, kind).items():
            if found.get(at, "unsure") == "unsure":
                found[at] = outsider
    return found


def _in_column(cells: list[str], kind: Heading | None) -> dict[int, Outsider]:
    if kind == "enrolled":
        return {at: "left" for at, cell in enumerate(cells) if key(cell) in _NO}
    if kind == "staff":
        return {at: "staff" for at, cell in enumerate(cells) if key(cell) in _YES}
    if kind == "leaving":
        gone = [at for at, cell in enumerate(cells) if key(cell) not in ("", *_NO)]
        # Some systems give everyone the last day of the year.
        are_few = len(gone) * 2 <= len(cells)
        return dict.fromkeys(gone, "left") if are_few else _unusual(cells, cells)
    if kind not in (None, "standing", "notes"):
        return {}
    known = {cell: standing(cell) for cell in set(cells)}
    has_pupils = "pupil" in known.values()
    is_of_roles = sum(known[cell] == "pupil" for cell in cells) * 2 >= len(cells)
    # Under a heading that we do not know, "Left" may be the hand that a child writes with.
    if kind is None and not is_of_roles:
        return {}
    found: dict[int, Outsider] = {}
    if kind == "standing" or is_of_roles:
        usual = [cell for cell in cells if known[cell] == ("pupil" if has_pupils else None)]
        found = _unusual(["" if known[cell] else cell for cell in cells], usual)
    for at, cell in enumerate(cells):
        if (theirs := known[cell]) == "staff" or theirs == "left":
            found[at] = theirs
        elif kind == "notes" and not theirs and standing(cell.partition(" ")[0]) == "left":
            # Left in July, or left handed.
            found[at] = "unsure"
    return found


def _unusual(cells: list[str], among: list[str]) -> dict[int, Outsider]:
    """A value that we do not know, and that most do not have, may mean anything."""
    commonest = [value for value, _ in Counter(among).most_common(1)]
    return {at: "unsure" for at, cell in enumerate(cells) if cell and cell not in commonest}
