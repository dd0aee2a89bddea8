"""The staff and leavers in an export, as its columns of roles, statuses and dates show them."""

from collections import Counter
from typing import Literal

from twentyfour.classroom.roster.cells import NOTE
from twentyfour.classroom.roster.columns import Choice
from twentyfour.classroom.roster.grid import Row
from twentyfour.classroom.roster.headings import Heading, heading
from twentyfour.classroom.roster.words import key, standing

Outsider = Literal["staff", "left", "unsure"]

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
    if kind == "staff" or kind == "left":
        marked = [at for at, cell in enumerate(cells) if key(cell) not in ("", *_NO)]
        # Some systems give everyone the last day of the year.
        if len(marked) * 2 <= len(cells):
            return dict.fromkeys(marked, kind)
        kind = "standing"
    known = list(map(standing, cells)) if kind in (None, "standing", "notes") else []
    is_of_roles = kind == "standing" or known.count("pupil") * 2 >= len(cells)
    # Under a heading that we do not know, "Left" may be the hand that a child writes with.
    if not (is_of_roles or kind == "notes"):
        return {}
    unknown = Counter(cell for cell, each in zip(cells, known, strict=True) if not each)
    usual = None if "pupil" in known else max(unknown, key=unknown.__getitem__, default=None)
    found: dict[int, Outsider] = {}
    for at, (cell, theirs) in enumerate(zip(cells, known, strict=True)):
        # A role that few have may mean anything. So may "Left in July", or "Left handed".
        is_odd = cell != usual if is_of_roles else standing(cell.partition(" ")[0]) == "left"
        if theirs == "staff" or theirs == "left":
            found[at] = theirs
        elif cell and is_odd and not theirs:
            found[at] = "unsure"
    return found
