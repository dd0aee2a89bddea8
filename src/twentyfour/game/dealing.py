"""Shuffling and turning over, with or without gentle deals."""

from random import Random

from twentyfour.arithmetic.difficulty import TIERS, Tier, difficulty, needs_fractions
from twentyfour.game.cards import Cards, deck, values
from twentyfour.game.events import Began, Dealt, Event, Rearranged
from twentyfour.game.layout import Layout, shuffle_and_deal
from twentyfour.game.options import Options

SWAPS_BEFORE_RESHUFFLE = 8
# Each reshuffle draws on the whole deck, where gentle hands are common, so this bound is all but
# never reached. It is here so that no deal can hang; past it, the hand is dealt as it is.
_MOST_QUIET_SWAPS = 32 * SWAPS_BEFORE_RESHUFFLE


def new_game(options: Options, rng: Random) -> Began:
    each = options.cards_each
    return Began(shuffle_and_deal(deck(options.face_cards), each, each, rng))


def deal(layout: Layout, gentle: Tier | None, rng: Random) -> list[Event]:
    """Fill the gaps on the table."""
    chosen = layout if gentle is None else _swap_until_gentle(layout, gentle, rng)
    dealt = Dealt(chosen.next_table())
    return [dealt] if chosen is layout else [Rearranged(chosen), dealt]


def is_gentle(cards: Cards, hardest: Tier) -> bool:
    hand = values(cards)
    rating = difficulty(hand)
    if rating is None or needs_fractions(hand):
        return False
    return TIERS.index(rating.tier) <= TIERS.index(hardest)


def _swap_until_gentle(layout: Layout, hardest: Tier, rng: Random) -> Layout:
    for swaps in range(1, _MOST_QUIET_SWAPS + 1):
        table = layout.next_table()
        if is_gentle(table, hardest):
            break
        if swaps % SWAPS_BEFORE_RESHUFFLE:
            # Only the new cards go back: the players have seen the others and expect them to stay.
            layout = layout.lay(table).take_back(layout.gaps)
        else:
            layout = layout.reshuffle(rng)
    return layout
