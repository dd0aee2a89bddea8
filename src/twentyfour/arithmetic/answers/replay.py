"""Follows lines of working through the cards, trying everything that each number could be."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from twentyfour.arithmetic.answers.mistakes import false_step, not_in_play
from twentyfour.arithmetic.answers.terms import Line, Side, Term
from twentyfour.arithmetic.answers.verdicts import Mistake, WorkLimit
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.steps import Step
from twentyfour.arithmetic.tree import Tree, joined


class Operand(NamedTuple):
    """A card, or a result and how it was made."""

    value: Fraction | int
    tree: Tree

    @property
    def is_card(self) -> bool:
        return not self.tree.parts


class Position(NamedTuple):
    """The values not yet used, newest first, and the true steps that led to them."""

    operands: tuple[Operand, ...]
    steps: tuple[Step, ...]

    def makes(self, target: int) -> bool:
        return len(self.operands) == 1 and self.operands[0].value == target


def replay(lines: list[Line], hand: Hand, target: int, limit: WorkLimit) -> Position:
    """The likeliest end, preferring one that uses everything. Raises Mistake if none is true."""
    replayer = _Replayer(hand, target, limit)
    positions = [_start(hand)]
    above = None
    for line in lines:
        positions = replayer.line(line, positions, above)
        above = line
    return next((position for position in positions if len(position.operands) == 1), positions[0])


@lru_cache(maxsize=256)
def _start(hand: Hand) -> Position:
    return Position(tuple(Operand(card, Tree(card)) for card in hand), ())


class _Replayer(NamedTuple):
    hand: Hand
    target: int
    limit: WorkLimit

    def line(self, line: Line, before: list[Position], above: Line | None) -> list[Position]:
        """Every position that the line can lead to, likeliest first.

        One side does the work. Sides before it announce its value (15 = 8+7). Each side after it
        says the same more simply (= 12×2 = 24) or runs on from it (= 15+10).
        """
        first = line[0].term
        positions = self._work(first, before) + (before if above and _echoes(first, above) else [])
        announcing = True
        for place, side in enumerate(line[1:], start=1):
            term, previous = side.term, line[place - 1].term
            announcing = announcing and term.value == first.value
            onward = list(positions) if _restates(term, previous) else []
            onward += self._run_on(term, positions)
            if announcing:
                onward += self._work(term, before)
            if positions and not onward:
                raise self._broken_chain(line[place - 1], side, positions[0])
            if not onward and not announcing:
                raise self._unfounded(line[: place + 1], before[0])
            positions = onward
        if not positions:
            raise self._unfounded(line, before[0])
        return positions

    def _work(self, term: Term, positions: list[Position]) -> list[Position]:
        self.limit.spend(len(positions))
        if term.is_lone:
            return []
        return [
            Position((Operand(term.value, tree), *rest.operands), rest.steps)
            for position in positions
            for tree, rest in self._sources(term, position, whole_side=True)
        ]

    def _run_on(self, term: Term, positions: list[Position]) -> list[Position]:
        """The positions in which the term does more work, using up the newest result."""
        return [
            after
            for position in positions
            for after in self._work(term, [position])
            if len(after.steps) > len(position.steps)
            and all(operand is not position.operands[0] for operand in after.operands)
        ]

    def _sources(
        self, term: Term, position: Position, *, whole_side: bool = False
    ) -> Iterator[tuple[Tree, Position]]:
        """Each way to make the term: its tree, and the position without what that uses."""
        self.limit.spend(1)
        named = _take(term, position)
        # In 3 − (8/3) the fraction is most likely a result. 8 ÷ 3 alone is most likely a step.
        if named and term.is_value and not whole_side:
            yield named
            named = None
        if term.step:
            left, right = term.parts
            for on_left, rest in self._sources(left, position):
                for on_right, last in self._sources(right, rest):
                    tree = joined(on_left, term.step, on_right)
                    yield tree, Position(last.operands, (*last.steps, term.step))
        elif term.parts:
            yield from self._sources(term.parts[0], position)
        if named:
            yield named

    def _broken_chain(self, made: Side, said: Side, position: Position) -> Mistake:
        start = said.term
        while start.parts and start.value != made.term.value:
            start = start.parts[0]
        if start.value == made.term.value and not said.term.is_value:
            return self._unfounded((said,), position)
        finished = len(position.operands) == 1
        return false_step(made, said, self.hand, position.steps, self.target if finished else None)

    def _unfounded(self, line: Line, position: Position) -> Mistake:
        """Why no side of the line could do the work."""
        side = next((side for side in line if not side.term.is_lone), line[0])
        worked = self._work(side.term, [position])
        if worked or side.term.is_lone:  # The announcement was false: 16 = 8+7.
            position = worked[0] if worked else position
            finished = len(position.operands) == 1
            said = line[0] if worked else line[-1]
            return false_step(
                side, said, self.hand, position.steps, self.target if finished else None
            )
        return not_in_play(_first_lacking(side.term, position), side, self.hand, position.steps)


def _take(term: Term, position: Position) -> tuple[Tree, Position] | None:
    """Takes out of the position the one value that the term names, if it names one.

    Equal values are as good as each other, so a number that is both a card and a result needs
    no search. It takes the newest result, as someone working on from it would, which leaves the
    card to be reported as unused.
    """
    for place, operand in enumerate(position.operands):
        if term.parts and operand.is_card:
            break  # Results come first, and 6÷2 is not a way to write the card 3.
        if term.value == operand.value and (term.is_value or _made_of(term, operand.tree)):
            return operand.tree, Position(
                position.operands[:place] + position.operands[place + 1 :], position.steps
            )
    return None


def _made_of(term: Term, tree: Tree) -> bool:
    """After 8+7=15, the 8+7 in 8+7+10 may stand for that result."""
    return sorted(term.numbers) == sorted(tree.cards)


def _first_lacking(term: Term, position: Position) -> Fraction:
    waiting = [term]
    while waiting:
        term = waiting.pop()
        if taken := _take(term, position):
            position = taken[1]
        elif term.parts:
            waiting += reversed(term.parts)
        else:
            break
    return term.value


def _echoes(term: Term, above: Line) -> bool:
    """Whether a line may only simplify a sum that had no result, or say the same step again."""
    first, last = above[0].term, above[-1].term
    if not last.is_value:
        return _restates(term, last)
    # A second 24×1 is no echo: it claims another card.
    same = term.value == first.value and sorted(term.numbers) == sorted(first.numbers)
    return same and len(term.numbers) == 2 and term.value not in term.numbers


def _restates(term: Term, previous: Term) -> bool:
    """Whether the term may only repeat the value. In 3×8 = 24×1, the 1 has to be a card."""
    if term.value != previous.value:
        return False
    runs_on = term.numbers[0] == previous.value and not term.is_value
    return not runs_on or len(term.numbers) < len(previous.numbers)
