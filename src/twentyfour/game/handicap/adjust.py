"""Keep it close: the head start and pace for the next round.

It aims to make the next round even, not to pay back rounds that were lost. Wins and losses do
not add up, so nothing pulls the piles back to level, and games end.
"""

from bisect import bisect_left
from collections.abc import Sequence
from math import log
from statistics import NormalDist, fmean, geometric_mean

from twentyfour.game.computer.ideas import USUAL_MS, practised_ms
from twentyfour.game.handicap.speed import LUCK, slowness
from twentyfour.game.options import LONGEST_HEAD_START, Handicap
from twentyfour.game.seats import BySeat, by_seat
from twentyfour.game.state import PastRound

# With fewer, luck passes for a difference in speed, and long games between equals drag.
ROUNDS_REMEMBERED = 24
# The head start that the players chose fades out over this many rounds.
_ROUNDS_TO_TAKE_OVER = 4
# They know who needs help, so it takes this many rounds to hand it to the other.
_ROUNDS_TO_CHANGE_SIDES = 8
# Players whose times differ by less than this factor are left alone.
_WELL_MATCHED = 1.5

_EVEN_SPREAD_OF_LUCK = [LUCK.inv_cdf((slot + 0.5) / 15) for slot in range(15)]
# How the logarithm of a practised player's time varies from deal to deal.
_DEALS = NormalDist(0, 0.45)

# A long wait is thinking time too, and a practised player needs no more of it after the slap.
_LONG_WAIT = 10
_PRACTISED = 1.3


def next_handicap(recent: Sequence[PastRound], chosen: Handicap) -> Handicap:
    """Goes by the latest rounds, oldest first, and by what the players chose at the start."""
    slownesses = by_seat(lambda seat: slowness(recent, seat))
    lead = _fair_lead(slownesses, _usual_hand_ms(recent))
    trust = min(1, len(recent) / _ROUNDS_TO_TAKE_OVER)
    if chosen_lead := chosen.lead:
        lead = round(trust * lead + (1 - trust) * chosen_lead)
        if lead * chosen_lead < 0 and len(recent) < _ROUNDS_TO_CHANGE_SIDES:
            lead = 0
    lead = _toward_loser(lead, recent[-1])
    pace, waiting = chosen.pace, 1 if lead > 0 else 0
    practised = trust == 1 and slownesses[waiting] <= _PRACTISED
    # A gentler pace than the standard was chosen for a reason, and is left alone.
    if practised and abs(lead) >= _LONG_WAIT and pace[waiting] == "standard":
        pace = pace.with_seat(waiting, "quick")
    return Handicap(pace, BySeat(max(0, lead), max(0, -lead)))


def _toward_loser(wanted: int, last: PastRound) -> int:
    """Whatever the estimate says, losing a round must never make the next one harder."""
    was = last.handicap.lead
    return max(was, wanted) if last.winner == 1 else min(was, wanted)


def _usual_hand_ms(recent: Sequence[PastRound]) -> float:
    """Gentle deals and face cards move this. Two middling hands steady it while rounds are few."""
    times = [hand_ms for past in recent if (hand_ms := practised_ms(past.hand))]
    return geometric_mean([USUAL_MS, USUAL_MS, *times])


def _fair_lead(slownesses: BySeat[float], hand_ms: float) -> int:
    """The shortest head start that makes a round fair: seat 0's, or negative for seat 1's."""
    quicker, slower = sorted(slownesses)
    if slower / quicker < _WELL_MATCHED:
        return 0
    seconds = bisect_left(
        range(LONGEST_HEAD_START),
        0.5,
        key=lambda seconds: _chance(slower / quicker, seconds * 1000 / (slower * hand_ms)),
    )
    return seconds if slownesses[0] == slower else -seconds


def _chance(times_slower: float, head_start: float) -> float:
    """That the slower player slaps first, with a head start given in their own usual times."""

    def loses(luck: float) -> float:
        outrun = LUCK.cdf(log(times_slower) + luck)
        sheltered = _DEALS.cdf(log(head_start) - luck) if head_start else 0
        return outrun * (1 - sheltered)

    return 1 - fmean(map(loses, _EVEN_SPREAD_OF_LUCK))
