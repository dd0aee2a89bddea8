"""The paces that a game begins with, and the head start and pace that keep it close.

Keep it close aims to make the next round even. Only in a timed game does it also lean toward the
player who is behind: with no limit, pulling the piles back to level would keep a game from ending.
"""

from bisect import bisect_left
from math import log
from statistics import NormalDist, fmean

from msgspec.structs import replace

from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.game.handicap.estimate import LUCK, updated
from twentyfour.game.handicap.pace import pace_for
from twentyfour.game.options import LONGEST_HEAD_START, Handicap, Options, Pace
from twentyfour.game.seats import BySeat, both, by_seat
from twentyfour.game.speed import Speed
from twentyfour.game.state import State

# With fewer, luck is mistaken for a difference in speed, and games between equals last too long.
ROUNDS_REMEMBERED = 24
# The most that a head start changes from one round to the next, in seconds.
LARGEST_MOVE = 6
# No head start is given to a player whose chance is already this near to the one wanted.
_NEAR_ENOUGH = 0.15
# In a timed game, what each round behind adds to a player's chance, and the most that they can.
_LEAN, _MOST_LEAN = 0.1, 0.4
# In a timed game, seconds of head start beyond these count half as much again.
_SLOW_PAIRS_LEAD = 14

_EVEN_SPREAD_OF_LUCK = [LUCK.inv_cdf((slot + 0.5) / 15) for slot in range(15)]
# The logarithm of the milliseconds that a practised player thinks after the first glance, over
# a sample of the deals that each setting lets through.
_DEALS: dict[Tier | None, NormalDist] = {
    "easy": NormalDist(log(2_650), 0.22),
    "medium": NormalDist(log(3_400), 0.28),
    "tricky": NormalDist(log(4_100), 0.35),
}
_ANY_DEALS = NormalDist(log(5_000), 0.5)

# A practised player who waits this many seconds has had time to think, and gets the quick pace.
_LONG_WAIT = 10
_PRACTISED = 1.3


def opening_handicap(options: Options, speeds: BySeat[Speed]) -> Handicap:
    """Known speeds set the paces and the first head start, unless the players chose their own."""
    chosen = replace(options.handicap, pace=_paces(options, speeds))
    theirs = chosen.lead and options.child is None
    if theirs or not options.keep_close or not all(speed.is_known for speed in speeds):
        return chosen
    return _handicap(chosen.pace, _only_for_the_child(fair_lead(speeds, options.gentle), options))


def rematch_handicap(state: State) -> Handicap:
    """Paces that follow speed are updated between games, and never during one."""
    if not any(state.options.pace_by_speed):
        return state.handicap
    return replace(state.handicap, pace=_paces(state.options, speeds_now(state)))


def speeds_now(state: State) -> BySeat[Speed]:
    return by_seat(lambda seat: _speed_now(state, seat))


def next_handicap(state: State) -> Handicap:
    """For the state just after a verdict."""
    options, last = state.options, state.recent[-1]
    speeds = speeds_now(state)
    behind = state.tallies[0].behind if options.minutes else 0
    chance = 0.5 + min(max(_LEAN * behind, -_MOST_LEAN), _MOST_LEAN)
    wanted = fair_lead(speeds, options.gentle, chance)
    if options.minutes:
        wanted = _stretched(wanted)
    # Whatever the estimate says, losing a round must never make the next one harder.
    was = last.handicap.lead
    least, most = (was, was + LARGEST_MOVE) if last.winner == 1 else (was - LARGEST_MOVE, was)
    # Nor does a head start shrink while its player is still behind.
    if was * behind > 0:
        wanted = max(wanted, was) if was > 0 else min(wanted, was)
    lead = _only_for_the_child(min(max(wanted, least), most), options)
    waiting = 1 if lead > 0 else 0
    pace = by_seat(
        lambda seat: (state if options.pace_by_speed[seat] else options).handicap.pace[seat]
    )
    practised = speeds[waiting].is_known and speeds[waiting].slowness <= _PRACTISED
    # A gentler pace than the standard was chosen for a reason, and is left alone.
    if practised and abs(lead) >= _LONG_WAIT and pace[waiting] == "standard":
        pace = pace.with_seat(waiting, "quick")
    return _handicap(pace, lead)


def fair_lead(speeds: BySeat[Speed], gentle: Tier | None, chance: float = 0.5) -> int:
    """The shortest head start that gives seat 0 this chance of slapping first: seat 0's own, or
    negative for seat 1's."""
    first, second = (speed.slowness for speed in speeds)
    deals = _DEALS.get(gentle, _ANY_DEALS)

    def needed(helped: float, waiting: float, wanted: float) -> int:
        def chance_with(seconds: int) -> float:
            # The second spent on the first glance is ignored: the other hand's delay cancels it.
            return _chance(helped, waiting, seconds * 1000, deals)

        if chance_with(0) > wanted - _NEAR_ENOUGH:
            return 0
        return bisect_left(range(LONGEST_HEAD_START), wanted, key=chance_with)

    return needed(first, second, chance) or -needed(second, first, 1 - chance)


def _paces(options: Options, speeds: BySeat[Speed]) -> BySeat[Pace]:
    def pace(seat: int) -> Pace:
        follows = options.pace_by_speed[seat] and speeds[seat].is_known
        return pace_for(speeds[seat], options.gentle) if follows else options.pace[seat]

    # The computer has no speed on record, so it gets the same pace as its opponent.
    follows = options.computer and options.pace_by_speed[options.humans[0]]
    return both(pace(options.humans[0])) if follows else by_seat(pace)


def _chance(helped: float, waiting: float, sheltered_ms: int, deals: NormalDist) -> float:
    """That the helped player slaps first, given this long to think with nobody racing them."""

    def loses(luck: float) -> float:
        outrun = LUCK.cdf(log(helped / waiting) + luck)
        sheltered = deals.cdf(log(sheltered_ms / helped) - luck) if sheltered_ms > 0 else 0
        return outrun * (1 - sheltered)

    return 1 - fmean(map(loses, _EVEN_SPREAD_OF_LUCK))


def _stretched(lead: int) -> int:
    """Lengthen a long head start: a slow pair plays too few rounds to recover from a bad start."""
    more = max(0, abs(lead) - _SLOW_PAIRS_LEAD) // 2
    return lead + more if lead > 0 else lead - more


def _speed_now(state: State, seat: int) -> Speed:
    speed = state.speeds[seat]
    for past in state.recent:
        speed = updated(speed, past, seat)
    return speed


def _only_for_the_child(lead: int, options: Options) -> int:
    """If the players named a child or gave one a head start, the other never gets one."""
    side = options.handicap.lead if options.child is None else (1, -1)[options.child]
    return 0 if lead * side < 0 else lead


def _handicap(pace: BySeat[Pace], lead: int) -> Handicap:
    return Handicap(pace, BySeat(lead, -lead).map(lambda s: min(max(0, s), LONGEST_HEAD_START)))
