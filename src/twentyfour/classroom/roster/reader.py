"""A class list read into a sheet for the teacher to check, or into names for a program."""

from msgspec.structs import replace

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import Text, t
from twentyfour.classroom.names import full_name
from twentyfour.classroom.roster.cells import given_first, joined, name_in
from twentyfour.classroom.roster.columns import Choice, choose
from twentyfour.classroom.roster.cutting import cut
from twentyfour.classroom.roster.grid import Grid, Row, maybe_no_pupil
from twentyfour.classroom.roster.headings import heads_names, name_columns
from twentyfour.classroom.roster.limits import MOST_PUPILS, bad_roster, too_many_pupils
from twentyfour.classroom.roster.rows import kinds_of
from twentyfour.classroom.roster.shapes import stacked
from twentyfour.classroom.roster.sheets import Roster, RosterRow, Sheets


def read_sheets(grids: dict[str, Grid]) -> Sheets:
    """For a teacher, who can settle any doubt, so only an empty list is refused."""
    rosters = {name: roster for name, grid in grids.items() if (roster := read_grid(grid)).rows}
    if not rosters:
        raise _no_names()
    signs = [
        (bool(names_on(each)), heads_names(each.headings), not each.doubt)
        for each in rosters.values()
    ]
    return Sheets([*rosters], [*rosters.values()], likeliest=signs.index(max(signs)))


def read_roster(text: str) -> list[str]:
    """The names, given name first. There is nobody to ask, so any doubt is a Refusal."""
    roster = read_grid(cut(text))
    names = names_on(roster)
    if len(names) > MOST_PUPILS:
        raise too_many_pupils(len(names))
    if text.strip() and not (names or roster.doubt):
        raise _no_names()
    if damaged := next((name for name in names if "\ufffd" in name), None):
        raise bad_roster(_lost_letter(damaged))
    if roster.doubt:
        message = t(
            "{doubt} Send only pupils, under the heading “Name”, or “First name” and “Last name”.",
            doubt=roster.doubt,
        )
        raise Refusal("ambiguous_roster", message)
    return [full_name(name) for name in names]


def read_grid(grid: Grid) -> Roster:
    grid = grid._replace(rows=stacked(grid.rows))
    choice = choose(grid.rows)
    kinds = list(zip(grid.rows, kinds_of(grid.rows, choice), strict=True))
    header = choice.header
    # If so it stays among the rows, where she can tick it.
    may_be_a_pupil = header and choice.doubt and not name_columns(header.cells)
    rows = [
        RosterRow(row.cells, _parts(row, choice), kind)
        for row, kind in kinds
        if row is not header or may_be_a_pupil
    ]
    roster = Roster(header.cells if header else [], rows, choice.columns, None)
    doubts = (
        grid.doubt,
        choice.doubt,
        *(maybe_no_pupil(row) for row, kind in kinds if kind == "unsure"),
        *(_lost_letter(name) for name in names_on(roster) if "\ufffd" in name),
    )
    return replace(roster, doubt=next(filter(None, doubts), None))


def names_on(roster: Roster) -> list[str]:
    return [
        joined([row.parts[at] for at in roster.columns if at < len(row.parts)])
        for row in roster.rows
        if row.kind == "pupil"
    ]


def _no_names() -> Refusal:
    return bad_roster(t("There are no names in that list. Put one name on each line."))


def _parts(row: Row, choice: Choice) -> list[str]:
    names = [name_in(cell) for cell in row.cells]
    if choice.turned and (at := choice.columns[0]) < len(names) and "," not in names[at]:
        names[at] = names[at].replace(" ", ", ")
    return [given_first(name) for name in names]


def _lost_letter(name: str) -> Text:
    return t("A letter of “{name}” was lost in copying. Type it again.", name=name[:60])
