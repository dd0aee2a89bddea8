"""Shuffling and turning over, with or without gentle deals."""

from collections.abc import Iterator
from random import Random

from twentyfour.arithmetic.difficulty.model import TIERS, Tier, difficulty, needs_fractions
from twentyfour.game.cards import Cards, deck, values
from twentyfour.game.events import Began, Dealt, Event, Rearranged
from twentyfour.game.layout import Layout, shuffle_and_deal
from twentyfour.game.options import Options
from twentyfour.game.state import State

SWAPS_BEFORE_RESHUFFLE = 8
# A fifth of all deals are gentle at the easiest tier, so this many tries almost always find one.
# If they do not, the hand is dealt as it is.
_MOST_QUIET_SHUFFLES = 100


def new_game(options: Options, rng: Random) -> Began:
    each = options.cards_each
    return Began(shuffle_and_deal(deck(options.face_cards), each, each, rng))


def deal(state: State, rng: Random) -> list[Event]:
    """Fill the gaps on the table."""
    layout = chosen = state.layout
    if hardest := state.options.gentle:
        # With short piles, the hand whose answer was just shown could come straight back.
        shown = sorted(card.value for card in state.result.cards) if state.result else []
        for chosen in _quiet_swaps(layout, rng):
            table = chosen.next_table()
            if is_gentle(table, hardest) and sorted(values(table)) != shown:
                break
    dealt = Dealt(chosen.next_table())
    return [dealt] if chosen is layout else [Rearranged(chosen), dealt]


def is_gentle(cards: Cards, hardest: Tier) -> bool:
    hand = values(cards)
    rating = difficulty(hand)
    if rating is None or needs_fractions(hand):
        return False
    return TIERS.index(rating.tier) <= TIERS.index(hardest)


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
    for _ in range(_MOST_QUIET_SHUFFLES):
        yield layout.reshuffle(rng)
