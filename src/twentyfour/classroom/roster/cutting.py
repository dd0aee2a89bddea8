"""Pasted text, cut into a grid."""

import csv
import re
from string import ascii_uppercase

from twentyfour.base.text import t
from twentyfour.classroom.roster.cells import (
    are_family_first,
    halves_of,
    looks_like_a_name,
    most,
    name_in,
)
from twentyfour.classroom.roster.grid import Grid, Row, row_of, two_readings, unmarked
from twentyfour.classroom.roster.headings import heading, heads_names, name_columns
from twentyfour.classroom.roster.limits import (
    HEADER_WITHIN,
    MOST_KIB,
    MOST_ROWS,
    bad_roster,
    too_big,
    too_long,
)
from twentyfour.classroom.roster.running import Line, in_number_order, running_lists
from twentyfour.classroom.roster.shapes import cut_at_spaces, folded, pieces

_SAME_AS = str.maketrans({"，": ",", "；": ";", "｜": "|", "\u00a0": " ", "\ufeff": None})
# A chat's code fence, the line that tells Excel the delimiter, and a rule under a header.
_WRAPPING = re.compile(r'```\w*|"?sep=.?"?|[-=_+|: ]*')
_ENCLOSED = re.compile(r'"[^"]*"|\([^()]*\)')
# Enough of a line to show how it is cut.
_SAMPLE = 1_000
# A list that is copied from a PDF or a message has only these between its columns.
_GAP = re.compile(r"\s{3,}|(?<=\w\w) [-–—] ")
_SMALL_GAP = re.compile(r"\s{2,}")


def cut(text: str) -> Grid:
    if len(text.encode(errors="replace")) > MOST_KIB * 1024:
        raise too_big()
    lines = in_number_order(_unlettered(_lines(text)))
    delimiter = _delimiter(lines)
    rows = _at_delimiter(lines, delimiter) if delimiter else _at_gaps(lines)
    if _has_header(rows):
        return Grid(rows)
    if running := running_lists(lines):
        return running
    if delimiter == "\t":
        rows = [_without_own_mark(row) for row in rows]
    elif delimiter == ",":
        return _with_commas(lines, rows)
    return cut_at_spaces(folded(rows))


def _lines(text: str) -> list[Line]:
    lines = []
    for number, line in enumerate(text.splitlines(), start=1):
        line = line.translate(_SAME_AS)
        if not _WRAPPING.fullmatch(line.strip()):
            lines.append(Line(number, line))
        if len(lines) > MOST_ROWS:
            raise too_long()
    return lines


def _unlettered(lines: list[Line]) -> list[Line]:
    """A. is a list mark where B. and C. follow it, and anywhere else an initial."""
    marks = [line.text.lstrip()[:2] for line in lines]
    letters = [mark for mark in marks if re.fullmatch(r"[A-Z]\.", mark)]
    if len(letters) < 2 or not ascii_uppercase.startswith("".join(letters)[::2]):
        letters = ["I.", "V.", "X."] if "II" in marks else []
    return [
        Line(number, text.replace(".", ")", 1) if mark in letters else text)
        for (number, text), mark in zip(lines, marks, strict=True)
    ]


def _delimiter(lines: list[Line]) -> str | None:
    """The one that most lines have. Commas come last, since a name may have one in it."""
    bare = [_ENCLOSED.sub("x", line.text[:_SAMPLE]).rstrip() for line in lines]
    counts = {each: sum(each in line for line in bare) for each in "\t;|,"}
    counts[" "] = sum(bool(_GAP.search(line.strip())) for line in bare)
    if counts["|"] * 2 <= len(lines):
        counts["|"] = 0
    highest = max(counts.values())
    found = next((each for each in "\t;| ," if counts[each] * 2 > highest), " ")
    return found.strip(" ") or None


def _with_commas(lines: list[Line], rows: list[Row]) -> Grid:
    """A person types a space after the comma of Brook, Ada, where a program writes none."""
    texts = [row_of(number, [text]).cells[0] for number, text in lines]
    parts = [name_in(each) for text in texts for each in pieces(text)]
    names = [name for name in parts if looks_like_a_name(name) and not heading(name)]
    is_typed = most([text for text in texts if "," in text], lambda text: ", " in text)
    is_headed_so = any(heading(text) == "turned" for text in texts[:HEADER_WITHIN])
    if is_headed_so or (is_typed and are_family_first(names)):
        return cut_at_spaces(_at_gaps(lines))
    pairs = (row for row in rows if is_typed and halves_of(row.text))
    return Grid(rows, next(map(two_readings, pairs), None))


def _at_gaps(lines: list[Line]) -> list[Row]:
    """Two spaces may be a slip of the thumb, so they part columns only under a header."""

    def at(gap: re.Pattern[str]) -> list[Row]:
        tabbed = [Line(number, gap.sub("\t", text.strip())) for number, text in lines]
        return _at_delimiter(tabbed, "\t")

    rows = at(_SMALL_GAP)
    return rows if _has_header(rows) else at(_GAP)


def _at_delimiter(lines: list[Line], delimiter: str) -> list[Row]:
    # The last line is left over only if every quotation mark is closed.
    texts = [*(f"{line.text}\n" for line in lines), "\n"]
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True)
    rows = []
    while reader.line_num < len(lines):
        number = lines[reader.line_num].number
        try:
            row = row_of(number, next(reader))
        except csv.Error:
            raise bad_roster(t("Line {line} is too long to be a name.", line=number)) from None
        if reader.line_num > len(lines):
            raise bad_roster(t("A quotation mark on line {line} is never closed.", line=number))
        if row.filled:
            rows.append(row)
    return rows


def _without_own_mark(row: Row) -> Row:
    """A word processor puts a tab after its list marks, where a person types a space."""
    mark, *rest = row.cells
    is_mark = rest and mark and not mark.isalnum() and unmarked(f"{mark} Ada") == "Ada"
    return Row(row.line, rest, mark) if is_mark and any(rest) else row


def _has_header(rows: list[Row]) -> bool:
    """One of two columns or more."""
    wide = [row for row in rows[:HEADER_WITHIN] if len(row.filled) > 1]
    return any(heads_names(row.cells) or name_columns(row.filled[:1]) for row in wide)
