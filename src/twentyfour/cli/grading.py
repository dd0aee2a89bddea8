"""Each row of a file of answers, into one line of results."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from twentyfour.arithmetic.cards import read_cards
from twentyfour.arithmetic.hand import TARGET
from twentyfour.cli.answer_files import Fields
from twentyfour.cli.json_lines import Batch, Row, write_json
from twentyfour.cli.output import verdict_json
from twentyfour.cli.replies import Graded, judge_reply

BAD = "bad"

_VERDICT_FIELDS = ("outcome", "reason", "message", "steps")
# Tools that keep a column as floats write 24 as 24.0.
_WHOLE = re.compile(r"\s*(\d{1,9})(?:\.0*)?\s*")
_read_cards = lru_cache(maxsize=2048)(read_cards)


class Result(NamedTuple):
    # The verdict's, or `BAD`.
    outcome: str
    cards: tuple[int, ...]
    target: int
    written: str


@dataclass(slots=True)
class _Line:
    number: int
    row: Row = field(default_factory=dict)
    answer: str = ""
    cards: tuple[int, ...] = ()
    target: int = TARGET
    error: str = ""


def grade_rows(batch: Batch, fields: Fields) -> list[Result]:
    # Stage by stage is quicker than line by line, as each stage's code stays in the CPU's cache.
    lines = [_read(number, row, fields) for number, row in batch]
    verdicts = [_judge(line) for line in lines]
    return [_result(line, graded, fields) for line, graded in zip(lines, verdicts, strict=True)]


def _read(number: int, row: Row | ValueError, fields: Fields) -> _Line:
    if isinstance(row, ValueError):
        return _Line(number, error=str(row))
    line = _Line(number, row)
    try:
        line.cards = _cards(_required(row, fields.cards, "--cards-field"))
        line.answer = _answer(_required(row, fields.answer, "--answer-field"), fields.answer)
        line.target = _target(row)
    except ValueError as error:
        line.error = str(error)
    return line


def _judge(line: _Line) -> Graded | str:
    """Text is the cause of a bad line."""
    try:
        return line.error or judge_reply(line.answer, line.cards, line.target)
    except ValueError as error:
        return str(error)


def _result(line: _Line, graded: Graded | str, fields: Fields) -> Result:
    if isinstance(graded, str):
        outcome, ours = BAD, {"line": line.number, "error": graded}
        reserved = [*ours, *_VERDICT_FIELDS]
    else:
        outcome = graded.verdict.outcome
        ours = verdict_json(list(line.cards), line.target, graded.verdict)
        ours |= {"extracted": graded.extracted} if graded.is_reply else {}
        reserved = [name for name in ours if name not in (fields.cards, "target")]
    return Result(outcome, line.cards, line.target, write_json(_joined(line.row, ours, reserved)))


def _joined(row: Row, ours: Row, reserved: list[str]) -> Row:
    """A field of the row's that would be lost, or be taken for ours, gets a name of its own."""
    for name in reserved:
        if name in row and (name not in ours or row[name] != ours[name]):
            free = name
            while free in row:
                free = f"row_{free}"
            row[free] = row.pop(name)
    return row | ours


def _cards(cards: object) -> tuple[int, ...]:
    if isinstance(cards, list):
        if all(type(card) is int for card in cards):
            return tuple(cards)
        typed = " ".join(str(_as_whole(card)) for card in cards)
    else:
        # A list that has been through a spreadsheet is text, brackets, quotes and all.
        typed = str(cards).strip().strip("[]()").replace("'", "").replace('"', "")
    return _read_cards(typed)


def _answer(answer: object, name: str) -> str:
    if isinstance(answer, list | dict | bool):
        raise ValueError(f'"{name}" must be text, like "8/(3-8/3)".')
    return str(answer)


def _target(row: Row) -> int:
    given = row.get("target")
    # A table with a gap in this column has NaN or NA there.
    missing = given is None or str(given).strip().lower() in ("", "nan", "na")
    target = TARGET if missing else _as_whole(given)
    if not isinstance(target, int):
        raise ValueError(f"The target must be a whole number, not {write_json(given)[:40]}.")
    return target


def _as_whole(value: object) -> object:
    whole = _WHOLE.fullmatch(str(value))
    return int(whole[1]) if whole else value


def _required(row: Row, name: str, option: str) -> object:
    if row.get(name) is None:
        advice = "" if name in row else f" If it has another name, give that with {option}."
        raise ValueError(f'The row has no "{name}".{advice}')
    return row[name]
