"""Judges whatever was handed in: a plain answer, "no solution", or a whole reply."""

import re
from dataclasses import replace
from typing import NamedTuple

from twentyfour.arithmetic.answers.check import Verdict, check
from twentyfour.arithmetic.answers.no_solution import says_no_solution
from twentyfour.arithmetic.answers.replies.closing import TRIES, Puzzle, is_whole
from twentyfour.arithmetic.answers.replies.final import answer_to
from twentyfour.arithmetic.answers.replies.sums import sums
from twentyfour.arithmetic.solver.solve import solvable

_NO_ANSWER = "The reply does not end on an answer."
_WORD = re.compile(r"[^\W\dxX]{2}|答")
_BEFORE_A_LABEL = re.compile(r"(.+)(?:answer|boxed|respuesta|答)", re.IGNORECASE | re.DOTALL)
_MARKUP = re.compile(r"[#|>`]|(?<![\d)] )(?<![\d)])\*")


class Graded(NamedTuple):
    verdict: Verdict
    # Whether the text was searched for its answer, and what was found.
    is_reply: bool = False
    extracted: str | None = None


def judge_reply(text: str, cards: tuple[int, ...], target: int) -> Graded:
    verdict = _judge(text, cards, target)
    puzzle = Puzzle(len(cards), target)
    if not _may_be_a_reply(text, verdict, puzzle):
        return Graded(verdict)
    extracted = answer_to(puzzle, text)
    if extracted is not None:
        verdict = _judge(extracted, cards, target)
    elif verdict.reason == "too_long":
        verdict = replace(verdict, message=_NO_ANSWER)
    elif verdict.outcome != "unreadable":
        verdict = Verdict("unreadable", "unclear", _NO_ANSWER, ())
    return Graded(verdict, True, extracted)


def _may_be_a_reply(text: str, verdict: Verdict, puzzle: Puzzle) -> bool:
    if verdict.outcome != "unreadable":
        return _WORD.search(text) is not None and _starts_afresh(text, puzzle)
    # Bare arithmetic hides no other answer. Nor does one line, if it is only unclear.
    if verdict.reason == "too_long" or _MARKUP.search(text):
        return True
    one_line = verdict.reason == "unclear" and "\n" not in text and ":" not in text
    return not one_line and _WORD.search(text) is not None


def _starts_afresh(text: str, puzzle: Puzzle) -> bool:
    """`check` takes all that it reads for one working, but a whole sum may be only a try."""
    label = _BEFORE_A_LABEL.match(text)
    if label and any(is_whole(each, puzzle) for each in sums(label[1])):
        return True
    found = sums(text)
    tries = [each for each in found[:-1] if is_whole(each, puzzle)]
    if not tries:
        return False
    last = found[-1]
    # The same sum with a card left out. A step that explains it is shorter, or has results in it.
    is_cut_down = len(last.numbers) > 2 and set(last.numbers) <= set(tries[-1].numbers)
    is_cut_down &= last.result in ((), (str(puzzle.target),))
    return is_whole(last, puzzle) or is_cut_down or (not last.result and bool(TRIES.search(text)))


def _judge(answer: str, cards: tuple[int, ...], target: int) -> Verdict:
    if not says_no_solution(answer, target):
        return check(answer, cards, target)
    if solvable(cards, target):
        return Verdict("wrong", "has_solution", f"These cards can make {target}.", ())
    return Verdict("correct", "correct", f"These cards cannot make {target}.", ())
