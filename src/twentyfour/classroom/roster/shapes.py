"""Tables that lost their shape on the way here, or that lie in blocks, made into plain ones."""

import re
from itertools import groupby, pairwise

from twentyfour.classroom.roster.cells import (
    HAN,
    are_varied,
    is_a_group,
    is_chinese,
    is_whole,
    looks_like_a_name,
    name_in,
)
from twentyfour.classroom.roster.grid import Grid, Row, two_readings
from twentyfour.classroom.roster.headings import heading, heads_names
from twentyfour.classroom.roster.limits import HEADER_WITHIN, MOST_ROWS, too_long
from twentyfour.classroom.roster.words import is_title, is_value

_WORD = re.compile(
    r"""\d{1,2}\w{0,2} (?:\ de)? \ \w{3,10}\.? (?:\ de)? \ \d{4}\b   # 3 Feb 2018
      | \w{3,9}\.?\ \d{1,2},?\ \d{4}\b                            # Feb 3, 2018
      | (?i: year|grade|class|room|group|table|clase|grupo )\ \d\w?\b
      | (?![男女]) HAN\ (?![男女]) HAN (?!\S)                         # 李 华
      | HAN{2,4} (?= \d+ (?!\S) )                                 # the name in 孟思远01
      | \S+""".replace("HAN", HAN),
    re.VERBOSE,
)
# Made-up names, such as Player1, are no data.
_DATA = re.compile(r"(?![^\W\d]{3,}\d{1,3}$)(?=[(#+]?\w).*[\d@]")
_MOST_FIELDS = 15
# How many times a kind of cell must come at even steps, for that to be no chance.
_FEWEST = {"address": 2, "number": 2, "code": 2, "value": 3, "group": 3, "word": 3}


def stacked(rows: list[Row]) -> list[Row]:
    """Blocks that lie side by side under the same headings, put one below another."""
    top = next((at for at, row in enumerate(rows[:HEADER_WITHIN]) if heads_names(row.cells)), None)
    if top is None:
        return rows
    header, body = rows[top], rows[top + 1 :]
    starts = [at for at, cell in enumerate(header.cells) if cell == header.filled[0]]
    blocks = [slice(*ends) for ends in pairwise([*starts, None])]
    if len(blocks) < 2 or len({tuple(filter(None, header.cells[each])) for each in blocks}) > 1:
        return rows
    if len(blocks) * len(body) > MOST_ROWS:
        raise too_long()
    below = [Row(row.line, row.cells[each]) for each in blocks for row in body]
    header = Row(header.line, header.cells[blocks[0]])
    return [*rows[:top], header, *(row for row in below if row.filled)]


def folded(rows: list[Row]) -> list[Row]:
    """A web page's table, pasted one cell to a line: one kind of cell comes every so often."""
    if any(len(row.cells) > 1 for row in rows):
        return rows
    cells = [row.cells[0] for row in rows]
    looks = list(map(_look, cells))
    for look, fewest in _FEWEST.items():
        places = [at for at, each in enumerate(looks) if each == look]
        steps = {later - earlier for earlier, later in pairwise(places)}
        if len(places) >= fewest and len(steps) == 1 and 1 < (step := steps.pop()) <= _MOST_FIELDS:
            start = len(rows) - step * len(places)
            if 0 <= start <= places[0] < start + step:
                # What is above the first record may be its header.
                top = start % step if heads_names(cells[:start]) else start
                tops = range(top, len(rows), step)
                return [*rows[:top], *(Row(rows[at].line, cells[at : at + step]) for at in tops)]
    return rows


def _look(cell: str) -> str:
    if not name_in(cell):
        return "address" if "@" in cell else "number"
    if not looks_like_a_name(cell):
        return "value" if is_value(cell) else "code" if cell[0].isdigit() else "title"
    return "whole" if is_whole(cell) else "group" if is_a_group(cell) else "word"


def cut_at_spaces(rows: list[Row]) -> Grid:
    """A table from a PDF has single spaces: 1 Ada Brook F 03/02/2018."""
    header = next(filter(_is_spaced_header, rows[:HEADER_WITHIN]), None)
    top = rows.index(header) if header else -1
    body = dict(list(enumerate(rows))[top + 1 :])
    if header:
        headings = header.cells[0].split()
        for split in (str.split, pieces):
            cut = {at: [*row.mark.split(), *split(row.cells[0])] for at, row in body.items()}
            cut = {
                at: cells
                for at, cells in cut.items()
                if len(cells) == len(headings) and not rows[at].cells[1:]
            }
            if cut and all(at in cut or is_title(row.text) for at, row in body.items()):
                return Grid(_with_cells(rows, {top: headings, **cut}))
    body = {at: row for at, row in body.items() if not is_title(row.text)}
    # Beside a name, 12 Elm Street stays whole.
    ends = {
        at: row.cells[-1]
        for at, row in body.items()
        if len(row.cells) < 2 or row.cells[-1][:1].isalpha()
    }
    cut = {at: pieces(end) for at, end in ends.items()}
    # The numbers of Sam 1 and Sam 2 are all that tells them apart.
    numbered = [each[0] for each in cut.values() if len(each) == 2 and each[1].isdigit()]
    are_namesakes = numbered and (len(body) < 2 or not are_varied(numbered))
    is_table = sum(len(each) > 1 for each in cut.values()) * 2 > len(body) and not are_namesakes
    return Grid(_with_cells(rows, cut) if is_table else rows, header and two_readings(header))


def _with_cells(rows: list[Row], cut: dict[int, list[str]]) -> list[Row]:
    """With the pieces in place of the last cell."""
    return [
        row._replace(cells=row.cells[:-1] + cut.get(at, row.cells[-1:]))
        for at, row in enumerate(rows)
    ]


def _is_spaced_header(row: Row) -> bool:
    text, *more = row.cells
    known = [word for word in text.split() if heading(word) and not word.endswith("s")]
    is_of_names = heads_names(known) and (len(known) > 1 or known[0].lower() in ("name", "姓名"))
    return is_of_names and not (more or heads_names([text]) or ":" in text)


def pieces(cell: str) -> list[str]:
    """Each run of a name's words is one piece, and every other word is a piece of its own."""
    words = _WORD.findall(cell)
    is_data = [bool(_DATA.match(word)) for word in words]
    for at, word in enumerate(words[1:], start=1):
        # The M of "Sam M" is an initial.
        is_initial = at == 1 and len(word) < 2 and word.isascii() and not any(is_data[2:3])
        is_data[at] |= (is_value(word) and not is_initial) or (is_chinese(word) and is_title(word))
    found: list[str] = []
    for data, run in groupby(zip(is_data, words, strict=True), key=lambda pair: pair[0]):
        theirs = [word for _, word in run]
        is_several = data or (len(words) > 2 and all(is_chinese(each[0]) for each in theirs))
        found += theirs if is_several else [" ".join(theirs).strip(":：")]
    return found if any(map(looks_like_a_name, found)) else [cell]
