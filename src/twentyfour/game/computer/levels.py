"""How well each level of computer plays. See docs/programmers/simulations.md."""

from typing import NamedTuple

from twentyfour.game.occupants import Level
from twentyfour.game.options import Options

# The standard deviation of the logarithm of one person's time on one hand. Assumed.
SPREAD = 0.55


class Strength(NamedTuple):
    # Time to find an answer, as a multiple of a practised player's.
    slowness: float
    # Time to write one step. Three must fit the quick pace, and one its idle limit.
    step_ms: int
    # About how long it looks before it says stuck.
    patience_ms: int
    # The share of deals on which it has a wrong idea. It may still find a right one sooner.
    slips: float
    fractions: bool
    spread: float = SPREAD


LEVELS: dict[Level, Strength] = {
    "beginner": Strength(4.5, 1_700, 35_000, slips=0.2, fractions=False),
    "learner": Strength(3.0, 1_500, 30_000, slips=0.12, fractions=False),
    "regular": Strength(2.0, 1_300, 26_000, slips=0.07, fractions=True),
    "sharp": Strength(1.35, 1_100, 23_000, slips=0.04, fractions=True),
    "champion": Strength(0.9, 900, 20_000, slips=0.02, fractions=True),
}
# A newcomer's first game should be likelier won than lost.
_FIRST_GAME_SLOWNESS = 5.5


def strength_in(options: Options) -> Strength:
    """The beginner takes its time in a timed game with gentle deals."""
    assert options.computer
    strength = LEVELS[options.computer.level]
    if options.computer.level == "beginner" and options.minutes and options.gentle:
        return strength._replace(slowness=_FIRST_GAME_SLOWNESS)
    return strength
