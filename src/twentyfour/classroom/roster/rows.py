"""Which rows of a grid are pupils. One that is unlike the rest is in doubt."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from twentyfour.classroom.roster import cells
from twentyfour.classroom.roster.columns import Choice
from twentyfour.classroom.roster.grid import Row
from twentyfour.classroom.roster.headings import heads_names
from twentyfour.classroom.roster.sheets import Kind
from twentyfour.classroom.roster.standing import outsiders
from twentyfour.classroom.roster.words import is_adult, is_title, is_total, key, standing

_MORE_THAN_A_NAME = re.compile(
    r"""\w:?\ [-–—/|]\ \w | \w(?::\ |：)\w | ,.*,(?!\ ?[JS]r)   # A remark
      | (?<!\S) \d+ [^\d\s]                                  # A code
      | ^(?:Hi|Hello|Dear|Hola)\  | [!?。]$                   # A message
      | ^(?:[A-Z]\S*\ ){6} [A-Z]                             # Several names""",
    re.VERBOSE,
)
# Maple 2026 and 4B, but not Ada Brook 4B.
_CLASS_NAME = re.compile(r"\S+ \d{4}\S*|\w?\d\w?( \S+)?")
# Fewer could be in order by chance.
_FEWEST_IN_ORDER = 5


class _Entry(NamedTuple):
    at: int
    row: Row
    name: str
    gap_above: bool
    gap_below: bool


_Rulings = Iterator[tuple[_Entry, Kind]]


def kinds_of(rows: list[Row], choice: Choice) -> list[Kind]:
    """Every row begins as a pupil, and each rule sees those that are still left."""
    steps = [later.line - earlier.line for earlier, later in pairwise(rows)]
    # Some programs paste a blank line after every line.
    spacing = max(1, min(steps, default=1))
    gaps = [False, *(step > spacing for step in steps), False]
    names = [cells.joined([cells.name_in(row.cell(at)) for at in choice.columns]) for row in rows]
    left = [_Entry(at, row, names[at], *gaps[at : at + 2]) for at, row in enumerate(rows)]
    kinds: list[Kind] = ["pupil"] * len(rows)
    for rule in (_other_tables, _titles, _outsiders, _incomplete, _repeats, _unknown_titles):
        for entry, kind in rule(left, choice) if left else ():
            kinds[entry.at] = kind
        left = [entry for entry in left if kinds[entry.at] == "pupil"]
    return kinds


def _other_tables(entries: list[_Entry], choice: Choice) -> _Rulings:
    """Rows above the header are titles. Under a different header, a new name is in doubt."""
    if (header := choice.header) is None:
        return
    under: list[str] = []
    ours = set()
    for entry in entries:
        row = entry.row
        if row.filled == header.filled or heads_names(row.cells[: len(header.cells) + 3]):
            under = row.filled
            yield entry, "title"
            if entry.at and len(entries[entry.at - 1].row.filled) == 1 < len(header.filled):
                yield entries[entry.at - 1], "title"
        elif under == header.filled:
            ours.add(entry.name)
        elif not under or len(row.filled) < 2:
            yield entry, "title"
        else:
            yield entry, "again" if entry.name and entry.name in ours else "unsure"


def _titles(entries: list[_Entry], choice: Choice) -> _Rulings:
    """One that says only "Teachers" or "Leavers" heads those below it, up to a gap."""
    first = next((entry for entry in entries if entry.row.mark), entries[0])
    item_one = first.at if re.fullmatch("0*1|a", key(first.row.mark)) and not choice.header else 0
    titles = {entry.at for entry in entries if entry.at < item_one or _is_a_title(entry, choice)}
    if len(titles) == len(entries):
        # Group 1 to Group 6 are the pupils, if no others are.
        return
    section = None
    for entry in entries:
        if entry.at in titles:
            # Many that say "Student" are from a table, whose other cells may pass for names.
            is_a_role = section == standing(entry.row.text) == "pupil" and not choice.header
            section = standing(entry.row.text)
            yield entry, "unsure" if is_a_role else "title"
        elif section == "staff" or section == "left":
            yield entry, "unsure" if entry.gap_above and entry.at - 1 not in titles else section


def _is_a_title(entry: _Entry, choice: Choice) -> bool:
    filled, name = entry.row.filled, entry.name or entry.row.text
    if is_total(name) or is_total(filled[0]):
        return True
    if len(filled) > 1 and (choice.header or len(choice.columns) > 1):
        return all(map(is_title, filled))
    if choice.header and len(choice.header.filled) > 2 and re.search(r"\d", name):
        return True
    label = re.split("[:：]", name)[0]
    names_the_class = entry.at == 0 and _CLASS_NAME.fullmatch(name)
    return bool(is_title(name) or is_title(label) or standing(label) or names_the_class)


def _outsiders(entries: list[_Entry], choice: Choice) -> _Rulings:
    named = [entry for entry in entries if entry.name]
    for place, kind in outsiders([entry.row for entry in named], choice).items():
        yield named[place], kind
    adults = [entry for entry in named if is_adult(entry.name)]
    # A class may be of adults.
    yield from ((entry, "staff") for entry in adults if len(adults) < len(named))


def _incomplete(entries: list[_Entry], choice: Choice) -> _Rulings:
    """Rows with less than a name, or more."""
    named = [entry.at for entry in entries if entry.name] or [0]
    halves = choice.columns[:2]
    whole = [entry.row for entry in entries if all(map(entry.row.cell, halves))]
    always = set.intersection(*map(_filled_columns, whole)) - {*halves} if whole else set()
    for entry in entries:
        row, name = entry.row, entry.name
        if not name:
            is_among = named[0] < entry.at and (entry.at < named[-1] or not choice.header)
            has_a_name = is_among and any(map(cells.looks_like_a_name, row.filled))
            yield entry, "unsure" if has_a_name or "@" in "".join(row.filled) else "title"
        elif not all(map(row.cell, halves)) and always - _filled_columns(row):
            # A grade book's row of marks has half a name, and no address as each pupil has.
            yield entry, "unsure"
        elif cells.is_sentence(name) or _MORE_THAN_A_NAME.search(name):
            yield entry, "unsure"


def _filled_columns(row: Row) -> set[int]:
    return {at for at, cell in enumerate(row.cells) if cell}


def _repeats(entries: list[_Entry], choice: Choice) -> _Rulings:
    """Two pupils may share a name, but not an address too. What many share is a house or a role."""
    shared = [entry.name for entry in entries]
    ends = [name.split()[-1] for name in shared if name.count(" ") > 1]
    # It may be on lines of its own, or follow each whole name.
    if len(ends) == len(shared) and not cells.are_varied(ends):
        shared = ends
    counts = Counter(shared)
    is_plain = not choice.header and len({entry.name for entry in entries}) > 1
    are_many = is_plain and len(entries) - len(counts) >= max(2, len(entries) / 5)
    seen = set()
    for entry, text in zip(entries, shared, strict=True):
        who = entry.name, *cells.ADDRESS.findall(" ".join(entry.row.cells[:20]))
        if len(who) > 1 and who in seen:
            yield entry, "again"
        elif are_many and counts[text] > 1:
            yield entry, "unsure"
        seen.add(who)


def _unknown_titles(entries: list[_Entry], choice: Choice) -> _Rulings:
    """The first line, and any after a gap, may head the names below in words of her own."""
    top, *rest = entries
    if choice.header or len(rest) < 2:
        return
    heads = {each.at for each in entries if (each is top or each.gap_above) and not each.row.mark}
    others = [_traits(each) for each in entries if each.at not in heads]
    usual = set().union(*others)
    for entry in (each for each in entries if each.at in heads and len(each.row.filled) == 1):
        # Among three pupils, one may well have a surname that the others lack.
        is_telling = len(others) > 2 or entry.gap_above or entry.gap_below
        traits = _traits(entry) - (set() if is_telling else {"one word", "more words"})
        is_unlike = len(others) > 1 and traits - usual
        is_a_group = cells.is_a_group(entry.name) and (" " not in entry.name or entry.gap_below)
        if is_unlike or is_a_group or (entry is top and _stands_before(top, rest)):
            yield entry, "unsure"


def _stands_before(top: _Entry, rest: list[_Entry]) -> bool:
    """Whether a gap or the alphabet parts the first line from the others."""
    keys = [key(entry.name) for entry in rest]
    are_in_order = len(keys) >= _FEWEST_IN_ORDER and keys == sorted(keys)
    is_alone = top.gap_below and not (cells.is_whole(top.name) or rest[1].gap_above)
    return is_alone or (are_in_order and key(top.name) > keys[0])


def _traits(entry: _Entry) -> set[str]:
    traits = {
        "no mark": not entry.row.mark,
        "one word": not cells.is_whole(entry.name),
        "more words": re.search(r" \w{3}", entry.name),
        "somebody's": re.search(r"\w['’]s ", entry.name),
        "figures": re.search(r"\d", entry.name),
        "capitals": entry.name.isupper(),
    }
    return {trait for trait, has_it in traits.items() if has_it}
