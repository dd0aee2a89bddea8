"""Each line of a file of answers, into one line of results."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from math import isnan

from twentyfour.arithmetic.answers.check import Verdict, check
from twentyfour.arithmetic.answers.no_solution import says_no_solution
from twentyfour.arithmetic.cards import read_cards
from twentyfour.arithmetic.hand import TARGET
from twentyfour.arithmetic.solver.solve import solvable
from twentyfour.cli.json_lines import Batch, Row, read_row, write_json
from twentyfour.cli.output import verdict_json

BAD = "bad"

_VERDICT_FIELDS = ("outcome", "reason", "message", "steps")
# Tools that keep a column as floats write 24 as 24.0.
_WHOLE = re.compile(r"\s*(\d{1,9})(?:\.0*)?\s*")
_read_cards = lru_cache(maxsize=2048)(read_cards)


@dataclass(slots=True)
class _Line:
    number: int
    row: Row = field(default_factory=dict)
    answer: str = ""
    cards: tuple[int, ...] = ()
    target: int = TARGET
    error: str = ""


def grade_lines(batch: Batch) -> list[tuple[str, str]]:
    """For each line, the verdict's outcome or `BAD`, and the line to write."""
    # Stage by stage is quicker than line by line, as each stage's code stays in the CPU's cache.
    lines = [_read(number, text) for number, text in batch]
    verdicts = [_verdict(line) for line in lines]
    return list(map(_written, lines, verdicts))


def _read(number: int, text: str) -> _Line:
    line = _Line(number)
    try:
        line.row = row = read_row(text)
        line.cards, line.answer, line.target = _cards(row), _answer(row), _target(row)
    except ValueError as error:
        line.error = str(error)
    return line


def _verdict(line: _Line) -> Verdict | str:
    """Text is the cause of a bad line."""
    try:
        return line.error or _judge(line.answer, line.cards, line.target)
    except ValueError as error:
        return str(error)


def _written(line: _Line, verdict: Verdict | str) -> tuple[str, str]:
    if isinstance(verdict, Verdict):
        ours = verdict_json(line.cards, line.target, verdict)
        return verdict.outcome, write_json(_joined(line.row, ours, _VERDICT_FIELDS))
    ours = {"line": line.number, "error": verdict}
    return BAD, write_json(_joined(line.row, ours, (*ours, *_VERDICT_FIELDS)))


def _joined(row: Row, ours: Row, reserved: tuple[str, ...]) -> Row:
    """A field of the row's that would be lost, or be taken for ours, gets a name of its own."""
    for name in reserved:
        if name in row and (name not in ours or row[name] != ours[name]):
            free = name
            while free in row:
                free = f"row_{free}"
            row[free] = row.pop(name)
    return row | ours


def _judge(answer: str, cards: tuple[int, ...], target: int) -> Verdict:
    if not says_no_solution(answer, target):
        return check(answer, cards, target)
    if solvable(cards, target):
        return Verdict("wrong", "has_solution", f"These cards can make {target}.", ())
    return Verdict("correct", "correct", f"These cards cannot make {target}.", ())


def _cards(row: Row) -> tuple[int, ...]:
    cards = _required(row, "cards")
    if isinstance(cards, list):
        if all(type(card) is int for card in cards):
            return tuple(cards)
        typed = " ".join(str(_as_whole(card)) for card in cards)
    else:
        # A list that has been through a spreadsheet is text, brackets and all.
        typed = str(cards).strip().strip("[]()")
    return _read_cards(typed)


def _answer(row: Row) -> str:
    answer = _required(row, "answer")
    if isinstance(answer, list | dict | bool):
        raise ValueError('"answer" must be text, like "8/(3-8/3)".')
    return str(answer)


def _target(row: Row) -> int:
    given = row.get("target")
    # A table with a gap in this column has NaN there.
    missing = given in (None, "") or (isinstance(given, float) and isnan(given))
    target = TARGET if missing else _as_whole(given)
    if not isinstance(target, int):
        raise ValueError(f"The target must be a whole number, not {write_json(given)[:40]}.")
    return target


def _as_whole(value: object) -> object:
    whole = _WHOLE.fullmatch(str(value))
    return int(whole[1]) if whole else value


def _required(row: Row, name: str) -> object:
    if row.get(name) is None:
        raise ValueError(f'The row has no "{name}".')
    return row[name]
