"""The paces that a game begins with, and the head start and pace that keep it close.

Keep it close aims to make the next round even. Only in a timed game does it also lean toward the
player who is behind: with no limit, pulling the piles back to level would keep a game from ending.
"""

from msgspec.structs import replace

from twentyfour.game.gentle import Gentle
from twentyfour.game.handicap.estimate import updated
from twentyfour.game.handicap.even import EVEN_MOVE, deals_for, even_lead
from twentyfour.game.handicap.lead import fair_lead
from twentyfour.game.handicap.pace import pace_for
from twentyfour.game.options import LONGEST_HEAD_START, Handicap, Options, Pace
from twentyfour.game.seats import BySeat, both, by_seat
from twentyfour.game.speed import Speed
from twentyfour.game.state import State

# With fewer, luck is mistaken for a difference in speed, and games between equals last too long.
ROUNDS_REMEMBERED = 24
# The most that a head start changes from one round to the next, in seconds.
LARGEST_MOVE = 6
# In a timed game, what each round behind adds to a player's chance, and the most that they can.
_LEAN, _MOST_LEAN = 0.1, 0.4
# In a timed game, seconds of head start beyond these count half as much again.
_SLOW_PAIRS_LEAD = 14

# A practised player who waits this many seconds has had time to think, and gets the quick pace.
_LONG_WAIT = 10
_PRACTISED = 1.3


def opening_handicap(options: Options, speeds: BySeat[Speed]) -> Handicap:
    """Known speeds set the paces and the first head start, unless the players chose their own."""
    gentle = options.gentle or (deals_for(speeds) if options.even else None)
    paces = _paces(options, speeds, gentle)
    chosen = replace(options.handicap, pace=paces, gentle=gentle if options.even else None)
    theirs = chosen.lead and options.child is None
    if theirs or not options.keep_close or not all(speed.is_known for speed in speeds):
        return chosen
    lead = even_lead(speeds, gentle) if options.even else fair_lead(speeds, gentle)
    return _with_lead(chosen, _only_for_the_child(lead, options))


def rematch_handicap(state: State) -> Handicap:
    """Paces and deals that follow speed are updated between games, and never during one."""
    if state.options.even:
        return opening_handicap(state.options, speeds_now(state))
    if not any(state.options.pace_by_speed):
        return state.handicap
    return replace(state.handicap, pace=_paces(state.options, speeds_now(state), state.gentle))


def speeds_now(state: State) -> BySeat[Speed]:
    return by_seat(lambda seat: _speed_now(state, seat))


def next_handicap(state: State) -> Handicap:
    """For the state just after a verdict."""
    options, last = state.options, state.recent[-1]
    speeds = speeds_now(state)
    behind = state.tallies[0].behind if options.minutes else 0
    was = last.handicap.lead
    if options.even:
        wanted, move = even_lead(speeds, state.gentle, behind), EVEN_MOVE
    else:
        wanted, move = _close_lead(options, speeds, behind, was), LARGEST_MOVE
    # Whatever the estimate says, losing a round must never make the next one harder.
    least, most = (was, was + move) if last.winner == 1 else (was - move, was)
    lead = _only_for_the_child(min(max(wanted, least), most), options)
    waiting = 1 if lead > 0 else 0
    pace = by_seat(
        lambda seat: (state if options.pace_by_speed[seat] else options).handicap.pace[seat]
    )
    practised = speeds[waiting].is_known and speeds[waiting].slowness <= _PRACTISED
    # A gentler pace than the standard was chosen for a reason, and is left alone.
    if practised and abs(lead) >= _LONG_WAIT and pace[waiting] == "standard":
        pace = pace.with_seat(waiting, "quick")
    return _with_lead(replace(state.handicap, pace=pace), lead)


def _close_lead(options: Options, speeds: BySeat[Speed], behind: int, was: int) -> int:
    chance = 0.5 + min(max(_LEAN * behind, -_MOST_LEAN), _MOST_LEAN)
    wanted = fair_lead(speeds, options.gentle, chance)
    if options.minutes:
        wanted = _stretched(wanted)
    # A head start does not shrink while its player is still behind.
    if was * behind > 0:
        return max(wanted, was) if was > 0 else min(wanted, was)
    return wanted


def _paces(options: Options, speeds: BySeat[Speed], gentle: Gentle | None) -> BySeat[Pace]:
    def pace(seat: int) -> Pace:
        follows = options.pace_by_speed[seat] and speeds[seat].is_known
        return pace_for(speeds[seat], gentle) if follows else options.pace[seat]

    # The computer has no speed on record, so it gets the same pace as its opponent.
    follows = options.computer and options.pace_by_speed[options.humans[0]]
    return both(pace(options.humans[0])) if follows else by_seat(pace)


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


def _with_lead(handicap: Handicap, lead: int) -> Handicap:
    seconds = BySeat(lead, -lead).map(lambda each: min(max(0, each), LONGEST_HEAD_START))
    return replace(handicap, head_start=seconds)
