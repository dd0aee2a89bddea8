"""A class list as rows and cells, before anything is taken for a name."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from twentyfour.base.names import LONGEST_TYPED
from twentyfour.base.text import Text, t
from twentyfour.classroom.names import on_one_line
from twentyfour.classroom.roster.cells import HAN
from twentyfour.classroom.roster.limits import MOST_COLUMNS

_MARK = re.compile(
    r"""(?:
        # 1.  (2)  3.-  4th  5
        [(\[#（]? \d{1,12} (?: \s? [-–.):/_\]）．、ºª°号]+ \s* | (?:st|nd|rd|th)? \s )
        # 01Ada, but not 4B
      | \d{1,12} (?= [A-ZÀ-Þ][a-zß-ÿ] | HAN{2} | [^\W\d]{3} )
        # a)  (B)  iv)  三、
      | [(（]? (?: [a-zA-Z] | [ivxIVX]{2,6} | [一二三四五六七八九十]{1,3} ) [)）、] \s*
        # a.  iv.  B -  but not an initial
      | (?: [a-z] | [ivxIVX]{2,6} ) \.-? \s | [a-zA-Z] \s? [-–] \s
        # Bullets that are typed
      | [-*+>=]+ \s | [-*] (?= [A-Z][a-z] | HAN ) | \[ [\ xX]? \] \s*
        # Any other sign, of any font
      | (?: [^\w\x00-\x7f“‘«（] | [①-⓿❶-➓] )++ \s*
        # What Word's bullets become without their font
      | [oØüv] \s (?= [A-ZÀ-Þ] )
    ){1,2} (?= [^\W\d] )""".replace("HAN", HAN),
    re.VERBOSE,
)
_LONGEST_MARK = 24


class Row(NamedTuple):
    # In what she pasted, from 1. Several rows may come from one line.
    line: int
    cells: list[str]
    # The number or bullet that it began with.
    mark: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)[:60]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Grid(NamedTuple):
    rows: list[Row]
    doubt: Text | None = None


def row_of(line: int, cells: Iterable[str]) -> Row:
    """Tidied, and without its list mark."""
    tidy = [on_one_line(cell.strip()[:LONGEST_TYPED]) for cell in list(cells)[:MOST_COLUMNS]]
    written, *others = tidy or [""]
    first = unmarked(written)
    return Row(line, [first, *others], written.removesuffix(first).strip())


def unmarked(text: str) -> str:
    mark = _MARK.match(text[:_LONGEST_MARK])
    return text[mark.end() :] if mark else text


def two_readings(row: Row) -> Text:
    return t(
        "Line {line}, “{text}”, can be read in more than one way.", line=row.line, text=row.text
    )


def maybe_no_pupil(row: Row) -> Text:
    return t("Line {line}, “{text}”, may or may not be a pupil.", line=row.line, text=row.text)
