"""Judges an answer. A right one that we cannot follow is unreadable, never wrong."""

import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from itertools import chain, permutations
from typing import NamedTuple

from twentyfour.arithmetic.answers.ambiguity import (
    doubts,
    spellings,
    typed_doubts,
    with_signs,
)
from twentyfour.arithmetic.answers.mistakes import left_over, wrong_total
from twentyfour.arithmetic.answers.parser import parse
from twentyfour.arithmetic.answers.quoting import as_typed
from twentyfour.arithmetic.answers.reasons import Values, in_words
from twentyfour.arithmetic.answers.replay import Position, replay
from twentyfour.arithmetic.answers.slips import with_slip
from twentyfour.arithmetic.answers.terms import Line
from twentyfour.arithmetic.answers.tokens import split, tidy
from twentyfour.arithmetic.answers.verdicts import (
    OUTCOMES,
    Finding,
    Mistake,
    TooMuchWork,
    Verdict,
    WorkLimit,
)
from twentyfour.arithmetic.answers.words.chinese import EITHER_WAY
from twentyfour.arithmetic.answers.words.english import is_spoken
from twentyfour.arithmetic.answers.words.talk import without_talk
from twentyfour.arithmetic.hand import TARGET, Hand, as_hand
from twentyfour.arithmetic.tree import Tree
from twentyfour.base.text import Text

__all__ = ["LONGEST_ANSWER", "Judgement", "Verdict", "check", "judge"]

LONGEST_ANSWER = 200

_MOST_REORDERED = 4
_TANGLED = "too_long.tangled"
_MAYBE_FACTORIAL = re.compile(r"(?:(?<!\d)\d|\))[!！]")
_RECURRING = re.compile(r"\d[.,]\d*\(\d+\)")


class Judgement(NamedTuple):
    """The public verdict, and what else a game needs to know of an answer."""

    verdict: Verdict
    # Why, in a form to store: `reasons.in_words` makes the sentence from the two.
    reason: str
    values: Values
    # The results and cards not yet used, in rising order. Empty unless the answer is nothing but
    # true steps from these cards, the last with its result.
    left: tuple[Fraction, ...]
    # The shape of a right answer. None for any other.
    tree: Tree | None

    @property
    def unfinished(self) -> bool:
        """Whether it is true so far, with more steps to take."""
        return len(self.left) > 1

    @property
    def message(self) -> Text:
        """The verdict's message, for a reader of any language."""
        return in_words(self.reason, self.values)


def check(answer: str, cards: Iterable[int], target: int = TARGET) -> Verdict:
    """Whether the answer makes the target from each card once, in exact fractions.

    Any text gets a verdict, in bounded time. Bad cards or a bad target raise ValueError.
    """
    finding, _ = _Checker(as_hand(cards, target), target).examine(answer)
    return as_typed(finding, answer).verdict()


def judge(answer: str, cards: Iterable[int]) -> Judgement:
    """What `check` says, with why and what is left, from one reading."""
    hand = as_hand(cards)
    finding, reading = _Checker(hand, TARGET).examine(answer)
    finding = as_typed(finding, answer)
    return Judgement(
        finding.verdict(), finding.reason, finding.values, reading.left, reading.tree(hand)
    )


class _Reading(NamedTuple):
    """One spelling's lines, and where they lead: to a position if all are true."""

    lines: list[Line]
    end: Position | Finding

    @property
    def holds_up(self) -> bool:
        """Whether it has steps, and they are true or only rounded."""
        if isinstance(self.end, Position):
            return bool(self.end.steps)
        return self.end.public_reason == "rounded"

    @property
    def is_whole(self) -> bool:
        """Whether it works every card into one total, right or wrong."""
        if isinstance(self.end, Position):
            return len(self.end.operands) == 1
        return self.end.reason == "wrong_total"

    @property
    def is_unreadable(self) -> bool:
        return isinstance(self.end, Finding) and OUTCOMES[self.end.public_reason] == "unreadable"

    @property
    def left(self) -> tuple[Fraction, ...]:
        if isinstance(self.end, Finding) or not self.lines or not _states_result(self.lines[-1]):
            return ()
        return tuple(sorted(Fraction(operand.value) for operand in self.end.operands))

    def tree(self, hand: Hand) -> Tree | None:
        """Steps may not say which of two equal values they use, so a whole sum counts first."""
        if isinstance(self.end, Finding) or not self.end.makes(TARGET):
            return None
        for side in chain(*self.lines):
            if side.term.value == TARGET and tuple(sorted(side.term.numbers)) == hand:
                return replay([(side,)], hand, TARGET, WorkLimit()).operands[0].tree
        return self.end.operands[0].tree


def _states_result(line: Line) -> bool:
    return len(line) > 1 and (line[-1].term.is_value or (len(line) == 2 and line[0].term.is_value))


class _Checker:
    def __init__(self, hand: Hand, target: int) -> None:
        self._hand, self._target = hand, target
        self._limit = WorkLimit()
        self._gave_up = False

    def examine(self, answer: str) -> tuple[Finding, _Reading]:
        if len(answer) > LONGEST_ANSWER:
            found = Finding("too_long", {"most": LONGEST_ANSWER})
            return found, _Reading([], found)
        texts = tidy(answer)
        text = next(texts)
        if EITHER_WAY in text:
            found = Finding("unclear.divide", {})
            return found, _Reading([], found)
        if without_talk(text) != text and (reading := self._past_talk(answer)):
            text = without_talk(text)
        else:
            reading = self._best_reading(chain([text], texts))
        if reading.is_unreadable and (signed := with_signs(answer)) != answer:
            other = self._best_reading(tidy(signed))
            if self._is_right(other.end) or len(other.left) > 1:
                reading = other
        found = reading.end if isinstance(reading.end, Finding) else self._total(reading.end)
        if OUTCOMES[found.public_reason] != "wrong":
            return found, reading
        doubt: str | None = _TANGLED
        if not self._gave_up:
            with suppress(TooMuchWork):
                doubt = self._second_thought(answer, text, reading, found)
        if doubt:
            return Finding(doubt, {}, found.steps), reading
        return with_slip(found, reading.lines, self._target), reading

    def _past_talk(self, answer: str) -> _Reading | None:
        """Unknown words are passed over only round a whole working, which needs nothing of them."""
        reading = self._best_reading(map(without_talk, tidy(answer)))
        # Less than a whole working, after a whole sum, may be a change of mind.
        lines = reading.lines
        with suppress(TooMuchWork):
            for end in range(1, len(lines)):
                if self._is_whole(lines[end - 1 : end]) and not self._is_whole(lines[end:]):
                    return None
            return reading if reading.is_whole else None
        return None

    def _is_whole(self, lines: list[Line]) -> bool:
        return _Reading(lines, self._replay(lines)).is_whole

    def _best_reading(self, texts: Iterable[str]) -> _Reading:
        """A right reading; failing that, the first that holds up; failing that, the first."""
        best = None
        try:
            for spelling in chain.from_iterable(map(spellings, texts)):
                reading = self._read(spelling)
                if self._is_right(reading.end):
                    return reading
                if best is None or (reading.holds_up and not best.holds_up):
                    best = reading
        except TooMuchWork:
            self._gave_up = True
        return best or _Reading([], Finding(_TANGLED, {}))

    def _read(self, text: str) -> _Reading:
        tokens = split(text)
        self._limit.spend(len(tokens))
        try:
            lines = parse(tokens, self._target)
        except Mistake as mistake:
            return _Reading([], mistake.finding)
        end = self._replay(lines)
        if len(lines) > 1 and not (isinstance(end, Position) and len(end.operands) == 1):
            end = self._with_announcement(lines) or self._with_explanation(lines) or end
        return _Reading(lines, end)

    def _replay(self, lines: list[Line]) -> Position | Finding:
        try:
            return replay(lines, self._hand, self._target, self._limit)
        except Mistake as mistake:
            return mistake.finding

    def _is_right(self, end: Position | Finding) -> bool:
        return isinstance(end, Position) and end.makes(self._target)

    def _with_announcement(self, lines: list[Line]) -> Position | None:
        """The last step may be called first, as at tournaments: 3×8: 5−2=3, 9−1=8."""
        first, *rest = lines
        called = first[0].term
        if len(called.numbers) != 2 or any(side.term.value != self._target for side in first):
            return None
        end = self._replay(rest)
        if isinstance(end, Finding) or not end.steps:
            return None
        last = end.steps[-1]
        if last.result == self._target and sorted(called.numbers) == sorted(
            (last.left, last.right)
        ):
            plain = all(side.term.is_lone for side in first[1:])
            return end if plain and end.makes(self._target) else None
        if len(first) > 1:
            return None
        end = self._replay([*rest, first])
        return end if isinstance(end, Position) and end.makes(self._target) else None

    def _with_explanation(self, lines: list[Line]) -> Position | Finding | None:
        """Where one line is a whole right answer, the others may only explain or repeat it."""
        for place, line in enumerate(lines):
            if line[-1].term.value != self._target:
                continue
            whole = self._replay([line])
            if not self._is_right(whole):
                continue
            rest = self._replay(lines[:place] + lines[place + 1 :])
            if isinstance(rest, Position):
                results = [step.result for step in whole.steps]
                if all(step.result in results for step in rest.steps) or rest.makes(self._target):
                    return whole
            elif rest.public_reason == "false_step":
                return None
            return Finding("unclear.several_answers", {}, whole.steps)
        return None

    def _total(self, end: Position) -> Finding:
        """The finding on working whose every step is true."""
        if end.makes(self._target):
            return Finding("correct", {"target": self._target}, end.steps)
        if len(end.operands) == 1:
            return wrong_total(end.operands[0].value, self._target, end.steps).finding
        if cards := [operand.value for operand in end.operands if operand.is_card]:
            return left_over(cards, self._hand, end.steps, made=False).finding
        results = [operand.value for operand in end.operands[1:]]
        return left_over(results, self._hand, end.steps, made=True).finding

    def _second_thought(
        self, answer: str, text: str, reading: _Reading, wrong: Finding
    ) -> str | None:
        """A reason to call it unreadable, if it may be right in a way that we do not accept."""
        if _MAYBE_FACTORIAL.search(answer):
            return "not_allowed"
        if isinstance(reading.end, Finding) and _RECURRING.search(answer):
            return "rounded.recurring"
        typed = ((next(tidy(meant)), reason) for meant, reason in typed_doubts(answer))
        for meant, reason in chain(typed, doubts(text, spoken=is_spoken(answer))):
            if self._is_right(self._best_reading([meant]).end):
                return reason
        lacks_value = wrong.reason in ("not_a_card", "used_again")
        if lacks_value and 1 < len(reading.lines) <= _MOST_REORDERED:
            for order in permutations(reading.lines):
                if order[-1][-1].term.value == self._target and self._is_right(
                    self._replay(list(order))
                ):
                    return "unclear.order"
        return _TANGLED if self._gave_up else None
