"""Which row of a grid is its header, and which columns make a name."""

import re
from typing import NamedTuple

from twentyfour.base.text import Text, t
from twentyfour.classroom.roster.cells import (
    are_family_first,
    are_varied,
    is_chinese,
    is_whole,
    looks_like_a_name,
    most,
    name_in,
)
from twentyfour.classroom.roster.grid import Row, maybe_no_pupil, two_readings, unmarked
from twentyfour.classroom.roster.headings import heading, heads_names, name_columns
from twentyfour.classroom.roster.limits import HEADER_WITHIN
from twentyfour.classroom.roster.words import is_adult, is_title, is_total, is_value

# Enough rows to show what a column holds.
_SAMPLE = 60


class Choice(NamedTuple):
    header: Row | None
    # In the order that the name is said.
    columns: list[int]
    doubt: Text | None = None
    # Whether each name is a family name and then a given name, even with no comma.
    turned: bool = False


def choose(rows: list[Row]) -> Choice:
    header, doubt = _known_header(rows), None
    if header is None:
        header, doubt = _unknown_header(rows)
    body = _sample(rows, header)
    choice = (header and _by_headings(header, body)) or _by_looks(header, body)
    return choice._replace(doubt=choice.doubt or doubt)


def _known_header(rows: list[Row]) -> Row | None:
    """The fullest, and the first of equals."""

    def is_header(row: Row) -> bool:
        if heads_names(row.cells):
            return True
        at = name_columns(row.cells).get("pupil")
        if at is None or sum(each.cell(at) == row.cell(at) for each in rows) > 1:
            return False
        return most(_column(_sample(rows, row), at), _may_be_a_name)

    headers = filter(is_header, rows[:HEADER_WITHIN])
    return max(headers, key=lambda row: (heads_names(row.cells), len(row.filled)), default=None)


def _unknown_header(rows: list[Row]) -> tuple[Row | None, Text | None]:
    """A top row with words where those below have numbers, addresses or one repeated value."""
    width = max((len(row.filled) for row in rows), default=0)
    top = next((row for row in rows if len(row.filled) > max(1, width // 2)), None)
    if top is None or not (body := _sample(rows, top)):
        return None, None
    signs, is_unlike = 0, False
    for at, cell in enumerate(top.cells):
        below = _column(body, at)
        is_figure = at < 3 and re.match(r"\d(?![^\W\d])", cell)
        if is_figure or "@" in cell or (is_value(cell) and most(below, is_value)):
            return None, None
        if len(cell) < 2 or not below or cell in below or any(map(str.isdigit, cell)):
            continue
        if heading(cell) and not most(below, heading):
            signs += 2
        elif not (most(below, looks_like_a_name) or is_value(cell) or cell.islower()):
            # Among scores, a word may as well be "Sick".
            are_scores = below[0] != "1" and most(below, lambda x: x.isdigit() and len(x) < 4)
            signs += 1 if are_scores else 2
        elif len(below) > 1 and len(set(below)) == 1:
            signs += 1
        else:
            # One word over whole names is a sign too, but none alone.
            is_unlike |= not is_whole(cell) and all(map(is_whole, below))
    if not signs:
        return None, None
    return top, None if signs + is_unlike > 1 else maybe_no_pupil(top)


def _by_headings(header: Row, body: list[Row]) -> Choice | None:
    named = {
        part: at
        for part, at in name_columns(header.cells).items()
        if not body or most(_column(body, at), name_in)
    }
    given, family, name = named.get("given"), named.get("family"), named.get("name")
    whole = named.get("whole", named.get("turned"))
    # "Name" is whichever part of the name no other column has.
    if whole is None and given is None:
        given = name
    elif whole is None and family is None and name is not None and given is not None:
        pairs = [(row.cell(given), row.cell(name)) for row in body]
        holds_it = most(pairs, lambda pair: f" {pair[0]} " in f" {pair[1]} ")
        whole, family = (name, None) if holds_it else (None, name)
    if given is not None and family is not None:
        columns = [given, family, *([named["family2"]] if "family2" in named else [])]
        is_in_chinese = most(body, lambda row: is_chinese(row.cell(family) + row.cell(given)))
        return Choice(header, [family, given] if is_in_chinese else columns)
    each = (whole, name, named.get("pupil"), given, family)
    if (one := next((at for at in each if at is not None), None)) is None:
        return None
    names = [name_in(cell) for cell in _column(body, one)]
    # The rest of the name may be under a heading that we do not know, or under none.
    others = [at for at in _name_like(header, body) if at != one and not heading(header.cell(at))]
    if others and (others[-1] >= len(header.cells) or not most(names, is_whole)):
        return Choice(header, [one], _which_columns(body[0]))
    if one == named.get("turned") and not most(names, lambda x: "," in x or is_chinese(x)):
        longer = next((row for row in body if name_in(row.cell(one)).count(" ") > 1), None)
        return Choice(header, [one], longer and two_readings(longer), turned=not longer)
    return Choice(header, [one])


def _by_looks(header: Row | None, body: list[Row]) -> Choice:
    """Sure only if one column alone looks like names."""
    # In a plain list, she may call a pupil anything.
    used = [at for at in range(_width(body)) if most(_column(body, at), name_in)]
    if not (columns := _name_like(header, body)):
        is_unsure = len(used) > 1 or (used and header is not None)
        return Choice(header, used[:1], _which_columns(body[0]) if is_unsure else None)
    names = [name_in(cell) for cell in _column(body, columns[0])]
    if len(columns) > 1 or len(names) * 2 <= len(body):
        both = next((row for row in body if all(map(row.cell, columns[:2]))), body[0])
        return Choice(header, columns[: 1 if most(names, is_whole) else 2], _which_columns(both))
    turned = [row for row in body if "," in name_in(row.cell(columns[0]))]
    if turned and not (header or are_family_first(names)):
        return Choice(header, columns, two_readings(turned[0]))
    return Choice(header, columns)


def _name_like(header: Row | None, body: list[Row]) -> list[int]:
    """Columns of many different values that look like names, under no heading that says not."""
    found = {}
    for at in range(_width(body)):
        cells = _column(body, at)
        says_not = header is not None and heading(header.cell(at)) not in (None, "pupil", "name")
        if not says_not and most(cells, _may_be_a_name) and not most(cells, is_adult):
            found[at] = cells
    varied = [at for at, cells in found.items() if are_varied(cells)]
    # Beside names with capitals, "absent" and "EAL" are remarks.
    return [at for at in varied if not most(found[at], _is_remark)] or varied or [*found]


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


def _which_columns(row: Row) -> Text:
    return t(
        "On line {line}, “{text}”, it is not clear which columns make the name.",
        line=row.line,
        text=row.text,
    )
