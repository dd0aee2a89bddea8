"""The rules: a state and a move give events, or a refusal. They know nothing of clocks."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any

from twentyfour.arithmetic.answers.check import Judgement, check
from twentyfour.arithmetic.answers.starting_over import judge_latest
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.hints import hints
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.steps import Step
from twentyfour.base.names import printable, tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game import dealing
from twentyfour.game import events as e
from twentyfour.game.cards import values
from twentyfour.game.computer.levels import strength_in
from twentyfour.game.fold import fold, replay
from twentyfour.game.gentle import way_to_show
from twentyfour.game.handicap.adjust import next_handicap, opening_handicap, rematch_handicap
from twentyfour.game.layout import PLACES, shuffled
from twentyfour.game.mending import allow_mending
from twentyfour.game.options import Options, require_playable
from twentyfour.game.seats import SEATS, by_seat, other
from twentyfour.game.speed import Speed, known_speed
from twentyfour.game.state import State

# A second slap further behind than this is no close call, and is not recorded.
CLOSE_CALL_MS = 1_000

_NO_SOLUTION: tuple[str | None, tuple[str, ...]] = None, ()


def open_match(
    options: Options,
    names: Sequence[str | None],
    rng: Random,
    speeds: Sequence[Speed | None] = (None, None),
    supervised: bool = False,
) -> list[e.Event]:
    """`names` and `speeds` are by seat. A remote player's seat stays free if it has no name."""
    require_playable(options, supervised)
    events: list[e.Event] = [e.Opened(options), dealing.new_game(options, rng)]
    for seat, name in zip(SEATS, (*names, None, None), strict=False):
        if name is not None or options.occupants[seat] != "remote":
            given = name if name and seat in options.humans else ""
            events += _sit_down(replay(events), seat, given, speeds[seat])
    return events


def join(state: State, name: str, speed: Speed | None = None) -> list[e.Event]:
    """Take the free seat."""
    if state.free_seat is None:
        raise seat_taken()
    return _sit_down(state, state.free_seat, name, speed)


def _sit_down(state: State, seat: int, name: str, speed: Speed | None) -> list[e.Event]:
    if state.options.even and seat not in state.options.humans:
        speed = known_speed(strength_in(state.options).slowness)
    joined = e.Joined(seat, tidy_name(name), speed if state.options.goes_by_speed else None)
    seated = fold(state, joined)
    if seated.free_seat is not None:
        return [joined]
    handicap = opening_handicap(state.options, seated.speeds)
    return [joined] if handicap == state.handicap else [joined, e.Adjusted(handicap)]


def rematch(state: State, rng: Random) -> list[e.Event]:
    began, handicap = dealing.new_game(state.options, rng), rematch_handicap(state)
    return [began] if handicap == state.handicap else [began, e.Adjusted(handicap)]


def seat_taken() -> Refusal:
    return Refusal("seat_taken", t("This game already has two players."))


def play_on(state: State, rng: Random) -> list[e.Event]:
    """Turn over the next cards, or uncover those that a pause covered."""
    if state.layout.gaps:
        return dealing.deal(state, rng)
    return [e.Resumed()]


def require_deal(state: State, deal: int) -> None:
    if deal != state.deal:
        raise Refusal("old_deal", t("Those are not the cards on the table."))


def require_may_slap(state: State, seat: int, reaction_ms: int) -> None:
    if reaction_ms < state.handicap.wait_ms(seat):
        raise Refusal("head_start", t("Not yet: the other player has a head start."))


def slap_second(state: State, seat: int, reaction_ms: int) -> list[e.Event]:
    """A slap that lost. It is recorded only to show how close the call was."""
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
    return Refusal("too_late", t("The table has been slapped already."))


def wait_for_the_cards() -> Refusal:
    return Refusal("out_of_turn", t("Wait for the cards."))


# The summary of a round reads a right answer again, straight after its verdict.
@lru_cache(maxsize=1)
def read_answer(text: str, hand: Hand) -> tuple[str, Judgement]:
    return judge_latest(text, hand)


def answer(state: State, seat: int, text: str, rng: Random) -> list[e.Event]:
    cards = values(state.layout.showing)
    text, judgement = read_answer(text, state.layout.hand)
    if judgement.verdict.outcome != "correct":
        allow_mending(judgement, cards, state.handicap.pace[seat])
    return _give_verdict(state, text, judgement, rng)


def let_stand(state: State, text: str, rng: Random) -> list[e.Event]:
    """Judge an answer as it is, with no chance to mend it."""
    return _give_verdict(state, *read_answer(text, state.layout.hand), rng)


def forfeit(
    state: State, outcome: e.RoundEnd, working: str, rng: Random, reason: str = ""
) -> list[e.Event]:
    """The slapper loses the round without having answered."""
    steps = check(working, values(state.layout.showing)).steps
    return _end_round(state, outcome, working, reason or outcome, {}, steps, rng)


def cut_off_slap(state: State, slap: e.Slapped, excused: bool, rng: Random) -> list[e.Event]:
    """The other seat could not be heard when this slap was made."""
    rival = other(slap.seat)
    if excused or state.has_redeals(rival):
        return _deal_again(state, rival, excused, rng)
    return [e.CutOff(rival), slap]


def cut_off_answer(state: State, working: str, excused: bool, rng: Random) -> list[e.Event]:
    """The slapper could not be heard before the time was up."""
    assert state.slap
    if excused or state.has_redeals(state.slap.seat):
        return _deal_again(state, state.slap.seat, excused, rng)
    cut_off = e.CutOff(state.slap.seat)
    return [cut_off, *forfeit(fold(state, cut_off), "out_of_time", working, rng, "cut_off")]


def hint(state: State, seat: int, known: Sequence[Idea]) -> list[e.Event]:
    """Later hints keep to the idea of the first."""
    if state.hinted:
        return [e.Hinted(seat, state.hint_idea)]
    ladder = hints(state.layout.hand, () if state.options.gentle == "sums" else known)
    return [e.Hinted(seat, ladder.idea if ladder else None)]


def say_stuck(state: State, seat: int, place: int, rng: Random) -> list[e.Event]:
    if place not in PLACES[seat]:
        raise Refusal("not_your_card", t("Pick one of your own two cards."))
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


def end_on_time(state: State) -> list[e.Event]:
    """Once time is up, the game ends after the first round that leaves the piles unequal."""
    between_rounds = state.result is not None and state.result.winner is not None
    held = by_seat(state.layout.held)
    if state.time_is_up and between_rounds and state.winner is None and held[0] != held[1]:
        return [e.Ended(held.index(min(held)), resigned=False, on_time=True)]
    return []


def _deal_again(state: State, unheard: int, excused: bool, rng: Random) -> list[e.Event]:
    return [e.Redealt(unheard, state.layout.reshuffle(rng), excused), e.Paused(unheard, True, 0)]


def _give_verdict(state: State, text: str, judgement: Judgement, rng: Random) -> list[e.Event]:
    verdict = judgement.verdict
    outcome: e.RoundEnd = "correct" if verdict.outcome == "correct" else "wrong"
    details = dict(judgement.values)
    return _end_round(state, outcome, text, judgement.reason, details, verdict.steps, rng)


def _end_round(
    state: State,
    outcome: e.RoundEnd,
    text: str,
    reason: str,
    details: dict[str, Any],
    steps: Sequence[Step],
    rng: Random,
) -> list[e.Event]:
    assert state.slap
    correct = outcome == "correct"
    winner = state.slap.seat if correct else other(state.slap.seat)
    solution, solution_steps = _NO_SOLUTION if correct else _easiest_solution(state)
    judged = e.Judged(
        outcome,
        printable(text),
        tuple(map(str, steps)),
        solution=solution,
        solution_steps=solution_steps,
        loser=other(winner),
        collected=shuffled(state.layout.showing, rng),
        reason=reason,
        values=details,
    )
    if not state.layout.piles[winner]:
        return [judged, e.Ended(winner, resigned=False)]
    if state.options.keep_close:
        handicap = next_handicap(fold(state, judged))
        if handicap != state.handicap:
            return [judged, e.Adjusted(handicap)]
    return [judged]


def _easiest_solution(state: State) -> tuple[str | None, tuple[str, ...]]:
    way = way_to_show(state.gentle, state.layout.hand)
    return (way.text, way.steps) if way else (None, ())
