"""Make it even: the deals and head start that give each of two players half the games.

`benchmarks/even_games.py` checks the figures.
"""

from twentyfour.game.gentle import Gentle
from twentyfour.game.handicap.lead import best_chance, fair_lead
from twentyfour.game.seats import BySeat
from twentyfour.game.speed import Speed

# The most that a head start changes from one round to the next, in seconds.
EVEN_MOVE = 10
# What each round behind adds to a player's chance, and the most that they can. A strong lean
# keeps a small error in the speeds from growing into a large one in games won.
_LEAN, _MOST_LEAN = 0.2, 0.35
# Near the longest head start, too short a one costs the slower player more than too long a one
# gains them. So they get up to this share of the lean that there is no room for.
_NEAR_THE_LIMIT = 0.2
# Speed says who will slap first, and not who will then slip. A player slow enough for easy deals
# is likely to be a child, who slips more, and gets at least this.
_FOR_SLIPS = 0.03
_NEAR_ENOUGH = 0.03
# This rounds a head start to the nearest second. Between quick players, one is worth ten points.
_SLACK_MS = 500
# The least slowness for each kind of deal. The longest head start must cover most of its hands.
_DEALS_FROM: dict[Gentle, float] = {"easy": 3.5, "medium": 2.0, "tricky": 0}


def deals_for(speeds: BySeat[Speed]) -> Gentle:
    """To suit the slower player. A stranger may be a child."""
    if not all(speed.is_known for speed in speeds):
        return "easy"
    slowest = max(speed.slowness for speed in speeds)
    return next(gentle for gentle, least in _DEALS_FROM.items() if slowest >= least)


def even_lead(speeds: BySeat[Speed], gentle: Gentle | None, behind: int = 0) -> int:
    """Seat 0's head start, or negative for seat 1's, when seat 0 is this many rounds behind."""
    # The lean is no more against the slower player than it can be for them.
    most = min(max(0, best_chance(speeds, gentle) - 0.5), _MOST_LEAN)
    first, second = (speed.slowness for speed in speeds)
    slowest = max(first, second)
    for_slips = _FOR_SLIPS if slowest >= _DEALS_FROM["easy"] else 0
    extra = max(for_slips, _NEAR_THE_LIMIT * (_MOST_LEAN - most)) * (first - second) / slowest
    chance = 0.5 + extra + min(max(_LEAN * behind, -most), most)
    return fair_lead(speeds, gentle, chance, _NEAR_ENOUGH, _SLACK_MS)
