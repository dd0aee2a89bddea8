"""Judges an answer. A right one that we cannot follow is unreadable, never wrong."""

import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from twentyfour.arithmetic.answers.ambiguity import doubts, spellings
from twentyfour.arithmetic.answers.mistakes import left_over, wrong_total
from twentyfour.arithmetic.answers.parser import NOT_ALLOWED, read
from twentyfour.arithmetic.answers.replay import Play, follow
from twentyfour.arithmetic.answers.terms import Line
from twentyfour.arithmetic.answers.tokens import split, tidy
from twentyfour.arithmetic.answers.verdicts import Allowance, Exhausted, Fault, Verdict, verdict
from twentyfour.arithmetic.answers.words import is_spoken
from twentyfour.arithmetic.hand import TARGET, Hand, as_hand

__all__ = ["LONGEST_ANSWER", "Verdict", "check", "values_left"]

LONGEST_ANSWER = 200

_MOST_REORDERED = 4
_MAYBE_FACTORIAL = re.compile(r"(?:(?<!\d)\d|\))[!！]")
_RECURRING = re.compile(r"\d[.,]\d*\(\d+\)")


def check(answer: str, cards: Iterable[int], target: int = TARGET) -> Verdict:
    """Whether the answer makes the target from each card once, in exact fractions.

    Any text gets a verdict, in bounded time. Bad cards or a bad target raise ValueError.
    """
    hand = as_hand(cards, target)
    if len(answer) > LONGEST_ANSWER:
        return verdict("too_long", f"That is too long. Use at most {LONGEST_ANSWER} characters.")
    return _Judge(hand, target).verdict(answer)


def values_left(text: str, cards: Iterable[int]) -> tuple[Fraction, ...] | None:
    """The results and unused cards still in play after the text, in rising order.

    None unless the text is nothing but true steps from these cards, the last with its result.
    """
    hand = as_hand(cards)
    if len(text) > LONGEST_ANSWER:
        return None
    lines, play = _Judge(hand, TARGET).best_reading(tidy(text))
    if isinstance(play, Verdict) or not lines or not _states_result(lines[-1]):
        return None
    return tuple(sorted(Fraction(held.value) for held in play.held))


def _states_result(line: Line) -> bool:
    return len(line) > 1 and (line[-1].term.is_value or (len(line) == 2 and line[0].term.is_value))


class _Reading(NamedTuple):
    """One spelling's lines, and where they lead: to a play if all are true, else to a verdict."""

    lines: list[Line]
    end: Play | Verdict

    @property
    def holds_up(self) -> bool:
        """Whether it has steps, and they are true or only rounded."""
        return bool(self.end.steps) if isinstance(self.end, Play) else self.end.reason == "rounded"


class _Judge:
    def __init__(self, hand: Hand, target: int) -> None:
        self._hand, self._target = hand, target
        self._allowance = Allowance()
        self._gave_up = False

    def verdict(self, answer: str) -> Verdict:
        text = tidy(answer)
        reading = self.best_reading(text)
        found = reading.end if isinstance(reading.end, Verdict) else self._total(reading.end)
        if found.outcome != "wrong":
            return found
        if not self._gave_up:
            with suppress(Exhausted):
                return self._second_thought(answer, text, reading, found) or found
        return _tangled(found)

    def best_reading(self, text: str) -> _Reading:
        """A right reading; failing that, the first that holds up; failing that, the first."""
        best = None
        try:
            for spelling in spellings(text):
                reading = self._read(spelling)
                if self._is_right(reading.end):
                    return reading
                if best is None or (reading.holds_up and not best.holds_up):
                    best = reading
        except Exhausted:
            self._gave_up = True
        return best or _Reading([], _tangled(None))

    def _read(self, text: str) -> _Reading:
        tokens = split(text)
        self._allowance.spend(len(tokens))
        try:
            lines = read(tokens, self._target)
        except Fault as fault:
            return _Reading([], fault.verdict)
        end = self._follow(lines)
        if len(lines) > 1 and not (isinstance(end, Play) and len(end.held) == 1):
            end = self._with_explanation(lines) or end
        return _Reading(lines, end)

    def _follow(self, lines: list[Line]) -> Play | Verdict:
        try:
            return follow(lines, self._hand, self._target, self._allowance)
        except Fault as fault:
            return fault.verdict

    def _is_right(self, end: Play | Verdict) -> bool:
        return isinstance(end, Play) and end.makes(self._target)

    def _with_explanation(self, lines: list[Line]) -> Play | Verdict | None:
        """Where one line is a whole right answer, the others may only explain or repeat it."""
        for place, line in enumerate(lines):
            if line[-1].term.value != self._target:
                continue
            whole = self._follow([line])
            if isinstance(whole, Verdict) or not whole.makes(self._target):
                continue
            rest = self._follow(lines[:place] + lines[place + 1 :])
            if isinstance(rest, Play):
                results = [step.result for step in whole.steps]
                if rest.makes(self._target) or all(step.result in results for step in rest.steps):
                    return whole
            elif rest.reason == "false_step":
                return None
            return verdict("unclear", "Write just one answer. Take out the rest.", whole.steps)
        return None

    def _total(self, play: Play) -> Verdict:
        """The verdict on working whose every step is true."""
        if play.makes(self._target):
            return verdict("correct", f"That makes {self._target}.", play.steps)
        if len(play.held) == 1:
            return wrong_total(play.held[0].value, self._target, play.steps).verdict
        if cards := [held.value for held in play.held if held.is_card]:
            return left_over(cards, self._hand, play.steps, made=False).verdict
        return left_over(
            [held.value for held in play.held[1:]], self._hand, play.steps, made=True
        ).verdict

    def _second_thought(
        self, answer: str, text: str, reading: _Reading, wrong: Verdict
    ) -> Verdict | None:
        """An unreadable verdict, if the answer may be right in a way that we do not accept."""
        if _MAYBE_FACTORIAL.search(answer):
            return verdict("not_allowed", NOT_ALLOWED, wrong.steps)
        if isinstance(reading.end, Verdict) and _RECURRING.search(answer):
            return verdict("rounded", "Write a fraction, such as 8/3, not a decimal.", wrong.steps)
        for meant, mend in doubts(text, spoken=is_spoken(answer)):
            if self._is_right(self.best_reading(meant).end):
                return verdict("unclear", f"That can be read two ways. {mend}", wrong.steps)
        lacks_value = wrong.reason in ("not_a_card", "used_again")
        if lacks_value and 1 < len(reading.lines) <= _MOST_REORDERED:
            for order in permutations(reading.lines):
                if order[-1][-1].term.value == self._target and self._is_right(
                    self._follow(list(order))
                ):
                    mend = "Write the steps in the order that you do them."
                    return verdict("unclear", mend, wrong.steps)
        return _tangled(wrong) if self._gave_up else None


def _tangled(so_far: Verdict | None) -> Verdict:
    steps = so_far.steps if so_far else ()
    return verdict("too_long", "That is too much to follow. Write it more simply.", steps)
