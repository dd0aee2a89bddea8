"""Tables that lost their shape on the way here, or that lie in blocks, made into plain ones."""

import re
from collections import Counter
from itertools import groupby, pairwise

from twentyfour.classroom.roster.cells import HAN, is_chinese, looks_like_a_name, name_in
from twentyfour.classroom.roster.grid import Grid, Row, two_readings
from twentyfour.classroom.roster.headings import heading, heads_names
from twentyfour.classroom.roster.limits import HEADER_WITHIN, MOST_ROWS, too_long
from twentyfour.classroom.roster.words import is_sex, is_title, is_total, is_value, standing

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
    """A web page's table, pasted one cell to a line: an address or a role comes every so often."""
    if any(len(row.cells) > 1 for row in rows):
        return rows
    kinds = [_field(row.cells[0]) for row in rows]
    for kind in ("address", "value", "number", "code"):
        places = [at for at, each in enumerate(kinds) if each == kind]
        steps = {later - earlier for earlier, later in pairwise(places)}
        if len(steps) == 1 and 1 < (step := steps.pop()) <= _MOST_FIELDS:
            start = len(rows) - step * len(places)
            if 0 <= start <= places[0] < start + step:
                # What is above the first record may be its header.
                top = start % step if heads_names([row.cells[0] for row in rows[:start]]) else start
                records = [rows[at : at + step] for at in range(top, len(rows), step)]
                whole = [Row(each[0].line, [row.cells[0] for row in each]) for each in records]
                return [*rows[:top], *whole]
    return rows


def _field(cell: str) -> str | None:
    if not name_in(cell):
        return "address" if "@" in cell else "number"
    if cell[0].isdigit():
        return "code"
    return "value" if is_sex(cell) or standing(cell) == "pupil" else None


def cut_at_spaces(rows: list[Row]) -> Grid:
    """A table from a PDF has single spaces: 1 Ada Brook F 03/02/2018. Cuts each last cell."""
    header = next((row for row in rows[:HEADER_WITHIN] if _is_spaced_header(row)), None)
    top = rows.index(header) if header else 0
    if header and all(_is_word_for_word(header, row) for row in rows[top:]):
        return Grid([*rows[:top], *(Row(row.line, row.cells[0].split()) for row in rows[top:])])
    body = [row for row in rows[top:] if row is not header and not _stands_apart(row)]
    pieces = {id(row): _pieces(row) for row in body}
    parted = [each for each in pieces.values() if len(each) > 1]
    # The numbers of Sam 1 and Sam 2 are all that tells them apart.
    numbered = [each[0] for each in parted if len(each) == 2 and re.fullmatch(r"\d{1,3}", each[1])]
    is_table = len(parted) * 2 > len(body) and len(set(numbered)) * 4 >= len(numbered) * 3
    if not is_table or len(numbered) == len(body) == 1:
        return Grid(rows, doubt=header and two_readings(header))
    cut = [row._replace(cells=row.cells[:-1] + pieces.get(id(row), row.cells[-1:])) for row in rows]
    if header is None:
        return Grid(cut)
    width = Counter(map(len, parted)).most_common(1)[0][0]
    words = header.cells[0].split()
    # The numbers that began each line were taken for list marks.
    marks = len(body[-1].mark.split())
    headings = words if heads_names(words[:marks]) else words[marks:]
    if len(headings) != width:
        return Grid(cut, doubt=two_readings(header))
    cut[top] = Row(header.line, headings)
    return Grid(cut)


def _is_spaced_header(row: Row) -> bool:
    (text, *more), words = row.cells, row.cells[0].split()
    is_one_heading = heads_names([text]) or heading(text) == "pupil"
    known = [word for word in words if heading(word) and not word.endswith("s")]
    is_of_names = heads_names(known) and (len(known) > 1 or known[0].lower() in ("name", "姓名"))
    return is_of_names and not (more or is_one_heading or ":" in text)


def _is_word_for_word(header: Row, row: Row) -> bool:
    is_plain = len(row.cells) == 1 and not row.mark
    return is_plain and row.cells[0].count(" ") == header.cells[0].count(" ")


def _stands_apart(row: Row) -> bool:
    text = row.cells[0]
    return len(row.cells) == 1 and (heads_names([text]) or is_title(text) or is_total(text))


def _pieces(row: Row) -> list[str]:
    """Each run of a name's words is one piece, and every other word is a piece of its own."""
    cell = row.cells[-1]
    words = _WORD.findall(cell)
    is_data = [bool(_DATA.match(word)) for word in words]
    if len(row.cells) > 1 and any(is_data[:1]):
        # Such as 12 Elm Street.
        return [cell]
    for at, word in enumerate(words[1:], start=1):
        # The M of "Sam M" is an initial.
        is_initial = (
            len(word) < 2 and word.isascii() and at + len(row.cells) < 3 and not any(is_data[2:3])
        )
        is_data[at] |= is_value(word) and not is_initial
    pieces: list[str] = []
    for data, run in groupby(zip(is_data, words, strict=True), key=lambda pair: pair[0]):
        theirs = [word for _, word in run]
        is_several = data or (len(words) > 2 and all(is_chinese(each[0]) for each in theirs))
        pieces += theirs if is_several else [" ".join(theirs).strip(":：")]
    return pieces if any(map(looks_like_a_name, pieces)) else [cell]
