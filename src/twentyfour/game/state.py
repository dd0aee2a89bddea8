"""Everything that a match remembers: frozen, and of the same size however long it runs."""

from typing import Literal

from msgspec import Struct

from twentyfour.game.cards import Suit
from twentyfour.game.events import Paused, RoundEnd
from twentyfour.game.layout import Layout, Table, owner
from twentyfour.game.options import Handicap, Options
from twentyfour.game.seats import BySeat, both

Phase = Literal["waiting", "thinking", "answering", "result", "paused", "over"]
NOBODY_STUCK: BySeat[int | None] = both(None)


class FaceUp(Struct, frozen=True):
    value: int
    suit: Suit
    seat: int


def face_up(table: Table) -> tuple[FaceUp, ...]:
    return tuple([FaceUp(*card, owner(place)) for place, card in enumerate(table) if card])


class FirstSlap(Struct, frozen=True):
    seat: int
    reaction_ms: int
    # How far behind the other hand came down, if it was close.
    margin_ms: int | None = None


class Result(Struct, frozen=True):
    """How the last four cards left the table: by a verdict, or by a swap."""

    outcome: RoundEnd | Literal["swapped"]
    cards: tuple[FaceUp, ...]
    solution: str | None
    solution_steps: tuple[str, ...]
    winner: int | None = None
    text: str = ""
    message: str = ""
    steps: tuple[str, ...] = ()
    taken_back: tuple[int, ...] = ()
    reshuffled: bool = False


class PastRound(Struct, frozen=True):
    """What "keep it close" may go by. Nothing here tells of the piles."""

    hand: tuple[int, ...]
    slap: FirstSlap
    winner: int
    handicap: Handicap


class State(Struct, frozen=True):
    options: Options
    handicap: Handicap
    # None until the seat is taken.
    names: BySeat[str | None] = both(None)
    phase: Phase = "waiting"
    layout: Layout = Layout()
    game: int = 0
    round: int = 0
    deal: int = 0
    swaps: int = 0
    # By place, the deal at which its card was laid.
    laid: tuple[int, ...] = (0, 0, 0, 0)
    # The place of the card that a stuck player will take back.
    stuck: BySeat[int | None] = NOBODY_STUCK
    slap: FirstSlap | None = None
    result: Result | None = None
    pause: Paused | None = None
    winner: int | None = None
    resigned: bool = False
    # Whether the time limit ended the game.
    on_time: bool = False
    # Counted only in a timed game, and as far as the log tells.
    played_ms: int = 0
    games_won: BySeat[int] = both(0)
    recent: tuple[PastRound, ...] = ()

    @property
    def answering(self) -> int | None:
        return self.slap.seat if self.slap and self.phase == "answering" else None

    @property
    def time_is_up(self) -> bool:
        return 0 < self.options.limit_ms <= self.played_ms

    @property
    def thought_ms(self) -> int:
        """How long these cards have been face up, as far as the log tells."""
        if self.pause:
            return self.pause.thought_ms
        return self.slap.reaction_ms if self.slap else 0
