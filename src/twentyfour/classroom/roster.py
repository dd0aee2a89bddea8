"""A class list, as a teacher pastes it, read into names with the given name first."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from typing import Literal, NamedTuple

from msgspec import Struct

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import Text, t
from twentyfour.classroom.headings import (
    Part,
    columns_named,
    could_head_a_list,
    is_not_a_pupil,
    is_title,
)
from twentyfour.classroom.names import full_name, on_one_line

MOST_PUPILS = 100
MOST_KIB = 256
# Her answer, when a list does not say what two names on a line are.
Reading = Literal["given_first", "family_first", "separate"]

_DELIMITERS = "\t;|,"
_SAME_AS = str.maketrans({"，": ",", "、": ",", "；": ";", "\u2028": "\n", "\v": "\n"})
# A chat's code fence, and the line that tells Excel the delimiter.
_WRAPPING = re.compile(r'(?<![^\r\n])(?:```\w*|"?sep=."?)(?![^\r\n])')
_HEADER_WITHIN = 30
# No list of a hundred has more lines with writing on them, or keeps its names further right.
_MOST_ROWS = 500
_MOST_COLUMNS = 150
_LIST_MARK = re.compile(r"^(?:[(#（]?\d{1,9}(?:\s?[.):）．]\s*|\s[-–]\s|\s)|[-*–—+]\s|[•·◦▪●☐]\s*)")
_ADDRESS = re.compile(r"(?<!\S)[<(]?[\w.+'-]{1,64}@[\w-]+\.[\w.-]+[>)]?")
_NO_NAME = re.compile(r"[\d\s.,/:%#()*_-]*")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_BRACKETED = re.compile(r"\([^()\n]*\)")
_AND = re.compile(r"(?:^| )(?:and|&) ")
_CHINESE = re.compile("[\u3400-\u9fff]+")
_DATE = re.compile(r"(?: [-–])? \(?\d{1,4}([./-])\d{1,2}\1\d{1,4}\b\)?")
# A list that is copied from a PDF or a message has only spaces between its columns.
_WIDE_GAP = re.compile(r"[^\S\r\n]{2,}")
_BEFORE_A_NUMBERED_NAME = re.compile(r"(?<=\w) (?=\d{1,3}[.)] [^\W\d])")


class Roster(Struct, frozen=True):
    names: list[str]
    # Lines that were taken for titles or totals, for her to check.
    left_out: list[str]


class _Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)[:60]

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else _name_in(self.cells[column])


def read_roster(text: str, reading: Reading | None = None) -> Roster:
    """Raises Refusal. Its code is `ambiguous_roster` if a `reading` would settle it."""
    if len(text.encode(errors="replace")) > MOST_KIB * 1024:
        raise too_big()
    text = _WRAPPING.sub("", text.translate(_SAME_AS).lstrip("\ufeff"))
    roster = (
        _under_a_header(text)
        or (_WIDE_GAP.search(text) and _under_a_header(_columns_tabbed(text)))
        or _without_a_header(_names_tabbed(text), reading)
    )
    if len(roster.names) > MOST_PUPILS:
        raise too_many_pupils(len(roster.names))
    if text.strip() and not roster.names:
        raise _bad(t("There are no names in that list. Put one name on each line."))
    if damaged := next((name for name in roster.names if "\ufffd" in name), None):
        raise _bad(t("A letter of “{name}” was lost in copying. Type it again.", name=damaged[:60]))
    return Roster([full_name(_DATE.sub("", name)) for name in roster.names], roster.left_out)


def too_big() -> Refusal:
    return Refusal(
        "too_big", t("That list is over {most} KiB. Paste only the names.", most=MOST_KIB)
    )


def too_many_pupils(count: int) -> Refusal:
    message = t(
        "A class has {most} pupils at most, and that makes {count}.", most=MOST_PUPILS, count=count
    )
    return Refusal("too_many_pupils", message)


def _columns_tabbed(text: str) -> str:
    return "\n".join(_WIDE_GAP.sub("\t", line.strip()) for line in text.splitlines())


def _names_tabbed(text: str) -> str:
    """Parts 1. Ada 2. Ben, and Chinese names that have only spaces between them."""
    if "\t" in text:
        return text
    lines = [" ".join(line.split()) for line in text.splitlines()]
    chinese = {line for line in set(lines) if all(map(_is_whole_chinese, line.split()))}
    # Two words may be a family name and a given name.
    rows_of_names = chinese if any(line.count(" ") > 1 for line in chinese) else set()
    for at, line in enumerate(lines):
        if line in rows_of_names:
            lines[at] = line.replace(" ", "\t")
        elif line[:1].isdigit() and _LIST_MARK.match(line):
            lines[at] = _BEFORE_A_NUMBERED_NAME.sub("\t", line)
    return "\n".join(lines)


def _rows(text: str, delimiter: str) -> Iterator[_Row]:
    """Those with anything in them."""
    reader = csv.reader(StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line = count = 0
    try:
        for cells in reader:
            if any("\n" in cell for cell in cells) and text.count('"') % 2:
                raise _bad(t("A quotation mark on line {line} is never closed.", line=line + 1))
            if "".join(cells).strip():
                count += 1
                yield _Row(line + 1, [on_one_line(cell) for cell in cells])
            if count > _MOST_ROWS:
                raise _too_long()
            line = reader.line_num
    except csv.Error:
        raise _bad(t("Line {line} is too long to be a name.", line=line + 1)) from None


def _under_a_header(text: str) -> Roster | None:
    headers = []
    for delimiter in _DELIMITERS:
        top = zip(range(_HEADER_WITHIN), _rows(text, delimiter), strict=False)
        headers += [
            (len(columns), len(row.filled), -row.line, delimiter, columns)
            for _, row in top
            if (columns := columns_named(row.cells[:_MOST_COLUMNS]))
        ]
    if not headers:
        return None
    # The first of equals, so a lone heading is read with tabs, which leave "Brook, Ada" whole.
    _, _, above, delimiter, columns = max(headers, key=lambda header: header[:3])
    rows = list(_rows(text, delimiter))
    header = next(row for row in rows if row.line == -above)
    if len(rows) == 1 and len(header.cells) > 2 and len(columns) == 1:
        return None
    roster = Roster([], [row.text for row in rows if row.line < header.line])
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    body = _stacked(header, body)
    for row in body:
        name = _from_columns(row, columns)
        is_note = len(header.filled) > 2 and len(row.filled) == 1 and _is_remark(row.text)
        if not roster.names and _is_second_header(row, body, columns):
            roster.left_out.append(row.text)
        elif name and not is_note and not is_not_a_pupil(name):
            roster.names.append(name)
        elif any(map(_name_in, row.cells)):
            roster.left_out.append(row.text)
    return roster


def _stacked(header: _Row, body: list[_Row]) -> list[_Row]:
    """Blocks that lie side by side under the same headings, put one below another."""
    first = header.filled[0]
    starts = [at for at, cell in enumerate(header.cells[:_MOST_COLUMNS]) if cell == first]
    blocks = [slice(*ends) for ends in zip(starts, [*starts[1:], None], strict=True)]
    if len(blocks) < 2 or len({tuple(filter(None, header.cells[each])) for each in blocks}) > 1:
        return body
    if len(blocks) * len(body) > _MOST_ROWS:
        raise _too_long()
    margin = [""] * starts[0]
    return [_Row(row.line, margin + row.cells[each]) for each in blocks for row in body]


def _is_second_header(row: _Row, body: list[_Row], columns: dict[Part, int]) -> bool:
    """In a grade book: half a name and some marks, but not the address that all pupils have."""
    pupils = [each for each in body if all(map(each.cell, columns.values()))]
    if not pupils or row in pupils or len(row.filled) < 2:
        return False
    others = [at for at in range(min(len(row.cells), _MOST_COLUMNS)) if at not in columns.values()]
    return any(
        not row.cells[at] and all("".join(each.cells[at : at + 1]) for each in pupils)
        for at in others
    )


def _from_columns(row: _Row, columns: dict[Part, int]) -> str:
    given, family, name, whole = (
        columns.get(part) for part in ("given", "family", "name", "whole")
    )
    if given is None and family is not None and whole is None:
        given = name
    elif family is None and given is not None:
        family = name
    if (given is None or family is None) and (one := row.cell(name if whole is None else whole)):
        return _given_first(one)
    first, last = row.cell(given), row.cell(family)
    # Beside a "First name" column, "Name" may be the family name or the whole.
    if name is not None and first and set(first.split()) < set(last.replace(",", " ").split()):
        return _given_first(last)
    return _joined(first, last)


def _without_a_header(text: str, reading: Reading | None) -> Roster:
    outside_brackets = _BRACKETED.sub("", text)
    lines = [line.strip() for line in outside_brackets.splitlines()]
    delimiter = next((each for each in _DELIMITERS if any(each in line for line in lines)), "\t")
    if delimiter == "|" and not all("|" in line for line in lines[1:] if line):
        delimiter = "," if "," in outside_brackets else "\t"
    rows, left_out = _without_titles(list(_rows(text, delimiter)))
    rows = _only_names(rows)
    after_commas = re.findall(",(.)", "\n".join(lines))
    spaced = sum(1 if after.isspace() else -1 for after in after_commas)
    listed = delimiter == "," and spaced > 0
    reading = reading or _reading(rows, delimiter, listed)
    names: list[str] = []
    for row in rows:
        if reading == "separate" or len(row.cells) == 1:
            parts = _AND.split(row.cells[-1]) if len(row.cells) > 1 else row.cells
            names += [_given_first(cell) for cell in (*row.cells[:-1], *parts) if cell]
        elif reading == "family_first":
            names.append(_given_first(", ".join(row.cells)))
        else:
            names.append(_joined(" ".join(row.cells[:-1]), row.cells[-1]))
    return Roster(names, left_out)


def _without_titles(rows: list[_Row]) -> tuple[list[_Row], list[str]]:
    def stands_apart(row: _Row) -> bool:
        first = row.filled[0] if row.filled else ""
        return is_not_a_pupil(first) or (len(rows) > 1 and is_title(first))

    apart = {row.line for row in rows if stands_apart(row)}
    # "Group 1" to "Group 6" are the pupils, if there is nothing else.
    if len(apart) == len(rows) > 1:
        apart = set()
    elif len(rows) > 2 and _is_unlike_the_rest(*rows):
        apart.add(rows[0].line)
    return [r for r in rows if r.line not in apart], [r.text for r in rows if r.line in apart]


def _is_unlike_the_rest(first: _Row, *rest: _Row) -> bool:
    """Whether the first line is a title, in words that need not be known."""
    signs = _is_remark, could_head_a_list, lambda text: not _LIST_MARK.match(text)
    if any(sign(first.text) and not any(sign(row.text) for row in rest) for sign in signs):
        return True
    # A gap alone may be a slip, so the line must also have another shape than the names.
    set_off = rest[0].line - first.line > 1 and rest[-1].line - rest[0].line == len(rest) - 1
    return set_off and all(len(row.text.split()) != len(first.text.split()) for row in rest)


def _only_names(rows: list[_Row]) -> list[_Row]:
    """Without numbers and addresses, or a column of classes or initials."""
    rows = [_Row(row.line, [_name_in(cell) for cell in row.cells]) for row in rows]
    rows = [row for row in rows if row.filled]
    columns = list(zip(*(row.cells for row in rows), strict=False)) if len(rows) > 1 else []
    codes = {at for at, column in enumerate(columns) if all(map(_is_code, column))}
    if len(codes) == len(columns):
        codes = set()
    kept = [[cell for at, cell in enumerate(row.cells) if cell and at not in codes] for row in rows]
    pairs = zip(rows, kept, strict=True)
    return [_Row(row.line, _with_suffixes(cells)) for row, cells in pairs if cells]


def _reading(rows: list[_Row], delimiter: str, listed: bool) -> Reading:
    """What several names on one line are. `listed` is whether most commas come before a space."""
    several = [row for row in rows if len(row.cells) > 1]
    widths = {len(row.cells) for row in several}
    whole_names = all(
        " " in cell or _is_whole_chinese(cell) for row in several for cell in row.cells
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


def _name_in(cell: str) -> str:
    name = _ADDRESS.sub("", _LIST_MARK.sub("", cell)).strip(" ,;")
    return "" if _NO_NAME.fullmatch(name) else name


def _given_first(name: str) -> str:
    """Brook, Ada is Ada Brook."""
    if "," not in _BRACKETED.sub("", name):
        return name
    family, *others = _with_suffixes([part.strip() for part in name.split(",") if part.strip()])
    if others and _SUFFIX.fullmatch(suffix := others[-1].rpartition(" ")[2]):
        others[-1], family = others[-1].removesuffix(suffix).strip(), f"{family} {suffix}"
    return _joined(" ".join(others), family)


def _with_suffixes(parts: list[str]) -> list[str]:
    """Jr. is no name of its own."""
    joined: list[str] = []
    for part in parts:
        if joined and _SUFFIX.fullmatch(part):
            joined[-1] += f" {part}"
        else:
            joined.append(part)
    return joined


def _joined(given: str, family: str) -> str:
    # A Chinese name is said family name first, and written with no space.
    return family + given if _CHINESE.fullmatch(family + given) else f"{given} {family}".strip()


def _is_whole_chinese(cell: str) -> bool:
    return len(cell) > 1 and bool(_CHINESE.fullmatch(cell))


def _is_code(cell: str) -> bool:
    """Such as 4B, S1024, Year 4 or F."""
    return (
        (len(cell) < 2 and cell.isascii())
        or is_title(cell)
        or (" " not in cell and any(map(str.isdigit, cell)))
    )


def _is_remark(text: str) -> bool:
    return bool(re.search(r"[\d:]", _name_in(text.partition(",")[0]))) and text[0].isalnum()


def _too_long() -> Refusal:
    return _bad(t("That list is too long for a class of {most}.", most=MOST_PUPILS))


def _bad(message: Text) -> Refusal:
    return Refusal("bad_roster", message)
