"""What the players choose before a match: each option, and its default."""

from typing import Any, Literal, NamedTuple, TypeVar, cast

from msgspec import Struct
from msgspec.structs import force_setattr

from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.cards import deck
from twentyfour.game.seats import SEATS, BySeat, both, other

Opponent = Literal["computer", "same-screen", "friend"]
Level = Literal["beginner", "learner", "regular", "sharp", "champion"]
Pace = Literal["quick", "standard", "relaxed", "none"]

FEWEST_CARDS_EACH = 4
LONGEST_HEAD_START = 30
MOST_MINUTES = 30
COMPUTER_SEAT = 1
USUAL_PACE: Pace = "standard"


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

    def wait_ms(self, seat: int) -> int:
        return self.head_start[other(seat)] * 1000

    @property
    def lead(self) -> int:
        """Seat 0's head start, or negative for seat 1's."""
        return self.head_start[0] - self.head_start[1]


_Options = TypeVar("_Options", bound="TableOptions")


class TableOptions(Struct, frozen=True):
    """The options that are the same for both seats. A new option is a field here.

    Requests take them, logs store them and views show them, so a new field needs a default that
    keeps old games as they were.
    """

    opponent: Opponent
    # Left out, it becomes half the deck.
    cards_each: int = cast(int, None)
    face_cards: bool = False
    level: Level = "learner"
    # The hardest tier that gentle deals let through; None deals whatever comes.
    gentle: Tier | None = None
    keep_close: bool = False
    # The time limit; None plays until somebody has no cards.
    minutes: int | None = None

    def __post_init__(self) -> None:
        if self.cards_each is None:
            force_setattr(self, "cards_each", most_cards_each(self.face_cards))

    @property
    def humans(self) -> tuple[int, ...]:
        return (other(COMPUTER_SEAT),) if self.opponent == "computer" else SEATS

    @property
    def limit_ms(self) -> int:
        """0 if there is no time limit."""
        return (self.minutes or 0) * 60_000

    def recast(self, kind: type[_Options], **more: Any) -> _Options:
        """The same table options in another kind, with that kind's own fields from `more`."""
        return kind(*[getattr(self, name) for name in TableOptions.__struct_fields__], **more)


class PublicOptions(TableOptions, frozen=True, kw_only=True):
    """All that any client can choose. One pace stands for both seats."""

    pace: Pace | tuple[Pace, Pace] = USUAL_PACE
    head_start: tuple[int, int] = (0, 0)

    def __post_init__(self) -> None:
        super().__post_init__()
        if isinstance(self.pace, str):
            force_setattr(self, "pace", both(self.pace))

    @property
    def handicap(self) -> Handicap:
        """As the match begins."""
        return Handicap(BySeat(*cast(tuple[Pace, Pace], self.pace)), BySeat(*self.head_start))


class Extras(Struct, frozen=True):
    """What only our own screens ask for. A match that has these also moves on sooner."""

    # The child's seat, when the other player is a grown-up.
    child: int | None = None
    hints: bool = False
    # By seat. Once that player's speed is known, it sets their pace for each game.
    pace_by_speed: BySeat[bool] = both(False)


class Options(PublicOptions, frozen=True, kw_only=True):
    extras: Extras | None = None

    @property
    def child(self) -> int | None:
        return self.extras.child if self.extras else None

    @property
    def pace_by_speed(self) -> BySeat[bool]:
        return self.extras.pace_by_speed if self.extras else both(False)

    @property
    def goes_by_speed(self) -> bool:
        """Whether the match needs to know how quick its players are."""
        return self.keep_close or any(self.pace_by_speed)


class NewMatch(PublicOptions, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A request for a match: the options, and the players' names."""

    # A request may also ask for half the deck with null.
    cards_each: int | None = None  # type: ignore[assignment]
    name: str = ""
    other_name: str = ""

    def options(self) -> Options:
        return self.recast(Options, pace=self.pace, head_start=self.head_start)


def most_cards_each(face_cards: bool) -> int:
    return len(deck(face_cards)) // 2


def require_playable(options: Options) -> None:
    """Refuse options that the rules do not offer. Only new matches are held to this."""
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
    elif options.opponent == "friend" and "none" in options.handicap.pace:
        problem = t("A game with a remote friend needs a clock: choose a pace.")
    else:
        return
    raise Refusal("bad_options", problem)
