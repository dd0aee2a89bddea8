"""What the players choose before a match: each option, and its default."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple, cast

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.cards import deck
from twentyfour.game.gentle import Gentle
from twentyfour.game.occupants import ONE_SCREEN, Animal, Level, Occupants, computer_among
from twentyfour.game.seats import SEATS, BySeat, both, other

Pace = Literal["quick", "standard", "relaxed", "none"]

FEWEST_CARDS_EACH = 4
LONGEST_HEAD_START = 30
MOST_MINUTES = 30
USUAL_MINUTES = 5
USUAL_PACE: Pace = "standard"
# The gentle deals that go with these levels. The other levels are played with any hand.
SUGGESTED_GENTLE: dict[Level, Gentle] = {"beginner": "easy", "learner": "medium"}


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
    """The pace, and the seconds after each deal in which only that seat may slap."""

    pace: BySeat[Pace] = both(USUAL_PACE)
    head_start: BySeat[int] = both(0)
    # The deals that an even game has chosen to suit its players.
    gentle: Gentle | None = None

    def wait_ms(self, seat: int) -> int:
        return self.head_start[other(seat)] * 1000

    @property
    def lead(self) -> int:
        """Seat 0's head start, or negative for seat 1's."""
        return self.head_start[0] - self.head_start[1]


class Options(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """A new option is a field here.

    Logs store these, so a new field needs a default that keeps old games as they were.
    """

    occupants: Occupants
    # Left out, it becomes half the deck.
    cards_each: int = cast(int, None)
    face_cards: bool = False
    # None deals whatever comes, or in an even game leaves the deals to `Handicap`.
    gentle: Gentle | None = None
    keep_close: bool = False
    # The time limit; None plays until somebody has no cards.
    minutes: int | None = None
    pace: BySeat[Pace] = both(USUAL_PACE)
    head_start: BySeat[int] = both(0)
    # For these seats, `pace` is used only until the player's speed is known.
    pace_by_speed: BySeat[bool] = both(False)
    # The child's seat, when the other player is a grown-up.
    child: Annotated[int, Meta(ge=0, le=1)] | None = None
    # Left out, there are hints in a game of gentle deals against the two easiest levels.
    hints: bool = cast(bool, None)
    # Make it even: kept close to give each player half the games. A time limit and deals that
    # are left out are chosen.
    even: bool = False

    def __post_init__(self) -> None:
        if "here" not in self.occupants and "remote" not in self.occupants:
            raise ValueError("a match needs at least one person")
        if self.cards_each is None:
            force_setattr(self, "cards_each", most_cards_each(self.face_cards))
        if self.even:
            force_setattr(self, "keep_close", True)
            if self.minutes is None:
                force_setattr(self, "minutes", USUAL_MINUTES)
        if self.hints is None:
            # With ordinary deals, a hint would give away whether there is a solution.
            is_easy = any(each in SUGGESTED_GENTLE for each in self.occupants)
            force_setattr(self, "hints", is_easy and (self.gentle is not None or self.even))

    # These four are asked for many times in each move.
    @cached_property
    def computer(self) -> Animal | None:
        return computer_among(self.occupants)

    @cached_property
    def humans(self) -> tuple[int, ...]:
        return (other(computer.seat),) if (computer := self.computer) else SEATS

    @cached_property
    def shares_screen(self) -> bool:
        return self.occupants == ONE_SCREEN

    @cached_property
    def far_apart(self) -> bool:
        """Whether two people play, each at their own screen."""
        return "remote" in self.occupants and not self.computer

    @property
    def limit_ms(self) -> int:
        """0 if there is no time limit."""
        return (self.minutes or 0) * 60_000

    @property
    def handicap(self) -> Handicap:
        """The one that the match begins with."""
        return Handicap(BySeat(*self.pace), BySeat(*self.head_start))

    @property
    def goes_by_speed(self) -> bool:
        """Whether the match needs to know how quick its players are."""
        return self.keep_close or any(self.pace_by_speed)


def most_cards_each(face_cards: bool) -> int:
    return len(deck(face_cards)) // 2


def require_playable(options: Options, supervised: bool = False) -> None:
    """Refuse options that the rules do not offer. Only new matches are held to this.

    A `supervised` match is in a lesson, which closes a table at which nothing happens.
    """
    most = most_cards_each(options.face_cards)
    if options.cards_each % 2 or not FEWEST_CARDS_EACH <= options.cards_each <= most:
        problem = t(
            "Cards each must be an even number from {fewest} to {most}, not {chosen}.",
            fewest=FEWEST_CARDS_EACH,
            most=most,
            chosen=options.cards_each,
        )
    elif not all(0 <= seconds <= LONGEST_HEAD_START for seconds in options.head_start):
        problem = t("A head start is 0 to {longest} seconds.", longest=LONGEST_HEAD_START)
    elif options.minutes is not None and not 1 <= options.minutes <= MOST_MINUTES:
        problem = t(
            "A time limit is 1 to {most} minutes, not {chosen}.",
            most=MOST_MINUTES,
            chosen=options.minutes,
        )
    elif all(options.head_start):
        problem = t("Only one player can have a head start.")
    elif options.child is not None and options.head_start[other(options.child)]:
        problem = t("Only the child can have a head start.")
    elif options.far_apart and "none" in options.pace and not supervised:
        problem = t("A game with a remote friend needs a clock: choose a pace.")
    else:
        return
    raise Refusal("bad_options", problem)
