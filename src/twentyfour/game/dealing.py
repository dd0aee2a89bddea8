"""Shuffling and turning over, with or without gentle deals."""

from collections.abc import Iterator
from random import Random

from twentyfour.game.cards import deck, values
from twentyfour.game.events import Began, Dealt, Event, Rearranged
from twentyfour.game.gentle import lets_through
from twentyfour.game.layout import Layout, shuffle_and_deal
from twentyfour.game.options import Options
from twentyfour.game.state import State

SWAPS_BEFORE_RESHUFFLE = 8
_MOST_QUIET_SHUFFLES = 100
# About one deal in 25 is a sum that has not come lately, and other gentle hands are commoner. So
# this many tries all but always find one. If they do not, the hand is dealt as it is.
_MOST_RESHUFFLES = 600


def new_game(options: Options, rng: Random) -> Began:
    each = options.cards_each
    return Began(shuffle_and_deal(deck(options.face_cards), each, each, rng))


def deal(state: State, rng: Random) -> list[Event]:
    """Fill the gaps on the table."""
    layout = chosen = state.layout
    if gentle := state.gentle:
        # With short piles, the hand whose answer was just shown could come straight back.
        shown = tuple(sorted(card.value for card in state.result.cards)) if state.result else ()
        for chosen in _quiet_swaps(layout, rng):
            hand = tuple(sorted(values(chosen.next_table())))
            if hand != shown and hand not in state.seen and lets_through(gentle, hand):
                break
    dealt = Dealt(chosen.next_table())
    return [dealt] if chosen is layout else [Rearranged(chosen), dealt]


def _quiet_swaps(layout: Layout, rng: Random) -> Iterator[Layout]:
    """The layouts to deal from, the least disturbed first."""
    for _ in range(SWAPS_BEFORE_RESHUFFLE):
        yield layout
        # Only the new cards go back: the players have seen the others and expect them to stay.
        layout = layout.lay(layout.next_table()).take_back(layout.gaps)
    if layout.showing:
        for _ in range(_MOST_QUIET_SHUFFLES):
            yield layout.shuffle_unseen(rng)
    # Some pairs of cards belong to few gentle hands, or none.
    for _ in range(_MOST_RESHUFFLES):
        yield layout.reshuffle(rng)
