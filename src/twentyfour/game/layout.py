"""Where every card is, and the ways that cards move."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct

from twentyfour.arithmetic.hand import Hand
from twentyfour.game.cards import Card, Cards, values
from twentyfour.game.seats import BySeat, both

# The table has four places: seat 0 lays its cards on 0 and 1, seat 1 on 2 and 3.
PLACES = BySeat((0, 1), (2, 3))

Table = tuple[Card | None, ...]
BARE_TABLE: Table = (None,) * 4


def owner(place: int) -> int:
    return place // 2


class Layout(Struct, frozen=True):
    """A pile's top card comes first. `undealt` is what a short game leaves in the box."""

    piles: BySeat[Cards] = both(())
    undealt: Cards = ()
    table: Table = BARE_TABLE

    @property
    def showing(self) -> Cards:
        return tuple(filter(None, self.table))

    @property
    def hand(self) -> Hand:
        """The values showing, in rising order."""
        return tuple(sorted(values(self.showing)))

    @property
    def gaps(self) -> tuple[int, ...]:
        return tuple(place for place, card in enumerate(self.table) if card is None)

    def held(self, seat: int) -> int:
        """A player's cards, in their pile and on the table."""
        return len(self.piles[seat]) + 2 - self.table[2 * seat : 2 * seat + 2].count(None)

    def next_table(self) -> Cards:
        """The four cards that will show once each player has filled their gaps."""
        tops = [iter(pile) for pile in self.piles]
        return tuple(card or next(tops[owner(place)]) for place, card in enumerate(self.table))

    def lay(self, table: Cards) -> "Layout":
        piles = self.piles.map(lambda pile: tuple([card for card in pile if card not in table]))
        return Layout(piles, self.undealt, table)

    def take_back(self, places: Iterable[int]) -> "Layout":
        """Each of these cards goes under its owner's pile."""
        piles, table = list(self.piles), list(self.table)
        for place in places:
            if card := table[place]:
                piles[owner(place)] += (card,)
                table[place] = None
        return Layout(BySeat(*piles), self.undealt, tuple(table))

    def collect(self, loser: int, cards: Cards) -> "Layout":
        """The table's cards go under the loser's pile, in the order given."""
        return Layout(self.piles.with_seat(loser, self.piles[loser] + cards), self.undealt)

    def reshuffle(self, rng: Random) -> "Layout":
        """Deal every card again, the undealt ones too; each player keeps their count."""
        cards = (*self.piles[0], *self.piles[1], *self.showing, *self.undealt)
        return shuffle_and_deal(cards, self.held(0), self.held(1), rng)

    def shuffle_unseen(self, rng: Random) -> "Layout":
        """As `reshuffle`, but the cards on the table stay."""
        first, second = self.piles
        dealt = shuffle_and_deal(first + second + self.undealt, len(first), len(second), rng)
        return Layout(dealt.piles, dealt.undealt, self.table)


def shuffle_and_deal(cards: Cards, first: int, second: int, rng: Random) -> Layout:
    mixed = shuffled(cards, rng)
    return Layout(BySeat(mixed[:first], mixed[first : first + second]), mixed[first + second :])


def shuffled(cards: Cards, rng: Random) -> Cards:
    return tuple(rng.sample(cards, len(cards)))
