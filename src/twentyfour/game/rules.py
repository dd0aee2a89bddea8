"""The rules: a state and a move give events, or a refusal. Clocks are the match's business."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from twentyfour.arithmetic.answers.check import check, values_left
from twentyfour.arithmetic.solver.explain import explain
from twentyfour.arithmetic.steps import Step, write_value
from twentyfour.base.names import printable, tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.game import dealing
from twentyfour.game import events as e
from twentyfour.game.cards import values
from twentyfour.game.fold import fold
from twentyfour.game.handicap.adjust import next_handicap
from twentyfour.game.layout import PLACES, shuffled
from twentyfour.game.options import FORGIVING_PACES, Options, require_playable
from twentyfour.game.seats import other
from twentyfour.game.state import State

# A second slap further behind than this is no close call, and is not recorded.
CLOSE_CALL_MS = 1_000

_NO_SOLUTION: tuple[str | None, tuple[str, ...]] = None, ()
_FORFEITS: dict[e.RoundEnd, str] = {
    "out_of_time": "Time ran out.",
    "stopped_writing": "The answer stopped for too long.",
    "gave_up": "There was no answer.",
}


def open_match(options: Options, names: Sequence[str], rng: Random) -> list[e.Event]:
    """A new match, with `names` in seat order. A remote friend's seat is left free."""
    require_playable(options)
    first, second = (*map(tidy_name, names), "", "")[:2]
    events: list[e.Event] = [
        e.Opened.choosing(options),
        dealing.new_game(options, rng),
        e.Joined(0, first),
    ]
    if options.opponent != "friend":
        events.append(e.Joined(1, second if options.opponent == "same-screen" else ""))
    return events


def join(state: State, name: str) -> list[e.Event]:
    if state.names[1] is not None:
        raise seat_taken()
    return [e.Joined(1, tidy_name(name))]


def seat_taken() -> Refusal:
    return Refusal("seat_taken", "This game already has two players.")


def play_on(state: State, rng: Random) -> list[e.Event]:
    """Turn over the next cards, or uncover those that a pause covered."""
    if state.layout.gaps:
        return dealing.deal(state, rng)
    return [e.Resumed()]


def require_deal(state: State, deal: int) -> None:
    if deal != state.deal:
        raise Refusal("old_deal", "Those are not the cards on the table.")


def require_may_slap(state: State, seat: int, reaction_ms: int) -> None:
    _require_thinking(state)
    if reaction_ms < state.handicap.wait_ms(seat):
        raise Refusal("head_start", "Not yet: the other player has a head start.")


def require_answering(state: State, seat: int) -> None:
    if state.answering != seat:
        raise Refusal("out_of_turn", "Only the player who slapped first may answer.")


def slap_second(state: State, seat: int, reaction_ms: int) -> list[e.Event]:
    """A slap that lost. It only goes to show how close the call was."""
    first = state.slap
    if (
        first is None
        or first.seat == seat
        or first.margin_ms is not None
        or reaction_ms < state.handicap.wait_ms(seat)
        or reaction_ms - first.reaction_ms > CLOSE_CALL_MS
    ):
        raise already_slapped()
    return [e.SlappedSecond(max(reaction_ms, first.reaction_ms))]


def already_slapped() -> Refusal:
    return Refusal("too_late", "The table has been slapped already.")


def answer(state: State, seat: int, text: str, rng: Random) -> list[e.Event]:
    require_answering(state, seat)
    hand = values(state.layout.showing)
    verdict = check(text, hand)
    if verdict.outcome == "correct":
        return _end_round(state, "correct", text, verdict.message, verdict.steps, rng)
    left = values_left(text, hand)
    if left and len(left) > 1:
        raise Refusal("unfinished", f"Keep going, with {_listed(left)}.")
    if verdict.outcome == "unreadable":
        raise Refusal("unreadable", verdict.message)
    if left and state.handicap.pace[seat] in FORGIVING_PACES:
        raise Refusal("missed", f"{verdict.message} Undo and try again.")
    return _end_round(state, "wrong", text, verdict.message, verdict.steps, rng)


def forfeit(state: State, outcome: e.RoundEnd, working: str, rng: Random) -> list[e.Event]:
    """The slapper loses the round without having answered."""
    steps = check(working, values(state.layout.showing)).steps
    return _end_round(state, outcome, working, _FORFEITS[outcome], steps, rng)


def say_stuck(state: State, seat: int, place: int, rng: Random) -> list[e.Event]:
    _require_thinking(state)
    if place not in PLACES[seat]:
        raise Refusal("not_your_card", "Pick one of your own two cards.")
    if state.stuck[seat] == place:
        return []
    theirs = state.stuck[other(seat)]
    if theirs is None:
        return [e.SaidStuck(seat, place)]
    swapped = e.Swapped((min(place, theirs), max(place, theirs)), *_easiest_solution(state))
    if state.swaps + 1 < dealing.SWAPS_BEFORE_RESHUFFLE:
        return [swapped]
    return [swapped, e.Reshuffled(state.layout.reshuffle(rng))]


def longest_lying(state: State, seat: int) -> int:
    """The place of this seat's card that has been on the table longer."""
    return min(PLACES[seat], key=state.laid.__getitem__)


def pause(state: State, seat: int, away: bool, thought_ms: int) -> list[e.Event]:
    if state.phase == "answering":
        raise Refusal("answer_due", "Nobody can pause while an answer is due.")
    if state.phase in ("waiting", "over"):
        raise Refusal("out_of_turn", "There is no game going on to pause.")
    return [e.Paused(seat, away, thought_ms)]


def resign(state: State, seat: int) -> list[e.Event]:
    if state.phase == "over" or None in state.names:
        raise Refusal("out_of_turn", "There is no game going on to resign.")
    return [e.Ended(other(seat), resigned=True)]


def _require_thinking(state: State) -> None:
    if state.phase == "answering":
        raise already_slapped()
    if state.phase != "thinking":
        raise Refusal("out_of_turn", "Wait for the cards.")


def _end_round(
    state: State, outcome: e.RoundEnd, text: str, message: str, steps: Sequence[Step], rng: Random
) -> list[e.Event]:
    assert state.slap
    correct = outcome == "correct"
    winner = state.slap.seat if correct else other(state.slap.seat)
    solution, solution_steps = _NO_SOLUTION if correct else _easiest_solution(state)
    judged = e.Judged(
        outcome,
        printable(text),
        message,
        tuple(map(str, steps)),
        solution=solution,
        solution_steps=solution_steps,
        loser=other(winner),
        collected=shuffled(state.layout.showing, rng),
    )
    if not state.layout.piles[winner]:
        return [judged, e.Ended(winner, resigned=False)]
    if state.options.keep_close:
        handicap = next_handicap(fold(state, judged).recent, state.options.handicap)
        if handicap != state.handicap:
            return [judged, e.Adjusted(handicap)]
    return [judged]


def _easiest_solution(state: State) -> tuple[str | None, tuple[str, ...]]:
    """As one expression, and as steps."""
    ways = explain(state.layout.hand).ways
    return (ways[0].text, ways[0].steps) if ways else _NO_SOLUTION


def _listed(left: Sequence[Fraction]) -> str:
    *others, last = map(write_value, left)
    return f"{', '.join(others)} and {last}"
