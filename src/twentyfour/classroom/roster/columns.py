"""Which row of a grid is its header, and which columns make a name."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from twentyfour.base.text import Text, t
from twentyfour.classroom.roster.cells import is_chinese, is_whole, looks_like_a_name, name_in
from twentyfour.classroom.roster.grid import Grid, Row, maybe_no_pupil, two_readings, unmarked
from twentyfour.classroom.roster.headings import heading, heads_names, name_columns
from twentyfour.classroom.roster.limits import HEADER_WITHIN
from twentyfour.classroom.roster.words import is_adult, is_title, is_total, is_value

T = TypeVar("T")

# Enough rows to show what a column holds.
_SAMPLE = 60


class Choice(NamedTuple):
    header: Row | None
    # In the order that the name is said.
    columns: list[int]
    doubt: Text | None = None
    # Whether each name is a family name and then a given name, with no comma.
    turned: bool = False


def choose(grid: Grid) -> Choice:
    header, doubt = _known_header(grid.rows), None
    if header is None:
        header, doubt = _unknown_header(grid.rows)
    body = _sample(grid.rows, header)
    # "Name", alone above "Brook, Ada", heads both halves.
    heads_all = header is not None and len(header.cells) == 1
    is_cut_through = heads_all and _most(body, lambda row: len(row.filled) > 1)
    if header and not is_cut_through and (choice := _by_headings(header, body)):
        return choice
    choice = _by_looks(header, body, grid.typed_commas or is_cut_through)
    return choice._replace(doubt=choice.doubt or doubt)


def _known_header(rows: list[Row]) -> Row | None:
    """The fullest, and the first of equals."""

    def is_header(row: Row) -> bool:
        if heads_names(row.cells):
            return True
        at = name_columns(row.cells).get("pupil")
        if at is None or sum(each.cell(at) == row.cell(at) for each in rows) > 1:
            return False
        return _most(_column(_sample(rows, row), at), _may_be_a_name)

    headers = filter(is_header, rows[:HEADER_WITHIN])
    return max(headers, key=lambda row: (heads_names(row.cells), len(row.filled)), default=None)


def _unknown_header(rows: list[Row]) -> tuple[Row | None, Text | None]:
    """A top row with words where those below have numbers, addresses or one repeated value."""
    width = max((len(row.filled) for row in rows), default=0)
    top = next((row for row in rows if len(row.filled) > max(1, width // 2)), None)
    if top is None or not (body := _sample(rows, top)):
        return None, None
    if any(cell[:1].isdigit() and not cell[1:2].isalpha() for cell in top.cells[:3]):
        return None, None
    signs, unlike = 0, False
    for at, cell in enumerate(top.cells):
        below = _column(body, at)
        if "@" in cell or (is_value(cell) and _most(below, is_value)):
            return None, None
        if not cell or not below or cell in below:
            continue
        is_value_only = is_value(cell) and not heading(cell)
        is_word = len(cell) > 1 and not is_value_only and not any(map(str.isdigit, cell))
        is_known = is_word and bool(heading(cell)) and not _most(below, heading)
        is_repeated = len(below) > 1 and len(set(below)) == 1
        is_data = not _most(below, looks_like_a_name) and not is_title(cell) and not cell.islower()
        # Among scores, a word may as well be "Sick".
        are_scores = all(len(each) < 4 and each.isdigit() for each in below) and below[0] != "1"
        signs += is_known + is_word * (is_repeated + is_data + (is_data and not are_scores))
        unlike |= _most(below, looks_like_a_name) and all(
            is_whole(x) != is_whole(cell) for x in below
        )
    if not signs:
        return None, None
    return top, None if signs + unlike > 1 else maybe_no_pupil(top)


def _by_headings(header: Row, body: list[Row]) -> Choice | None:
    named = {
        part: at
        for part, at in name_columns(header.cells).items()
        if not body or _most(_column(body, at), name_in)
    }
    given, family, name = named.get("given"), named.get("family"), named.get("name")
    whole = named.get("whole", named.get("turned"))
    if name is not None and given is not None and family is None and _holds(body, name, given):
        whole, given = name, None
    elif given is None and family is not None and whole is None:
        given = name
    elif family is None and whole is None and given is not None:
        family = name
    if given is not None and family is not None:
        columns = [given, family, *([named["family2"]] if "family2" in named else [])]
        is_in_chinese = _most(body, lambda row: is_chinese(row.cell(family) + row.cell(given)))
        return Choice(header, [family, given] if is_in_chinese else columns)
    one = next(
        (at for at in (whole, name, named.get("pupil"), given, family) if at is not None), None
    )
    if one is None:
        return None
    names = [name_in(cell) for cell in _column(body, one)]
    if one == named.get("turned") and not _most(names, lambda x: "," in x or is_chinese(x)):
        longer = next((row for row in body if name_in(row.cell(one)).count(" ") > 1), None)
        return Choice(header, [one], longer and two_readings(longer), turned=not longer)
    # The rest of the name may be under a heading that we do not know.
    others = [at for at in _name_like(header, body) if at != one and not heading(header.cell(at))]
    if others and not _most(names, is_whole):
        return Choice(header, [one], _which_columns(body[0]))
    return Choice(header, [one])


def _holds(body: list[Row], whole: int, given: int) -> bool:
    """Beside a "First name" column, "Name" may be the family name or the whole."""

    def words(cell: str) -> set[str]:
        return set(cell.replace(",", " ").split())

    return _most(body, lambda row: words(row.cell(given)) < words(row.cell(whole)))


def _by_looks(header: Row | None, body: list[Row], typed_commas: bool) -> Choice:
    columns = _name_like(header, body)
    if typed_commas and columns[:1] == [1] and _most(_column(body, 0), looks_like_a_name):
        # Brothers and sisters: Brook, Ada and Brook, Sam.
        columns = [0, *columns]
    if not columns:
        # In a plain list, she may call a pupil anything.
        used = [at for at in range(_width(body)) if _most(_column(body, at), name_in)]
        is_unsure = len(used) > 1 or (used and header is not None)
        return Choice(header, used[:1], _which_columns(body[0]) if is_unsure else None)
    if len(columns) == 1:
        is_filled = _most(body, lambda row: row.cell(columns[0]))
        return Choice(header, columns, None if is_filled else _which_columns(body[0]))
    pairs = [row for row in body if all(row.cell(at) for at in columns[:2])]
    if typed_commas and len(columns) == 2 and _is_family_first(body, pairs, columns):
        first, second = columns
        is_in_chinese = _most(pairs, lambda row: is_chinese(row.cell(first) + row.cell(second)))
        return Choice(header, columns if is_in_chinese else [second, first])
    is_first_whole = _most(_column(body, columns[0]), is_whole)
    guess = columns[:1] if is_first_whole else columns[:2]
    return Choice(header, guess, _which_columns((pairs or body)[0]))


def _is_family_first(body: list[Row], pairs: list[Row], columns: list[int]) -> bool:
    """Not if the comma may as well part two pupils, or a whole name from a remark."""
    family, given = columns
    lone_words = [row for row in body if row not in pairs and not is_whole(row.cell(family))]
    both_whole = all(is_whole(row.cell(family)) and is_whole(row.cell(given)) for row in pairs)
    is_rare = len(pairs) * 2 < len(body) and any(is_whole(row.cell(family)) for row in pairs)
    return len(body) > 1 and len(lone_words) < len(pairs) and not (both_whole or is_rare)


def _name_like(header: Row | None, body: list[Row]) -> list[int]:
    """Columns of many different values that look like names, under no heading that says not."""
    found = {}
    for at in range(_width(body)):
        cells = _column(body, at)
        says_not = header is not None and heading(header.cell(at)) not in (None, "pupil", "name")
        if not says_not and _most(cells, _may_be_a_name) and not _most(cells, is_adult):
            found[at] = cells
    varied = {at: cells for at, cells in found.items() if len(set(cells)) * 2 > len(cells)}
    # Beside names with capitals, "absent" and "EAL" are remarks.
    remarks = [at for at, cells in varied.items() if _most(cells, _is_remark)]
    return [at for at in varied if at not in remarks] or [*varied] or [*found]


def _is_remark(cell: str) -> bool:
    return cell.islower() or (cell.isupper() and len(cell) < 4)


def _may_be_a_name(cell: str) -> bool:
    """Pupil 7 and Player7 are names, where S1024 and Year 4 are not."""
    stem = cell.rstrip("0123456789")
    is_numbered = 0 < len(cell) - len(stem) < 4 and len(stem) > 3
    # Ada may be numbered, but 12 Elm Street is nobody.
    name = cell if re.match(r"\d+ ", cell) else unmarked(cell)
    return looks_like_a_name(name) or (is_numbered and heading(stem) == "pupil")


def _sample(rows: list[Row], header: Row | None) -> list[Row]:
    """Rows below the header, but for titles and totals."""
    below = rows[rows.index(header) + 1 :] if header else rows
    likely = [
        row
        for row in below[: 2 * _SAMPLE]
        if not (is_total(row.filled[0]) or all(map(is_title, row.filled)))
    ]
    return (likely or below)[:_SAMPLE]


def _column(rows: list[Row], at: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(at))]


def _width(rows: list[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def _most(things: list[T], test: Callable[[T], object]) -> bool:
    return sum(bool(test(each)) for each in things) * 2 > len(things)


def _which_columns(row: Row) -> Text:
    return t(
        "On line {line}, “{text}”, it is not clear which columns make the name.",
        line=row.line,
        text=row.text,
    )
