"""Follows lines of working through the cards, trying everything that each number could be."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from twentyfour.arithmetic.answers.mistakes import false_step, not_in_play
from twentyfour.arithmetic.answers.terms import Line, Side, Term
from twentyfour.arithmetic.answers.verdicts import Allowance, Fault
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.steps import Step


class Held(NamedTuple):
    """A card, or a result and the cards that went into it."""

    value: Fraction | int
    cards: tuple[int, ...]

    @property
    def is_card(self) -> bool:
        return len(self.cards) == 1


class Play(NamedTuple):
    """The values in play, newest first, and the true steps that led to them."""

    held: tuple[Held, ...]
    steps: tuple[Step, ...]

    def makes(self, target: int) -> bool:
        return len(self.held) == 1 and self.held[0].value == target


def follow(lines: list[Line], hand: Hand, target: int, allowance: Allowance) -> Play:
    """The likeliest reading, preferring one that uses everything. Raises Fault if none is true."""
    follower = _Follower(hand, target, allowance)
    plays = [Play(tuple(Held(card, (card,)) for card in hand), ())]
    above = None
    for line in lines:
        plays = follower.line(line, plays, above)
        above = line[-1].term
    return next((play for play in plays if len(play.held) == 1), plays[0])


class _Follower(NamedTuple):
    hand: Hand
    target: int
    allowance: Allowance

    def line(self, line: Line, before: list[Play], above: Term | None) -> list[Play]:
        """Every play that the line can lead to, likeliest first.

        One side does the work. Sides before it announce its value (15 = 8+7). Each side after it
        says the same more simply (= 12×2 = 24) or runs on from it (= 15+10).
        """
        first = line[0].term
        # A sum with no result may be simplified on the next line, with no equals sign.
        simplifies = above is not None and not above.is_value and _restates(first, above)
        plays = self._work(first, before) + (before if simplifies else [])
        announcing = True
        for place, side in enumerate(line[1:], start=1):
            term, previous = side.term, line[place - 1].term
            announcing = announcing and term.value == first.value
            onward = list(plays) if _restates(term, previous) else []
            onward += self._run_on(term, plays)
            if announcing:
                onward += self._work(term, before)
            if plays and not onward:
                raise self._broken_chain(line[place - 1], side, plays[0])
            if not onward and not announcing:
                raise self._unfounded(line[: place + 1], before[0])
            plays = onward
        if not plays:
            raise self._unfounded(line, before[0])
        return plays

    def _work(self, term: Term, plays: list[Play]) -> list[Play]:
        self.allowance.spend(len(plays))
        if term.is_lone:
            return []
        return [
            Play((Held(term.value, cards), *rest.held), rest.steps)
            for play in plays
            for cards, rest in self._sources(term, play, whole_side=True)
        ]

    def _run_on(self, term: Term, plays: list[Play]) -> list[Play]:
        """The plays in which the term does more work, using up the newest result."""
        return [
            after
            for play in plays
            for after in self._work(term, [play])
            if len(after.steps) > len(play.steps)
            and all(held is not play.held[0] for held in after.held)
        ]

    def _sources(
        self, term: Term, play: Play, *, whole_side: bool = False
    ) -> Iterator[tuple[tuple[int, ...], Play]]:
        """Each way to make the term: the cards behind it, and the play without them."""
        self.allowance.spend(1)
        named = _take(term, play)
        # In 3 − (8/3) the fraction is most likely a result. 8 ÷ 3 alone is most likely a step.
        if named and term.is_value and not whole_side:
            yield named
            named = None
        if term.step:
            left, right = term.parts
            for cards, rest in self._sources(left, play):
                for more, last in self._sources(right, rest):
                    yield cards + more, Play(last.held, (*last.steps, term.step))
        elif term.parts:
            yield from self._sources(term.parts[0], play)
        if named:
            yield named

    def _broken_chain(self, made: Side, said: Side, play: Play) -> Fault:
        start = said.term
        while start.parts and start.value != made.term.value:
            start = start.parts[0]
        if start.value == made.term.value and not said.term.is_value:
            return self._unfounded((said,), play)
        finished = len(play.held) == 1
        return false_step(made, said, self.hand, play.steps, self.target if finished else None)

    def _unfounded(self, line: Line, play: Play) -> Fault:
        """Why no side of the line could do the work."""
        side = next((side for side in line if not side.term.is_lone), line[0])
        worked = self._work(side.term, [play])
        if worked or side.term.is_lone:  # The announcement was false: 16 = 8+7.
            play = worked[0] if worked else play
            finished = len(play.held) == 1
            said = line[0] if worked else line[-1]
            return false_step(side, said, self.hand, play.steps, self.target if finished else None)
        return not_in_play(_first_lacking(side.term, play), side, self.hand, play.steps)


def _take(term: Term, play: Play) -> tuple[tuple[int, ...], Play] | None:
    """Takes out of play the one value that the term names, if it names one.

    Equal values are as good as each other, so a number that is both a card and a result needs
    no search. It takes the result, which leaves the card to be reported as unused.
    """
    for place, held in enumerate(play.held):
        if term.parts and held.is_card:
            break  # Results come first, and 6÷2 is not a way to write the card 3.
        if term.value == held.value and (term.is_value or _made_of(term, held.cards)):
            return held.cards, Play(play.held[:place] + play.held[place + 1 :], play.steps)
    return None


def _made_of(term: Term, cards: tuple[int, ...]) -> bool:
    """After 8+7=15, the 8+7 in 8+7+10 may stand for that result."""
    return len(term.numbers) == len(cards) and sorted(term.numbers) == sorted(cards)


def _first_lacking(term: Term, play: Play) -> Fraction:
    waiting = [term]
    while waiting:
        term = waiting.pop()
        if taken := _take(term, play):
            play = taken[1]
        elif term.parts:
            waiting += reversed(term.parts)
        else:
            break
    return term.value


def _restates(term: Term, previous: Term) -> bool:
    """Whether the term may only repeat the value. In 3×8 = 24×1, the 1 has to be a card."""
    if term.value != previous.value:
        return False
    runs_on = term.numbers[0] == previous.value and not term.is_value
    return not runs_on or len(term.numbers) < len(previous.numbers)
