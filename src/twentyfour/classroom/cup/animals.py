"""The animals that make up the numbers on one screen. Each has a negative number."""

from random import Random
from typing import get_args

from twentyfour.game.computer.levels import LEVELS
from twentyfour.game.occupants import Level

_LEVELS: tuple[Level, ...] = get_args(Level)
# Assumed: about as many as two people finish in three minutes, and odd, so that one wins.
_ROUNDS = 7


def number_of(level: Level) -> int:
    return -1 - _LEVELS.index(level)


def level_of(player: int) -> Level | None:
    """None for a person."""
    return _LEVELS[-1 - player] if player < 0 else None


def slowness_of(animal: int) -> float:
    return LEVELS[_LEVELS[-1 - animal]].slowness


def race(one: int, other: int, even: bool, rng: Random) -> int:
    """Nobody waits while two animals play: their times are drawn. Returns the first one's lead."""

    def time_of(animal: int) -> float:
        strength = LEVELS[_LEVELS[-1 - animal]]
        return (1 if even else strength.slowness) * rng.lognormvariate(0, strength.spread)

    return sum(1 if time_of(one) < time_of(other) else -1 for _ in range(_ROUNDS))
