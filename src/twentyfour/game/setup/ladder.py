"""Stars for beating each opponent, and whom to play next. Nothing is ever locked."""

from collections.abc import Sequence
from itertools import takewhile
from math import log

from msgspec import Struct

from twentyfour.base.text import t
from twentyfour.game.computer.levels import LEVELS
from twentyfour.game.occupants import Level
from twentyfour.game.speed import Speed

# What earns each star, in order.
STAR_RULES = (
    t("Win a game."),
    t("Win with no hint and no head start."),
    t("Win unaided, with ordinary deals."),
)
# A loss by this many rounds is a heavy one.
HEAVY_LOSS = 3
# Sums are offered after this many losses running to the beginner, or after two heavy ones.
LOSSES_BEFORE_SUMS = 3

_RUNGS = list(LEVELS)


class PastGame(Struct, frozen=True):
    """A finished game against the computer."""

    level: Level
    # 0 for a loss.
    stars: int
    # The rounds that the player lost, less those that they won.
    behind: int
    sums: bool = False


def level_for(speed: Speed) -> Level:
    """The level nearest in speed. An unsure estimate counts as slower: strangers start low."""
    cautious = log(speed.slowness) + speed.doubt
    return min(_RUNGS, key=lambda level: abs(log(LEVELS[level].slowness) - cautious))


def suggest(speed: Speed, games: Sequence[PastGame]) -> Level:
    """`games` are the player's latest, oldest first. The suggestion moves one level at a time."""
    if not games:
        return level_for(speed)
    last, last_two = games[-1], games[-2:]
    if last.sums:
        return last.level
    rung = _RUNGS.index(last.level)
    if len(last_two) == 2 and all(map(_was_heavy_loss, last_two)):
        gentlest = min(_RUNGS.index(game.level) for game in last_two)
        return _RUNGS[max(0, min(gentlest, rung - 1))]
    won_twice = len(last_two) == 2 and all(
        game.stars and game.level == last.level and not game.sums for game in last_two
    )
    if won_twice or (last.stars and _RUNGS.index(level_for(speed)) > rung):
        return _RUNGS[min(rung + 1, len(_RUNGS) - 1)]
    return last.level


def offers_sums(games: Sequence[PastGame]) -> bool:
    """To a player who keeps losing to the beginner, and then until they win two of them running."""
    latest = list(takewhile(lambda game: game.level == "beginner", reversed(games)))
    if latest and latest[0].sums:
        return sum(game.sums and game.stars > 0 for game in latest[:2]) < 2
    losses = list(takewhile(lambda game: not game.stars, latest))
    return len(losses) >= LOSSES_BEFORE_SUMS or sum(map(_was_heavy_loss, losses)) >= 2


def _was_heavy_loss(game: PastGame) -> bool:
    return not game.stars and game.behind >= HEAVY_LOSS
