"""What is noted beside a match's log, so that lists, progress and reports need never replay it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.ideas.shapes import idea_of
from twentyfour.game import events as e
from twentyfour.game.handicap.estimate import updated
from twentyfour.game.occupants import Level, Occupants
from twentyfour.game.rules import read_answer
from twentyfour.game.seats import BySeat, by_seat, other
from twentyfour.game.speed import Speed
from twentyfour.game.state import State

# The slapper solved it, missed it with a wrong answer, timed out or gave up. The other was beaten
# to it, or was given the round. Only "missed" is a mistake.
RoundOutcome = Literal["solved", "missed", "timed_out", "gave_up", "beaten", "given", "swapped"]

_WORTH_NOTING = (e.Joined, e.Began, e.Judged, e.Swapped, e.Redealt, e.Ended)


class Standing(Struct, frozen=True, omit_defaults=True):
    """Where a match has got to. This is a stored format."""

    occupants: Occupants
    cards: BySeat[int]
    # The one in play, or about to be dealt.
    round: int
    game: int
    winner: int | None
    sums: bool = False


class RoundSummary(NamedTuple):
    """One deal, as it went for one seat."""

    seat: int
    game: int
    round: int
    hand: Hand
    outcome: RoundOutcome
    # The player's, once this round is taken into account.
    speed: Speed
    # To the slap, whoever made it.
    ms: int | None = None
    hinted: bool = False
    # Only for a miss: the verdict's reason and values, and what was written.
    reason: str = ""
    values: dict[str, Any] | None = None
    text: str = ""
    # Only for a right answer: the idea that it used.
    idea: Idea | None = None


class GameSummary(NamedTuple):
    seat: int
    game: int
    opponent: Level | Literal["person"]
    won: bool
    cards: int
    rival_cards: int
    stars: int
    # Rounds lost, less rounds won.
    behind: int


class Summary(NamedTuple):
    standing: Standing
    rounds: list[RoundSummary]
    games: list[GameSummary]


def summarise(
    states: Sequence[State], events: Sequence[e.Event], speeds: Mapping[int, Speed]
) -> Summary | None:
    """`states` are from `states_through`. `speeds` are by seat, for those that have players."""
    # Only a game's first deal changes its standing. Each verdict counts the round that follows.
    noted = _WORTH_NOTING if states[0].round else (*_WORTH_NOTING, e.Dealt)
    if not any(isinstance(event, noted) for event in events):
        return None
    rounds: list[RoundSummary] = []
    games: list[GameSummary] = []
    for event, (before, after) in zip(events, pairwise(states), strict=True):
        if isinstance(event, e.Judged | e.Swapped):
            # A broken link says nothing about its player.
            heard = [(seat, speed) for seat, speed in speeds.items() if seat != before.cut_off]
            rounds += [_round(before, event, *each) for each in heard]
        if isinstance(event, e.Ended):
            games += [_game(after, seat) for seat in speeds]
    return Summary(standing(states[-1]), rounds, games)


def standing(state: State) -> Standing:
    options, cards = state.options, by_seat(state.layout.held)
    decided = state.winner is None and state.result is not None and state.result.winner is not None
    sums = options.gentle == "sums"
    return Standing(options.occupants, cards, state.round + decided, state.game, state.winner, sums)


def _round(before: State, event: e.Judged | e.Swapped, seat: int, speed: Speed) -> RoundSummary:
    hand = before.layout.hand
    deal = seat, before.game, before.round, hand
    if isinstance(event, e.Swapped):
        return RoundSummary(*deal, "swapped", speed, hinted=before.hinted)
    assert before.slap
    speed = updated(speed, before.past_round(other(event.loser)), seat)
    timing, correct = (speed, before.slap.reaction_ms, before.hinted), event.outcome == "correct"
    if seat != before.slap.seat:
        return RoundSummary(*deal, "beaten" if correct else "given", *timing)
    if correct:
        _, judgement = read_answer(event.text, hand)
        tree = judgement.tree
        return RoundSummary(*deal, "solved", *timing, idea=idea_of(tree) if tree else None)
    if event.outcome == "wrong":
        return RoundSummary(*deal, "missed", *timing, event.reason, event.values, event.text)
    return RoundSummary(*deal, "gave_up" if event.outcome == "gave_up" else "timed_out", *timing)


def _game(after: State, seat: int) -> GameSummary:
    options, held = after.options, after.layout.held
    return GameSummary(
        seat,
        after.game,
        opponent=options.computer.level if options.computer else "person",
        won=after.winner == seat,
        cards=held(seat),
        rival_cards=held(other(seat)),
        stars=after.stars,
        behind=after.tallies[seat].behind,
    )
