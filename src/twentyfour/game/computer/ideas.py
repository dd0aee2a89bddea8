"""What a player sees in four cards, rightly or wrongly, and how long that takes."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from twentyfour.arithmetic.difficulty.model import difficulty
from twentyfour.arithmetic.hand import TARGET
from twentyfour.arithmetic.solver.solve import solve
from twentyfour.game.computer.levels import Strength
from twentyfour.game.gentle import Gentle, way_to_show

# The difficulty model's times run to the end of the answer, but a slap comes before the writing.
_WRITING_MS = 2_500
# Nobody takes in four cards and moves a hand quicker than this.
GLANCE_MS = 1_000
# A practised player's time to the slap, on a middling deal.
USUAL_MS = 6_000

# What people mistake for 24: a neighbour in the times tables, or a sum that is one or two out.
_NEAR_MISSES = {21: "×", 22: "+−", 23: "+−", 25: "+−×", 26: "+−", 27: "×", 28: "×"}
# Nobody slips in a step with a smaller number than this.
_LEAST_MISCOUNTED = 3


class Idea(NamedTuple):
    after_ms: int
    lines: tuple[str, ...]


def practised_ms(hand: Sequence[int]) -> int | None:
    """How long a practised player looks before slapping; None if there is no solution."""
    rating = difficulty(hand)
    return round(rating.seconds * 1000) - _WRITING_MS if rating else None


def first_idea(
    hand: Sequence[int], strength: Strength, rng: Random, gentle: Gentle | None = None
) -> Idea | None:
    """The first answer that this player will believe in, given all the time that it needs."""
    ideas = []
    if (hand_ms := practised_ms(hand)) is not None:
        way = way_to_show(gentle, tuple(sorted(hand)))
        if way and (strength.fractions or not way.needs_fractions):
            ideas.append(Idea(_time_taken(hand_ms, strength, rng), way.steps))
    # A wrong idea takes no account of whether there is a right one, so it gives nothing away.
    if rng.random() < strength.slips and (slips := near_misses(hand, gentle)):
        ideas.append(Idea(_time_taken(USUAL_MS, strength, rng), rng.choice(slips)))
    return min(ideas, default=None)


def near_misses(hand: Sequence[int], gentle: Gentle | None = None) -> list[tuple[str, ...]]:
    """Workings in whole numbers that are true until the last step, which claims 24."""
    workings = []
    for total, operators in _NEAR_MISSES.items():
        for solution in solve(hand, total):
            *earlier, last = solution.steps
            tempting = (
                last.operator in operators and min(last.left, last.right) >= _LEAST_MISCOUNTED
            )
            suits = gentle != "sums" or all(step.operator in "+−" for step in solution.steps)
            if tempting and suits and not solution.needs_fractions:
                claim = f"{last.left} {last.operator} {last.right} = {TARGET}"
                workings.append((*map(str, earlier), claim))
    return workings


def _time_taken(hand_ms: int, strength: Strength, rng: Random) -> int:
    luck = rng.lognormvariate(0, strength.spread)
    return GLANCE_MS + round((hand_ms - GLANCE_MS) * strength.slowness * luck)
