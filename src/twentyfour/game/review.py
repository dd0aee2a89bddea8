"""A game told round by round, from its log.

Like a seat's view, this lists what may be seen: only cards that lay face up, and nothing of the
round that is being played.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.solver.explain import Way, explain
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game import events as e
from twentyfour.game.fold import fold, replay
from twentyfour.game.gentle import way_to_show
from twentyfour.game.occupants import Occupants
from twentyfour.game.seats import BySeat, by_seat, other
from twentyfour.game.state import FaceUp, FirstSlap, State, face_up
from twentyfour.game.takeaway import MissedHand, Takeaway, takeaway


class ReviewedHand(Struct, frozen=True):
    """Four cards that lay on the table. With no solution, `easiest` and `tier` are None."""

    cards: tuple[FaceUp, ...]
    easiest: Way | None = None
    tier: Tier | None = None
    # The same four values are on the table now, so nothing is said of how to solve them.
    in_play: bool = False


class ReviewedAnswer(Struct, frozen=True):
    outcome: e.RoundEnd
    winner: int
    text: str = ""
    message: str = ""


class Round(Struct, frozen=True):
    """A round that ended in a resignation may have no answer, no slap or no hand."""

    number: int
    swapped: tuple[ReviewedHand, ...]
    hand: ReviewedHand | None
    slap: FirstSlap | None
    answer: ReviewedAnswer | None
    # Each player's cards once the round was over.
    held: BySeat[int]
    hinted: bool
    # A seat that lost its connection in this round, and had no redeals left.
    cut_off: int | None


class Review(Struct, frozen=True):
    occupants: Occupants
    names: BySeat[str | None]
    cards_each: int
    # Of each game in the match; None for one that is not over.
    winners: tuple[int | None, ...]
    game: int
    resigned: bool
    on_time: bool
    rounds: tuple[Round, ...]
    # None for the computer, and for a player who missed nothing.
    takeaways: BySeat[Takeaway | None]


# The state before an event, and the event.
_Moment = tuple[State, e.Event]


def review(log: Sequence[e.Event], game: int | None = None) -> Review:
    """One game of a match, counted from 1; by default the latest. Raises Refusal."""
    state = replay(log[:1])
    games: list[list[_Moment]] = []
    for event in log[1:]:
        if isinstance(event, e.Began):
            games.append([])
        elif isinstance(event, e.Swapped | e.Judged | e.Ended):
            games[-1].append((state, event))
        state = fold(state, event)
    game = len(games) if game is None else game
    if not 1 <= game <= len(games):
        raise Refusal("not_found", t("This match has no game {game}.", game=game))
    endings = [_ending(moments) for moments in games]
    ending = endings[game - 1]
    moments, in_play = games[game - 1], state.layout.hand
    people = state.options.humans
    return Review(
        state.options.occupants,
        state.names,
        state.options.cards_each,
        winners=tuple(each.winner if each else None for each in endings),
        game=game,
        resigned=ending is not None and ending.resigned,
        on_time=ending is not None and ending.on_time,
        rounds=tuple(_rounds(moments, in_play)),
        takeaways=by_seat(
            lambda seat: takeaway(list(_missed(moments, seat, in_play))) if seat in people else None
        ),
    )


def _missed(moments: Sequence[_Moment], seat: int, in_play: Hand) -> Iterator[MissedHand]:
    # The swaps of a round that is still being played are not shown.
    ended = {state.round for state, event in moments if not isinstance(event, e.Swapped)}
    for state, event in moments:
        lost = isinstance(event, e.Judged) and event.loser == seat and state.cut_off != seat
        hand = _reviewed_hand(state, in_play) if lost or isinstance(event, e.Swapped) else None
        if hand and hand.easiest and state.round in ended:
            wrong = event if isinstance(event, e.Judged) and event.outcome == "wrong" else None
            yield MissedHand(state.round, hand.cards, wrong)


def _ending(moments: Sequence[_Moment]) -> e.Ended | None:
    return next((event for _, event in moments if isinstance(event, e.Ended)), None)


def _rounds(moments: Sequence[_Moment], in_play: Hand) -> Iterator[Round]:
    swapped: list[ReviewedHand] = []
    hinted = False
    for state, event in moments:
        hand = _reviewed_hand(state, in_play)
        hinted = hinted or state.hinted
        if isinstance(event, e.Swapped):
            assert hand
            swapped.append(hand)
        elif hand or swapped:
            answer = _answer(event, state.layout.hand == in_play)
            held = by_seat(fold(state, event).layout.held)
            yield Round(
                state.round, tuple(swapped), hand, state.slap, answer, held, hinted, state.cut_off
            )
            swapped, hinted = [], False


def _reviewed_hand(state: State, in_play: Hand) -> ReviewedHand | None:
    if state.layout.gaps:
        return None
    cards, hand = face_up(state.layout.table), state.layout.hand
    # A short game has few cards, so the same four often come round again.
    if hand == in_play:
        return ReviewedHand(cards, in_play=True)
    return ReviewedHand(cards, way_to_show(state.gentle, hand), explain(hand).tier)


def _answer(event: e.Event, in_play: bool) -> ReviewedAnswer | None:
    if not isinstance(event, e.Judged):
        return None
    if in_play:
        return ReviewedAnswer(event.outcome, other(event.loser))
    return ReviewedAnswer(event.outcome, other(event.loser), event.text, event.why)
