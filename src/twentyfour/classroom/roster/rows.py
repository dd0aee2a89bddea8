"""Pasted text, cut into rows and cells."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple

from msgspec import Struct

from twentyfour.base.text import t
from twentyfour.classroom.names import on_one_line
from twentyfour.classroom.roster.cells import LIST_MARK, is_whole_chinese, name_in
from twentyfour.classroom.roster.limits import MOST_ROWS, bad_roster, too_long

DELIMITERS = "\t;|,"
# A list that is copied from a PDF or a message has only spaces between its columns.
WIDE_GAP = re.compile(r"[^\S\r\n]{2,}")
_BEFORE_A_NUMBERED_NAME = re.compile(r"(?<=\w) (?=\d{1,3}[.)] [^\W\d])")


class Roster(Struct, frozen=True):
    names: list[str]
    # Lines that were taken for titles or totals, for her to check.
    left_out: list[str]


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)[:60]

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else name_in(self.cells[column])


def columns_tabbed(text: str) -> str:
    return "\n".join(WIDE_GAP.sub("\t", line.strip()) for line in text.splitlines())


def names_tabbed(text: str) -> str:
    """Parts 1. Ada 2. Ben, and Chinese names that have only spaces between them."""
    if "\t" in text:
        return text
    lines = [" ".join(line.split()) for line in text.splitlines()]
    chinese = {line for line in set(lines) if all(map(is_whole_chinese, line.split()))}
    # Two words may be a family name and a given name.
    rows_of_names = chinese if any(line.count(" ") > 1 for line in chinese) else set()
    for at, line in enumerate(lines):
        if line in rows_of_names:
            lines[at] = line.replace(" ", "\t")
        elif line[:1].isdigit() and LIST_MARK.match(line):
            lines[at] = _BEFORE_A_NUMBERED_NAME.sub("\t", line)
    return "\n".join(lines)


def rows_of(text: str, delimiter: str) -> Iterator[Row]:
    """Those with anything in them."""
    reader = csv.reader(StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line = count = 0
    try:
        for cells in reader:
            if any("\n" in cell for cell in cells) and text.count('"') % 2:
                raise bad_roster(
                    t("A quotation mark on line {line} is never closed.", line=line + 1)
                )
            if "".join(cells).strip():
                count += 1
                yield Row(line + 1, [on_one_line(cell) for cell in cells])
            if count > MOST_ROWS:
                raise too_long()
            line = reader.line_num
    except csv.Error:
        raise bad_roster(t("Line {line} is too long to be a name.", line=line + 1)) from None
