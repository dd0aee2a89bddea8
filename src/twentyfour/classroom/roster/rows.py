"""Which rows of a grid are pupils."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import Literal

from twentyfour.classroom.roster.cells import (
    ADDRESS,
    given_first,
    holds_more,
    is_chinese,
    is_whole,
    joined,
    looks_like_a_name,
    name_in,
)
from twentyfour.classroom.roster.columns import Choice
from twentyfour.classroom.roster.grid import Row
from twentyfour.classroom.roster.headings import heads_names
from twentyfour.classroom.roster.standing import outsiders
from twentyfour.classroom.roster.words import is_adult, is_title, is_topic, is_total, standing

# A "title" is any line that is nobody: a heading, a total or a remark.
Kind = Literal["pupil", "unsure", "title", "staff", "left", "again"]

_MOST_TITLES = 3


class Sorter:
    """Every row begins as a pupil, and each step rules some of them out."""

    def __init__(self, rows: list[Row], choice: Choice) -> None:
        self._rows, self._choice = rows, choice
        self._names = [joined([name_in(row.cell(at)) for at in choice.columns]) for row in rows]
        self._kinds: list[Kind] = ["pupil"] * len(rows)
        # Some programs paste a blank line after every line.
        steps = (later.line - earlier.line for earlier, later in pairwise(rows))
        self._spacing = max(1, min(steps, default=1))

    def kinds(self) -> list[Kind]:
        self._other_tables()
        self._titles()
        self._staff_and_leavers()
        self._top()
        self._outside_the_list()
        self._nameless()
        self._repeats()
        self._oddities()
        return self._kinds

    def _left(self) -> list[int]:
        return [at for at, kind in enumerate(self._kinds) if kind == "pupil"]

    def _rule_out(self, kind: Kind, test: Callable[[int], object]) -> None:
        """Unless that would leave nobody: Group 1 to Group 6 are the pupils, if no others are."""
        left = self._left()
        found = [at for at in left if test(at)]
        if len(found) < len(left):
            for at in found:
                self._kinds[at] = kind

    def _other_tables(self) -> None:
        """Rows above the header, and those under a different one."""
        header = self._choice.header
        if header is None:
            return
        top = self._rows.index(header)
        under: Row | None = None
        elsewhere = []
        for at, row in enumerate(self._rows):
            if row.filled == header.filled or heads_names(row.cells[: len(header.cells) + 3]):
                under, self._kinds[at] = row, "title"
                if at and len(self._rows[at - 1].filled) == 1 < len(header.filled):
                    self._kinds[at - 1] = "title"
            elif under and under.filled != header.filled and len(row.filled) > 1:
                elsewhere.append(at)
            elif at < top or (under and under.filled != header.filled):
                self._kinds[at] = "title"
        ours = {given_first(self._names[at]) for at in set(self._left()) - set(elsewhere)}
        for at in elsewhere:
            is_ours = any(given_first(name_in(cell)) in ours for cell in self._rows[at].cells)
            self._kinds[at] = "again" if is_ours or self._names[at] in ours else "unsure"

    def _titles(self) -> None:
        def is_one(at: int) -> bool:
            row = self._rows[at]
            name = self._names[at] or row.text
            is_alone = len(row.filled) == 1 or all(map(is_title, row.filled))
            is_label = is_title(name) or bool(standing(name)) or ": " in name or "：" in name
            return is_total(name) or is_total(row.filled[0]) or (is_label and (is_alone or plain))

        plain = self._choice.header is None and len(self._choice.columns) == 1
        self._rule_out("title", is_one)

    def _staff_and_leavers(self) -> None:
        # A line that says only "Teachers" or "Leavers" heads those below it, up to a gap.
        section = None
        for at, row in enumerate(self._rows):
            if self._kinds[at] == "title":
                section = standing(row.text) if len(row.filled) == 1 else None
            elif section == "staff" or section == "left":
                is_set_off = self._has_gap_above(at) and self._kinds[at - 1] != "title"
                self._kinds[at] = "unsure" if is_set_off else section
        left = [at for at in self._left() if self._names[at]]
        for place, kind in outsiders([self._rows[at] for at in left], self._choice).items():
            self._kinds[left[place]] = kind
        self._rule_out("staff", lambda at: is_adult(self._names[at]))

    def _top(self) -> None:
        """First lines that are unlike all the rest, in words that need not be known."""
        names = self._names
        for _ in range(_MOST_TITLES):
            if len(left := self._left()) < 3:
                return
            first, *rest = left
            name, plain = names[first], rest[_MOST_TITLES:] or rest[-2:]
            width = len(self._rows[first].filled)
            if self._is_half_a_name(first, rest):
                self._kinds[first] = "title"
            elif width > 1 and width >= len(self._rows[rest[-1]].filled):
                return
            elif is_topic(name) and not any(is_topic(names[at]) for at in plain):
                self._kinds[first] = "title"
            elif _has_figures(name) and not any(_has_figures(names[at]) for at in plain):
                # Sea Otters 2026, or Ada Brook 4B.
                may_be_a_name = is_whole(name.rpartition(" ")[0]) and ":" not in name
                self._kinds[first] = "unsure" if may_be_a_name else "title"
            elif self._is_set_off(first, rest):
                self._kinds[first] = "title"
            else:
                return

    def _is_half_a_name(self, at: int, rest: list[int]) -> bool:
        """A heading over Brook, Ada. Or in a grade book, marks but no address as pupils have."""
        row, halves = self._rows[at], self._choice.columns[:2]
        if all(map(row.cell, halves)):
            return False
        whole = [self._rows[each] for each in rest if all(map(self._rows[each].cell, halves))]
        if len(row.filled) < 2:
            return not self._choice.header and " " not in row.text and len(whole) == len(rest)
        gaps = [n for n, cell in enumerate(row.cells) if not cell and n not in self._choice.columns]
        return bool(whole) and any(all(each.cell(gap) for each in whole) for gap in gaps)

    def _is_set_off(self, at: int, rest: list[int]) -> bool:
        """A gap alone may be a slip, so the line must also have another shape than the names."""
        spaces = self._names[at].count(" ")
        return (
            self._has_gap_above(at + 1)
            and not any(map(self._has_gap_above, rest[1:]))
            and all(self._names[each].count(" ") != spaces for each in rest)
        )

    def _has_gap_above(self, at: int) -> bool:
        return at > 0 and self._rows[at].line - self._rows[at - 1].line > self._spacing

    def _outside_the_list(self) -> None:
        """Lines with no mark, above or below those that are numbered or bulleted."""
        left = self._left()
        marked = [at for at in left if self._rows[at].mark]
        if len(marked) < 2 or self._choice.header:
            return
        first = self._rows[marked[0]].mark.strip("(（#0.)）、-").lower()
        for at in left:
            # Copying often loses the first mark of a list.
            if at < marked[0] and (first, at + 1) not in (("2", marked[0]), ("b", marked[0])):
                self._kinds[at] = "title" if first in ("1", "a") else "unsure"
            elif at > marked[-1] and self._has_gap_above(marked[-1] + 1):
                self._kinds[at] = "unsure"

    def _nameless(self) -> None:
        """One with an address, or with a name in the wrong column, may be a pupil."""
        left = self._left()
        named = [at for at in left if self._names[at]] or [0]
        for at in left:
            cells = self._rows[at].filled
            if not self._names[at]:
                is_above_the_foot = at < named[-1] or not self._choice.header
                is_among = (
                    named[0] < at and is_above_the_foot and any(map(looks_like_a_name, cells))
                )
                is_someone = is_among or any(map(ADDRESS.search, cells))
                self._kinds[at] = "unsure" if is_someone else "title"

    def _repeats(self) -> None:
        """Two pupils may share a name, but not a name and an address."""
        seen = set()
        for at in self._left():
            who = self._names[at], *ADDRESS.findall(" ".join(self._rows[at].cells[:20]))
            if len(who) > 1 and who in seen:
                self._kinds[at] = "again"
            seen.add(who)

    def _oddities(self) -> None:
        names, left = self._names, self._left()
        # A line of its own in a wide table.
        if self._choice.header and len(self._choice.header.filled) > 2:
            rows = self._rows
            self._rule_out("title", lambda at: len(rows[at].filled) < 2 and _has_figures(names[at]))
        for at in self._left():
            if holds_more(names[at]):
                self._kinds[at] = "unsure"
        if self._choice.header:
            return
        # Roles on lines of their own are from a table, whose other cells may pass for names.
        roles = [at for at, row in enumerate(self._rows) if standing(row.text) == "pupil"]
        if len(roles) > 1:
            self._kinds[roles[0]] = "unsure"
        if len(left) < 4:
            return
        # What a web page puts beside every name, such as "Message".
        counts = Counter(names[at] for at in left)
        self._rule_out("unsure", lambda at: counts[names[at]] >= max(3, len(left) / 4))
        # One word above whole names.
        first, *rest = (names[at] for at in left)
        if first.isalpha() and not is_chinese(first) and all(map(is_whole, rest)):
            self._kinds[left[0]] = "unsure"


def _has_figures(name: str) -> bool:
    """But not a namesake's number, as in Sam 2, and not a formula."""
    stem = re.sub(r" \d{1,3}$", "", name)
    return name[:1].isalnum() and "(" not in name and any(c.isdigit() or c == ":" for c in stem)
