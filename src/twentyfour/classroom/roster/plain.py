"""A class list with no header, read by its shape."""

import re
from typing import Literal

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.roster.cells import (
    BRACKETED,
    LIST_MARK,
    given_first,
    is_code,
    is_remark,
    is_whole_chinese,
    name_in,
    whole_name,
    with_suffixes,
)
from twentyfour.classroom.roster.headings import could_head_a_list, is_not_a_pupil, is_title
from twentyfour.classroom.roster.rows import DELIMITERS, Roster, Row, rows_of

# Her answer, when a list does not say what two names on a line are.
Reading = Literal["given_first", "family_first", "separate"]
_AND = re.compile(r"(?:^| )(?:and|&) ")


def without_a_header(text: str, reading: Reading | None) -> Roster:
    outside_brackets = BRACKETED.sub("", text)
    lines = [line.strip() for line in outside_brackets.splitlines()]
    delimiter = next((each for each in DELIMITERS if any(each in line for line in lines)), "\t")
    if delimiter == "|" and not all("|" in line for line in lines[1:] if line):
        delimiter = "," if "," in outside_brackets else "\t"
    rows, left_out = _without_titles(list(rows_of(text, delimiter)))
    rows = _only_names(rows)
    after_commas = re.findall(",(.)", "\n".join(lines))
    spaced = sum(1 if after.isspace() else -1 for after in after_commas)
    listed = delimiter == "," and spaced > 0
    reading = reading or _reading(rows, delimiter, listed)
    names: list[str] = []
    for row in rows:
        if reading == "separate" or len(row.cells) == 1:
            parts = _AND.split(row.cells[-1]) if len(row.cells) > 1 else row.cells
            names += [given_first(cell) for cell in (*row.cells[:-1], *parts) if cell]
        elif reading == "family_first":
            names.append(given_first(", ".join(row.cells)))
        else:
            names.append(whole_name(" ".join(row.cells[:-1]), row.cells[-1]))
    return Roster(names, left_out)


def _without_titles(rows: list[Row]) -> tuple[list[Row], list[str]]:
    def stands_apart(row: Row) -> bool:
        first = row.filled[0] if row.filled else ""
        return is_not_a_pupil(first) or (len(rows) > 1 and is_title(first))

    apart = {row.line for row in rows if stands_apart(row)}
    # "Group 1" to "Group 6" are the pupils, if there is nothing else.
    if len(apart) == len(rows) > 1:
        apart = set()
    elif len(rows) > 2 and _is_unlike_the_rest(*rows):
        apart.add(rows[0].line)
    return [r for r in rows if r.line not in apart], [r.text for r in rows if r.line in apart]


def _is_unlike_the_rest(first: Row, *rest: Row) -> bool:
    """Whether the first line is a title, in words that need not be known."""
    signs = is_remark, could_head_a_list, lambda text: not LIST_MARK.match(text)
    if any(sign(first.text) and not any(sign(row.text) for row in rest) for sign in signs):
        return True
    # A gap alone may be a slip, so the line must also have another shape than the names.
    set_off = rest[0].line - first.line > 1 and rest[-1].line - rest[0].line == len(rest) - 1
    return set_off and all(len(row.text.split()) != len(first.text.split()) for row in rest)


def _only_names(rows: list[Row]) -> list[Row]:
    """Without numbers and addresses, or a column of classes or initials."""
    rows = [Row(row.line, [name_in(cell) for cell in row.cells]) for row in rows]
    rows = [row for row in rows if row.filled]
    columns = list(zip(*(row.cells for row in rows), strict=False)) if len(rows) > 1 else []
    codes = {at for at, column in enumerate(columns) if all(map(is_code, column))}
    if len(codes) == len(columns):
        codes = set()
    kept = [[cell for at, cell in enumerate(row.cells) if cell and at not in codes] for row in rows]
    pairs = zip(rows, kept, strict=True)
    return [Row(row.line, with_suffixes(cells)) for row, cells in pairs if cells]


def _reading(rows: list[Row], delimiter: str, listed: bool) -> Reading:
    """What several names on one line are. `listed` is whether most commas come before a space."""
    several = [row for row in rows if len(row.cells) > 1]
    widths = {len(row.cells) for row in several}
    whole_names = all(
        " " in cell or is_whole_chinese(cell) for row in several for cell in row.cells
    )
    if not several or (len(rows) == 1 and (widths != {2} or whole_names or delimiter == ";")):
        return "separate"
    if len(rows) == 1 and _AND.search(rows[0].cells[-1]):
        return "separate"
    if listed and len(rows) > 1:
        most_lines = len(several) * 2 >= len(rows)
        # A sentence of names that ran over several lines.
        if most_lines and max(widths) > 2 and len({len(row.cells) for row in rows}) > 1:
            return "separate"
        lone_words = sum(len(row.cells) == 1 and " " not in row.cells[0] for row in rows)
        if widths == {2} and not whole_names and lone_words < len(several):
            return "family_first"
    message = t(
        "Line {line}, “{text}”, can be read in more than one way. Put one name on each line, "
        "or add a first line that heads the columns “First name” and “Last name”.",
        line=several[0].line,
        text=several[0].text,
    )
    raise Refusal("ambiguous_roster", message)
