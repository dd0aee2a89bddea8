"""Lines that hold several pupils each, made into a row for each pupil."""

import re
from typing import NamedTuple

from twentyfour.classroom.roster.cells import (
    HAN,
    are_varied,
    is_chinese,
    is_whole,
    looks_like_a_name,
)
from twentyfour.classroom.roster.grid import Grid, row_of, two_readings, unmarked
from twentyfour.classroom.roster.headings import heads_names
from twentyfour.classroom.roster.limits import MOST_ROWS
from twentyfour.classroom.roster.words import GROUP, is_title, standing

# A hundred names, each with an email address.
_LONGEST_LINE = 20_000
_NUMBER = re.compile(r"(?<![^\s,;])\(?(\d{1,3})(?=[-.)、．]{0,2}[ \t\u3000]{0,9}[^\W\d]{2})")
_LABEL = re.compile(rf"([^:：,;\t@]{{1,60}})[:：]\s*|({GROUP})[-–—,;\s]+", re.IGNORECASE)
_FOR_PUPILS = re.compile(rf"{GROUP}|to|b?cc|para|boys|girls|[男女]生", re.IGNORECASE)
_ANY_GROUP = re.compile("table|group|team|mesa|grupo|equipo|组", re.IGNORECASE)
_IN_LISTS_ONLY = re.compile(r"、|\s[/•·]\s|(?<=>)[,;]")
# Commas, but not those inside quotation marks or brackets, or before Jr.
_BETWEEN_COMMAS = re.compile(r'(?:"[^"]{0,99}"|\([^()]{0,99}\)|, ?[JS]r\b|[^,])+')
_AND = re.compile(rf"(?:^| )(?:and|&|et|und|en|y|e|i) |(?<={HAN}{{2}})[和与及](?={HAN}{{2}})")
_FULL_STOP = re.compile(r"(?<=\w{3})\.$|。$")


class Line(NamedTuple):
    number: int
    text: str


class _Run(NamedTuple):
    line: Line
    label: str
    items: list[str]
    # Whether this line alone shows that its items are different people.
    evident: bool


def in_number_order(lines: list[Line]) -> list[Line]:
    """Parts 1. Ada 3. Sam, if no number comes twice. Bare numbers must also have no gap."""
    numbered: dict[int, Line] = {}
    others, parted = [], False
    for number, text in lines:
        marks = list(_NUMBER.finditer(text)) if len(text) <= _LONGEST_LINE else []
        if not marks or text[: marks[0].start()].strip():
            others.append(Line(number, text))
            continue
        parted |= len(marks) > 1
        for mark, end in zip(marks, [*(each.start() for each in marks[1:]), None], strict=True):
            if int(mark[1]) in numbered:
                return lines
            numbered[int(mark[1])] = Line(number, text[mark.start() : end].rstrip(" \t,;"))
    are_bare = any(line.text.lstrip("(0123456789")[:1].isspace() for line in numbered.values())
    if not parted or (are_bare and max(numbered) - min(numbered) >= len(numbered)):
        return lines
    top = min(line.number for line in numbered.values())
    above = [line for line in others if line.number < top]
    return [*above, *(numbered[each] for each in sorted(numbered)), *others[len(above) :]]


def running_lists(lines: list[Line]) -> Grid | None:
    """None if the lines may as well be the rows of a table."""
    if any(len(line.text) > _LONGEST_LINE for line in lines):
        return None
    runs: list[_Run] = []
    for line in lines:
        runs.append(_run(line, above=runs[-1] if runs else None))
    listing = [run for run in runs if run.items and not is_title(run.items[0])]
    several = [run for run in listing if len(run.items) > 1 or run.label]
    if not several or sum(len(run.items) for run in runs) > MOST_ROWS:
        return None
    # An address with no name is asked about later.
    items = (each for run in several for each in run.items if not (run.evident and "@" in each))
    if not all(map(_is_someone, items)) or any(heads_names(run.items) for run in several):
        return None
    # What is the same all the way down is a column.
    columns = zip(*([run.label or str(run.line), *run.items] for run in several), strict=False)
    if not all(map(are_varied, columns)):
        return None
    runs_on = _runs_on(listing)
    unsure = [run for run in several if not run.evident and (run.label or not runs_on)]
    if len(unsure) == len(several):
        return None
    rows = [
        row_of(run.line.number, [text])
        for run in runs
        for text in ([f"{run.label}:"] if run.label else []) + (run.items or [run.line.text])
    ]
    doubts = (two_readings(row_of(run.line.number, run.items)) for run in unsure)
    return Grid([row for row in rows if row.filled], next(doubts, None))


def _run(line: Line, above: _Run | None) -> _Run:
    text, label = unmarked(line.text.strip()), ""
    if found := _LABEL.match(text):
        label, text = (found[1] or found[2]).strip(), text[found.end() :]
    items, evident = _items(_FULL_STOP.sub("", text))
    if not label:
        # A group's label may be on the line above.
        is_labelled = above and _FOR_PUPILS.fullmatch(above.line.text.strip(" :："))
        return _Run(line, label, items, evident or bool(is_labelled and len(items) > 2))
    is_of_pupils = _FOR_PUPILS.fullmatch(label) or standing(label) == "pupil"
    may_be_a_group = not standing(label) and all(map(_is_someone, items))
    if len(items) == 1 and may_be_a_group and not is_of_pupils and _ANY_GROUP.search(label):
        # "Red table: Kit" has a pupil, and "Tutor group: Maple" has none.
        return _Run(line, label, items, False)
    if not (items and (is_of_pupils or (may_be_a_group and len(items) > 1))):
        # Such as "Teacher: Robin Hale", which stays whole.
        return _Run(line, "", [], False)
    # Table 1: Ivy Omar Wren
    return _Run(line, label, items, len(items) > 1 or text.count(" ") < 2 or "@" in text)


def _items(text: str) -> tuple[list[str], bool]:
    """Also whether the way that they are parted shows them to be different people."""
    if evident := bool(_IN_LISTS_ONLY.search(text)):
        # In an email's To line, a comma may be within a name.
        items = _tidy(re.split(";" if "@" in text else "[,;]", _IN_LISTS_ONLY.sub(";", text)))
    elif "\t" in text or ";" in text or text.count("<") == 1:
        items = _tidy(re.split("[\t;]", text))
    elif is_chinese("".join(text.split())):
        # Registers pad 李华 to 李 华. Two words may be a family name and a given name.
        items = ["".join(name.split()) for name in re.findall(r"\S\s*\S+|\S", text)]
        evident = len(items) > 2
    else:
        items = _tidy(_BETWEEN_COMMAS.findall(text))
    last_two = _last_two(items)
    return (items[:-1] + last_two, len(items) > 1) if last_two else (items, evident)


def _last_two(items: list[str]) -> list[str]:
    """Pablo e Inés are two, but Hugo Ortega y Gasset, among whole names, is one."""
    found = _AND.search(items[-1]) if items else None
    if not found:
        return []
    two = _tidy([items[-1][: found.start()], items[-1][found.end() :]])
    may_be_in_a_name = found[0].strip() in ("y", "e", "i") and len(two) > 1
    if may_be_in_a_name and all(map(is_whole, [*items[:-1], two[0]])) and not is_whole(two[1]):
        return []
    return two


def _runs_on(listing: list[_Run]) -> bool:
    """Whether the lines together are one list: there is but one, or they break off anywhere."""
    if len(listing) == 1:
        (_, text), _, items, _ = listing[0]
        return len(items) > 2 or ";" in text or bool(_AND.search(text)) or all(map(is_whole, items))
    widths = [len(run.items) for run in listing]
    are_typed = all(not re.search(r"[\t;]|,[A-Za-z]", run.line.text) for run in listing)
    return are_typed and min(widths) < max(widths) > 2 and widths.count(1) * 2 <= len(widths)


def _is_someone(item: str) -> bool:
    """Pupil 2 will do, but not Year 4."""
    name = re.sub(r"(?<=[^\W\d]{2}) ?\d{1,3}$", "", item)
    is_numbered_pupil = name != item and standing(name) == "pupil"
    return is_numbered_pupil or looks_like_a_name(name)


def _tidy(items: list[str]) -> list[str]:
    filled = [item.replace('"', "") for item in items[: MOST_ROWS + 1] if item.strip()]
    return [row_of(0, [item]).cells[0] for item in filled]
