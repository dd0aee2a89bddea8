"""What the players choose before a match."""

from typing import Literal, NamedTuple

from msgspec import Struct

from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.base.refusal import Refusal
from twentyfour.game.cards import deck

Opponent = Literal["computer", "same-screen", "friend"]
Level = Literal["beginner", "learner", "regular", "sharp", "champion"]
Pace = Literal["quick", "standard", "relaxed", "none"]

FEWEST_CARDS_EACH = 4
LONGEST_HEAD_START = 30
COMPUTER_SEAT = 1


class TimeAllowed(NamedTuple):
    answer_ms: int
    idle_ms: int


TIME_ALLOWED: dict[Pace, TimeAllowed | None] = {
    "quick": TimeAllowed(8_000, 4_000),
    "standard": TimeAllowed(15_000, 4_000),
    "relaxed": TimeAllowed(30_000, 8_000),
    "none": None,
}
# At these paces a last step that misses 24 can be taken back.
FORGIVING_PACES: tuple[Pace, ...] = ("relaxed", "none")


class Handicap(Struct, frozen=True):
    """By seat: the pace, and the seconds after each deal in which only that seat may slap."""

    pace: tuple[Pace, Pace] = ("standard", "standard")
    head_start: tuple[int, int] = (0, 0)

    def wait_ms(self, seat: int) -> int:
        return self.head_start[1 - seat] * 1000


class Options(Struct, frozen=True):
    """Stored in the match log, so a new field needs a default that keeps old games as they were."""

    opponent: Opponent
    cards_each: int = 20
    face_cards: bool = False
    level: Level = "learner"
    handicap: Handicap = Handicap()
    # The hardest tier that gentle deals let through; None deals whatever comes.
    gentle: Tier | None = None
    keep_close: bool = False

    @property
    def humans(self) -> tuple[int, ...]:
        return (0,) if self.opponent == "computer" else (0, 1)


def most_cards_each(face_cards: bool) -> int:
    return len(deck(face_cards)) // 2


def require_playable(options: Options) -> None:
    """Refuse options that the rules do not offer. Only new matches are held to this."""
    most = most_cards_each(options.face_cards)
    if options.cards_each % 2 or not FEWEST_CARDS_EACH <= options.cards_each <= most:
        raise Refusal(
            "bad_options",
            f"Cards each must be an even number from {FEWEST_CARDS_EACH} to {most},"
            f" not {options.cards_each}.",
        )
    head_start = options.handicap.head_start
    if not all(0 <= seconds <= LONGEST_HEAD_START for seconds in head_start):
        raise Refusal("bad_options", f"A head start is 0 to {LONGEST_HEAD_START} seconds.")
    if all(head_start):
        raise Refusal("bad_options", "Only one player can have a head start.")
    if options.opponent == "friend" and "none" in options.handicap.pace:
        raise Refusal("bad_options", "A game with a remote friend needs a clock: choose a pace.")
