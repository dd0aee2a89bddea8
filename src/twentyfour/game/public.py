"""`twentyfour.Game`: the rules alone, with no clock."""

from collections.abc import Sequence
from copy import copy
from functools import reduce
from random import Random
from typing import Any, TypeVar

from twentyfour.arithmetic.answers.check import Verdict, check
from twentyfour.base.refusal import Refusal
from twentyfour.game import rules
from twentyfour.game.cards import values
from twentyfour.game.events import Event, Slapped
from twentyfour.game.fold import fold, replay
from twentyfour.game.layout import PLACES
from twentyfour.game.occupants import ONE_SCREEN
from twentyfour.game.options import Options, most_cards_each
from twentyfour.game.seats import SEATS
from twentyfour.game.state import State

T = TypeVar("T")


class _StableRandom(Random):
    """Of a seeded generator, Python promises only that `random()` stays the same."""

    def sample(self, population: Sequence[T], k: int, **_: object) -> list[T]:
        return sorted(population, key=lambda _: self.random())[:k]


class Game:
    """One classic game between seats 0 and 1, with no clock: the caller says who slapped.

    Each has half the deck, unless `cards_each` is fewer. `face_cards` adds J, Q and K to it.
    The same seed and moves always give the same game. A copy is independent of its original.
    A bad argument or an impossible move raises ValueError, and changes nothing.
    """

    __slots__ = ("_rng", "_state")

    def __init__(
        self, seed: int | None = None, cards_each: int | None = None, face_cards: bool = False
    ) -> None:
        if seed is not None and not _is_whole(seed):
            raise ValueError(f"The seed must be a whole number or None, not {seed!r}.")
        if not isinstance(face_cards, bool):
            raise ValueError(f"Face cards must be True or False, not {face_cards!r}.")
        if cards_each is None:
            cards_each = most_cards_each(face_cards)
        if not _is_whole(cards_each):
            raise ValueError(f"Cards each must be a whole number, not {cards_each!r}.")
        self._rng = _StableRandom(seed)
        options = Options(ONE_SCREEN, cards_each, face_cards)
        try:
            self._state = replay(rules.open_match(options, (), self._rng))
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None
        self._deal()

    @property
    def cards(self) -> tuple[int, ...]:
        """The four values face up, seat 0's two first. Empty once the game is over."""
        return values(self._state.layout.showing)

    @property
    def held(self) -> tuple[int, int]:
        """How many cards each seat has, pile and table together."""
        return self._state.layout.held(0), self._state.layout.held(1)

    @property
    def winner(self) -> int | None:
        """The seat that has run out of cards, or None while the game goes on."""
        return self._state.winner

    def answer(self, seat: int, answer: str) -> Verdict:
        """This seat slaps and hands in its whole answer. The verdict is that of `check`.

        Right or wrong ends the round and deals the next. Unreadable changes nothing.
        """
        self._require_playing()
        if not _is_whole(seat) or seat not in SEATS:
            raise ValueError(f"The seat must be 0 or 1, not {seat!r}.")
        if not isinstance(answer, str):
            raise ValueError(f"The answer must be text, not {type(answer).__name__}. Use str().")
        # Read before the slap, which cannot be taken back.
        verdict = check(answer, self.cards)
        if verdict.outcome != "unreadable":
            self._apply([Slapped(seat, 0)])
            if verdict.correct:
                self._apply(rules.answer(self._state, seat, answer, self._rng))
            else:
                # A table would let some answers be mended or finished, but here each is final.
                self._apply(rules.forfeit(self._state, "gave_up", "", self._rng))
            self._deal()
        return verdict

    def swap(self, first: int, second: int, /) -> None:
        """Both are stuck. Each takes back the card at one of these places in `cards`."""
        self._require_playing()
        places = sorted(filter(_is_whole, (first, second)))
        if len(places) != len(SEATS) or any(places[seat] not in PLACES[seat] for seat in SEATS):
            raise ValueError(
                "Each seat takes back one of its own cards: give place 0 or 1 and place 2 or 3, "
                f"not {first!r} and {second!r}."
            )
        for seat in SEATS:
            self._apply(rules.say_stuck(self._state, seat, places[seat], self._rng))
        self._deal()

    def __repr__(self) -> str:
        return f"<Game cards={self.cards} held={self.held} winner={self.winner}>"

    # The state is frozen and of a fixed size, so every kind of copy can share it.
    def __getstate__(self) -> tuple[State, tuple[Any, ...]]:
        return self._state, self._rng.getstate()

    def __setstate__(self, saved: tuple[State, tuple[Any, ...]]) -> None:
        self._state, rng_state = saved
        self._rng = _StableRandom(0)
        self._rng.setstate(rng_state)

    def __deepcopy__(self, memo: object) -> "Game":
        return copy(self)

    def _require_playing(self) -> None:
        if self.winner is not None:
            raise ValueError(f"The game is over: seat {self.winner} has won.")

    def _deal(self) -> None:
        if self.winner is None:
            self._apply(rules.play_on(self._state, self._rng))

    def _apply(self, events: Sequence[Event]) -> None:
        self._state = reduce(fold, events, self._state)


def _is_whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)
