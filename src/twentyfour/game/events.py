"""What happened in a match.

This is the stored format: give a new field a default, and make any other change with a migration.
Events hold outcomes (which cards, what verdict), so that loading needs no rule, shuffle or checker.
"""

from typing import Any, Literal

from msgspec import Struct

from twentyfour.arithmetic.answers.reasons import in_words
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.base.text import Text, t
from twentyfour.game.cards import Cards
from twentyfour.game.layout import Layout
from twentyfour.game.options import Handicap, Options
from twentyfour.game.speed import Speed

RoundEnd = Literal["correct", "wrong", "out_of_time", "stopped_writing", "gave_up"]
FORFEITS: dict[str, Text] = {
    "out_of_time": t("Time ran out."),
    "stopped_writing": t("The answer stopped for too long."),
    "gave_up": t("Gave up on these cards."),
    "cut_off": t("The connection was lost before the answer could arrive."),
}


class _Event(Struct, frozen=True, tag_field="event"):
    pass


class Opened(_Event, frozen=True, tag="opened"):
    options: Options


class Joined(_Event, frozen=True, tag="joined"):
    seat: int
    name: str
    # The player's speed in earlier games. Stored only if the match's options use it.
    speed: Speed | None = None


class Began(_Event, frozen=True, tag="began"):
    """A game begins: the match's first, or a rematch."""

    layout: Layout


class Reshuffled(_Event, frozen=True, tag="reshuffled"):
    """Too many swaps: every card was dealt again."""

    layout: Layout


class Rearranged(_Event, frozen=True, tag="rearranged"):
    """A gentle deal passed over some hands, unseen."""

    layout: Layout


class Dealt(_Event, frozen=True, tag="dealt"):
    table: Cards


class Slapped(_Event, frozen=True, tag="slapped"):
    seat: int
    reaction_ms: int


class SlappedSecond(_Event, frozen=True, tag="slapped_second"):
    reaction_ms: int


class Judged(_Event, frozen=True, tag="judged"):
    outcome: RoundEnd
    text: str
    steps: tuple[str, ...]
    # The easiest way, when the slapper missed it and there is one.
    solution: str | None
    loser: int
    collected: Cards
    # The checker's reason and its values; one of `FORFEITS`; or "worded", with a `sentence`.
    reason: str
    values: dict[str, Any]
    solution_steps: tuple[str, ...] = ()

    @property
    def why(self) -> str:
        if self.reason == "worded":
            return str(self.values["sentence"])
        return FORFEITS.get(self.reason) or in_words(self.reason, self.values)


class Hinted(_Event, frozen=True, tag="hinted"):
    """One more hint on these cards. With no idea, it is of the first that works."""

    seat: int
    idea: Idea | None = None


class SaidStuck(_Event, frozen=True, tag="said_stuck"):
    seat: int
    place: int


class Swapped(_Event, frozen=True, tag="swapped"):
    places: tuple[int, int]
    solution: str | None
    solution_steps: tuple[str, ...] = ()


class Redealt(_Event, frozen=True, tag="redealt"):
    """This seat's slap or answer could not be heard, so the round is dealt again."""

    seat: int
    layout: Layout
    # The server was at fault, so this uses up none of the seat's redeals.
    excused: bool = False


class CutOff(_Event, frozen=True, tag="cut_off"):
    """This seat could not be heard and has no redeals left, so the round goes on without it."""

    seat: int


class HeadStartSpent(_Event, frozen=True, tag="head_start_spent"):
    """How much of the head start has run. After a restart, only the rest is given."""

    thought_ms: int


class Adjusted(_Event, frozen=True, tag="adjusted"):
    handicap: Handicap


class Paused(_Event, frozen=True, tag="paused"):
    seat: int
    # True when the seat's link dropped, rather than the player asking.
    away: bool
    thought_ms: int


class Resumed(_Event, frozen=True, tag="resumed"):
    pass


class Clocked(_Event, frozen=True, tag="clocked"):
    """How long a timed game has been played, pauses left out."""

    played_ms: int


class Ended(_Event, frozen=True, tag="ended"):
    winner: int
    resigned: bool
    on_time: bool = False


Event = (
    Opened
    | Joined
    | Began
    | Reshuffled
    | Rearranged
    | Dealt
    | Slapped
    | SlappedSecond
    | Judged
    | Hinted
    | SaidStuck
    | Swapped
    | Redealt
    | CutOff
    | HeadStartSpent
    | Adjusted
    | Paused
    | Resumed
    | Clocked
    | Ended
)
