"""The head start that gives a player a wanted chance of slapping first."""

from bisect import bisect_left
from math import log
from statistics import NormalDist, fmean

from twentyfour.game.gentle import Gentle
from twentyfour.game.handicap.estimate import LUCK
from twentyfour.game.options import LONGEST_HEAD_START
from twentyfour.game.seats import BySeat
from twentyfour.game.speed import Speed

_EVEN_SPREAD_OF_LUCK = [LUCK.inv_cdf((slot + 0.5) / 15) for slot in range(15)]
# The logarithm of the milliseconds that a practised player thinks after the first glance, over
# a sample of the deals that each setting lets through.
_DEALS: dict[Gentle | None, NormalDist] = {
    "sums": NormalDist(log(4_250), 0.27),
    "easy": NormalDist(log(2_650), 0.22),
    "medium": NormalDist(log(3_400), 0.28),
    "tricky": NormalDist(log(4_100), 0.35),
}
_ANY_DEALS = NormalDist(log(5_000), 0.5)


def fair_lead(
    speeds: BySeat[Speed],
    gentle: Gentle | None,
    chance: float = 0.5,
    near_enough: float = 0.15,
    slack_ms: int = 0,
) -> int:
    """The shortest head start that gives seat 0 this chance of slapping first: seat 0's own, or
    negative for seat 1's. It is 0 if the chance is near enough already, and may fall short
    by `slack_ms`."""
    first, second = (speed.slowness for speed in speeds)
    deals = _DEALS.get(gentle, _ANY_DEALS)

    def needed(helped: float, waiting: float, wanted: float) -> int:
        def chance_with(seconds: int) -> float:
            # The second spent on the first glance is ignored: the other hand's delay cancels it.
            return _chance(helped, waiting, seconds * 1000 + slack_ms, deals)

        if chance_with(0) > wanted - near_enough:
            return 0
        return bisect_left(range(LONGEST_HEAD_START), wanted, key=chance_with)

    return needed(first, second, chance) or -needed(second, first, 1 - chance)


def best_chance(speeds: BySeat[Speed], gentle: Gentle | None) -> float:
    """The slower player's, with the longest head start."""
    quicker, slower = sorted(speed.slowness for speed in speeds)
    return _chance(slower, quicker, LONGEST_HEAD_START * 1000, _DEALS.get(gentle, _ANY_DEALS))


def _chance(helped: float, waiting: float, sheltered_ms: int, deals: NormalDist) -> float:
    """That the helped player slaps first, given this long to think with nobody racing them."""

    def loses(luck: float) -> float:
        outrun = LUCK.cdf(log(helped / waiting) + luck)
        sheltered = deals.cdf(log(sheltered_ms / helped) - luck) if sheltered_ms > 0 else 0
        return outrun * (1 - sheltered)

    return 1 - fmean(map(loses, _EVEN_SPREAD_OF_LUCK))
