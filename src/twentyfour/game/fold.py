"""Events into state. Live play and loading both come through here, and nothing is judged."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from typing import assert_never

from msgspec.structs import replace

from twentyfour.game import events as e
from twentyfour.game.handicap.adjust import ROUNDS_REMEMBERED
from twentyfour.game.seats import by_seat, other
from twentyfour.game.speed import Speed
from twentyfour.game.state import NOBODY_STUCK, FirstSlap, Result, State, face_up
from twentyfour.game.tally import Find, Tally

# Only 57 hands are sums, and short piles would bring the same few round and round.
SUMS_REMEMBERED = 20


def replay(events: Sequence[e.Event]) -> State:
    """The state after a match's whole log."""
    if not events or not isinstance(opened := events[0], e.Opened):
        raise ValueError("a match log must begin with its options")
    return reduce(fold, events[1:], State(opened.options, opened.options.handicap))


def states_through(state: State, events: Sequence[e.Event]) -> list[State]:
    """The state before each event, and last the state after them all."""
    return list(accumulate(events, fold, initial=state))


def fold(state: State, event: e.Event) -> State:
    match event:
        case e.Dealt():
            return _dealt(state, event)
        case e.Slapped(seat, reaction_ms):
            slap = FirstSlap(seat, reaction_ms)
            return replace(state, phase="answering", slap=slap, thought_ms=reaction_ms)
        case e.Judged():
            return _judged(state, event)
        case e.SlappedSecond(reaction_ms):
            assert state.slap
            margin_ms = reaction_ms - state.slap.reaction_ms
            return replace(state, slap=replace(state.slap, margin_ms=margin_ms))
        case e.Hinted(seat, idea):
            helped = replace(state.tallies[seat], helped=True)
            tallies = state.tallies.with_seat(seat, helped)
            return replace(
                state, hints_given=state.hints_given + 1, hint_idea=idea, tallies=tallies
            )
        case e.SaidStuck(seat, place):
            return replace(state, stuck=state.stuck.with_seat(seat, place))
        case e.Swapped():
            return _swapped(state, event)
        case e.Reshuffled(layout):
            assert state.result
            result = replace(state.result, reshuffled=True)
            return replace(state, layout=layout, swaps=0, result=result)
        case e.Redealt():
            return _redealt(state, event)
        case e.CutOff(seat):
            return replace(state, cut_off=seat)
        case e.HeadStartSpent(thought_ms):
            return replace(state, thought_ms=thought_ms)
        case e.Rearranged(layout):
            return replace(state, layout=layout)
        case e.Adjusted(handicap):
            return replace(state, handicap=handicap)
        case e.Paused():
            return replace(state, phase="paused", pause=event, thought_ms=event.thought_ms)
        case e.Resumed():
            return replace(state, phase="thinking", pause=None)
        case e.Clocked(played_ms):
            return replace(state, played_ms=played_ms)
        case e.Ended():
            return _ended(state, event)
        case e.Began():
            return _began(state, event)
        case e.Joined(seat, name, speed):
            speeds = state.speeds.with_seat(seat, speed or Speed())
            return replace(state, names=state.names.with_seat(seat, name), speeds=speeds)
        case e.Opened():
            raise ValueError("a match is opened only once")
        case _:
            assert_never(event)


def _began(state: State, event: e.Began) -> State:
    # The players, the games won and their speeds carry over. So does the deal's number, so
    # that a late command from the last game cannot be taken for one in this game.
    return State(
        state.options,
        state.handicap,
        state.names,
        layout=event.layout,
        game=state.game + 1,
        deal=state.deal,
        games_won=state.games_won,
        speeds=state.speeds,
        recent=state.recent,
        seen=state.seen,
    )


def _dealt(state: State, event: e.Dealt) -> State:
    deal = state.deal + 1
    swapped = state.result is not None and state.result.outcome == "swapped"
    same_round = swapped or state.unheard is not None
    laid = zip(state.layout.table, state.laid, strict=True)
    layout = state.layout.lay(event.table)
    return replace(
        state,
        phase="thinking",
        layout=layout,
        seen=(*state.seen, layout.hand)[-SUMS_REMEMBERED:] if state.gentle == "sums" else (),
        deal=deal,
        round=state.round if same_round else state.round + 1,
        laid=tuple([since if card else deal for card, since in laid]),
        slap=None,
        hints_given=0,
        hint_idea=None,
        result=None,
        pause=None,
        thought_ms=0,
        unheard=None,
        cut_off=None,
    )


def _judged(state: State, event: e.Judged) -> State:
    winner = other(event.loser)
    cards = face_up(state.layout.table)
    # A broken link says nothing of how evenly the two play.
    past = (state.past_round(winner),) if state.cut_off is None else ()
    return replace(
        state,
        phase="result",
        layout=state.layout.collect(event.loser, event.collected),
        swaps=0,
        stuck=NOBODY_STUCK,
        result=Result(
            event.outcome,
            cards,
            event.solution,
            event.solution_steps,
            winner,
            event.text,
            event.why,
            event.steps,
        ),
        tallies=by_seat(lambda seat: _tally(state, event, seat)),
        recent=(state.recent + past)[-ROUNDS_REMEMBERED:] if state.options.goes_by_speed else (),
    )


def _tally(state: State, event: e.Judged, seat: int) -> Tally:
    assert state.slap
    won = seat != event.loser
    found = won and event.outcome == "correct"
    find = Find(state.slap.reaction_ms, state.layout.hand) if found else None
    return state.tallies[seat].after_round(won, find, state.handicap.head_start[seat] > 0)


def _swapped(state: State, event: e.Swapped) -> State:
    cards = face_up(state.layout.table)
    return replace(
        state,
        phase="result",
        layout=state.layout.take_back(event.places),
        swaps=state.swaps + 1,
        stuck=NOBODY_STUCK,
        result=Result(
            "swapped", cards, event.solution, event.solution_steps, taken_back=event.places
        ),
    )


def _redealt(state: State, event: e.Redealt) -> State:
    used = state.redeals[event.seat] + (0 if event.excused else 1)
    return replace(
        state,
        layout=event.layout,
        swaps=0,
        stuck=NOBODY_STUCK,
        unheard=event.seat,
        redeals=state.redeals.with_seat(event.seat, used),
    )


def _ended(state: State, event: e.Ended) -> State:
    return replace(
        state,
        phase="over",
        layout=state.layout.take_back(range(4)),
        stuck=NOBODY_STUCK,
        pause=None,
        unheard=None,
        winner=event.winner,
        resigned=event.resigned,
        on_time=event.on_time,
        games_won=state.games_won.with_seat(event.winner, state.games_won[event.winner] + 1),
    )
