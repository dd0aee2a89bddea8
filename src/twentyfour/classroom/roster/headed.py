"""A class list whose header says which columns hold the names."""

from twentyfour.classroom.roster.cells import given_first, is_remark, name_in, whole_name
from twentyfour.classroom.roster.headings import Part, columns_named, is_not_a_pupil
from twentyfour.classroom.roster.limits import MOST_ROWS, too_long
from twentyfour.classroom.roster.rows import DELIMITERS, Roster, Row, rows_of

_HEADER_WITHIN = 30
_MOST_COLUMNS = 150


def under_a_header(text: str) -> Roster | None:
    headers = []
    for delimiter in DELIMITERS:
        top = zip(range(_HEADER_WITHIN), rows_of(text, delimiter), strict=False)
        headers += [
            (len(columns), len(row.filled), -row.line, delimiter, columns)
            for _, row in top
            if (columns := columns_named(row.cells[:_MOST_COLUMNS]))
        ]
    if not headers:
        return None
    # The first of equals, so a lone heading is read with tabs, which leave "Brook, Ada" whole.
    _, _, above, delimiter, columns = max(headers, key=lambda header: header[:3])
    rows = list(rows_of(text, delimiter))
    header = next(row for row in rows if row.line == -above)
    if len(rows) == 1 and len(header.cells) > 2 and len(columns) == 1:
        return None
    roster = Roster([], [row.text for row in rows if row.line < header.line])
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    body = _stacked(header, body)
    for row in body:
        name = _from_columns(row, columns)
        is_note = len(header.filled) > 2 and len(row.filled) == 1 and is_remark(row.text)
        if not roster.names and _is_second_header(row, body, columns):
            roster.left_out.append(row.text)
        elif name and not is_note and not is_not_a_pupil(name):
            roster.names.append(name)
        elif any(map(name_in, row.cells)):
            roster.left_out.append(row.text)
    return roster


def _stacked(header: Row, body: list[Row]) -> list[Row]:
    """Blocks that lie side by side under the same headings, put one below another."""
    first = header.filled[0]
    starts = [at for at, cell in enumerate(header.cells[:_MOST_COLUMNS]) if cell == first]
    blocks = [slice(*ends) for ends in zip(starts, [*starts[1:], None], strict=True)]
    if len(blocks) < 2 or len({tuple(filter(None, header.cells[each])) for each in blocks}) > 1:
        return body
    if len(blocks) * len(body) > MOST_ROWS:
        raise too_long()
    margin = [""] * starts[0]
    return [Row(row.line, margin + row.cells[each]) for each in blocks for row in body]


def _is_second_header(row: Row, body: list[Row], columns: dict[Part, int]) -> bool:
    """In a grade book: half a name and some marks, but not the address that all pupils have."""
    pupils = [each for each in body if all(map(each.cell, columns.values()))]
    if not pupils or row in pupils or len(row.filled) < 2:
        return False
    others = [at for at in range(min(len(row.cells), _MOST_COLUMNS)) if at not in columns.values()]
    return any(
        not row.cells[at] and all("".join(each.cells[at : at + 1]) for each in pupils)
        for at in others
    )


def _from_columns(row: Row, columns: dict[Part, int]) -> str:
    given, family, name, whole = (
        columns.get(part) for part in ("given", "family", "name", "whole")
    )
    if given is None and family is not None and whole is None:
        given = name
    elif family is None and given is not None:
        family = name
    if (given is None or family is None) and (one := row.cell(name if whole is None else whole)):
        return given_first(one)
    first, last = row.cell(given), row.cell(family)
    # Beside a "First name" column, "Name" may be the family name or the whole.
    if name is not None and first and set(first.split()) < set(last.replace(",", " ").split()):
        return given_first(last)
    return whole_name(first, last)
