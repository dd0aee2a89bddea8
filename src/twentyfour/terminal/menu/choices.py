"""The options on the menu: what each can be, and the match that they add up to."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_args

from twentyfour.arithmetic.difficulty.model import TIERS, Tier
from twentyfour.base.names import LONGEST_NAME, printable
from twentyfour.game.options import (
    SUGGESTED_PACE,
    TIME_ALLOWED,
    Level,
    Opponent,
    Options,
    Pace,
    most_cards_each,
)

T = TypeVar("T")

_USUAL = Options("computer")
_HEAD_STARTS = (2, 5, 10, 15, 20, 30)
_SWITCH = {False: "off", True: "on"}
_PACES = {
    pace: f"{pace}, {allowed.answer_ms // 1000} s" if allowed else "no clock"
    for pace, allowed in TIME_ALLOWED.items()
}


@dataclass(eq=False)
class Choice(Generic[T]):
    label: str
    about: str
    words: dict[T, str]
    value: T

    def turn(self, by: int) -> None:
        values = list(self.words)
        self.value = values[(values.index(self.value) + by) % len(values)]


@dataclass(eq=False)
class NameField:
    label: str
    about: str = "Type a name, if you like."
    value: str = ""

    def write(self, text: str) -> None:
        self.value = (self.value + printable(text).replace("\n", " ")).lstrip()[:LONGEST_NAME]


class Choices:
    def __init__(self) -> None:
        self.opponent = Choice[Opponent](
            "Opponent",
            "Play the computer, or a friend who shares this keyboard.",
            {"computer": "the computer", "same-screen": "two at this keyboard"},
            "computer",
        )
        self.level = Choice[Level](
            "Level",
            "How well the computer plays.",
            {level: level for level in get_args(Level)},
            _USUAL.level,
        )
        self.names = NameField("Gold's name"), NameField("Blue's name")
        self.length = Choice[int | None](
            "Length",
            "Between equals, a short game takes about 9 rounds and a full one 100.",
            {6: "short, 6 cards", 10: "medium, 10 cards", None: "full, half the deck"},
            None,
        )
        self.own_pace, *self.paces = [
            Choice[Pace](label, "The time to write an answer after a slap.", _PACES, "standard")
            for label in ("Pace", "Gold's pace", "Blue's pace")
        ]
        self.face_cards = Choice("Face cards", "J, Q and K count 11, 12 and 13.", _SWITCH, False)
        self.head_start = Choice(
            "Head start",
            "The time after each deal in which only this player may slap."
            " Against the computer, you are Gold.",
            {(0, 0): "none"}
            | {(seconds, 0): f"Gold, {seconds} s" for seconds in _HEAD_STARTS}
            | {(0, seconds): f"Blue, {seconds} s" for seconds in reversed(_HEAD_STARTS)},
            (0, 0),
        )
        self.gentle = Choice[Tier | None](
            "Gentle deals",
            "Deal only hands that can be done, with no fractions, up to this hard.",
            {None: "off", **{tier: f"up to {tier}" for tier in TIERS}},
            None,
        )
        self.keep_close = Choice(
            "Keep it close",
            "The head start moves between rounds to even things out. Best in a short game.",
            _SWITCH,
            False,
        )

    @property
    def shared(self) -> bool:
        return self.opponent.value == "same-screen"

    @property
    def rows(self) -> list[Choice[Any] | NameField]:
        return [
            self.opponent,
            *(self.names if self.shared else [self.level]),
            self.length,
            *(self.paces if self.shared else [self.own_pace]),
            self.face_cards,
            self.head_start,
            self.gentle,
            self.keep_close,
        ]

    def about(self, row: Choice[Any] | NameField) -> str:
        if row not in (self.level, self.own_pace):
            return row.about
        pace = SUGGESTED_PACE[self.level.value]
        return f"{row.about} At this level, try the {pace} pace."

    def options(self) -> Options:
        gold, blue = self.paces if self.shared else (self.own_pace, self.own_pace)
        return Options(
            self.opponent.value,
            self.length.value or most_cards_each(self.face_cards.value),
            self.face_cards.value,
            self.level.value,
            self.gentle.value,
            self.keep_close.value,
            pace=(gold.value, blue.value),
            head_start=self.head_start.value,
        )

    def given_names(self) -> list[str]:
        return [name.value for name in self.names] if self.shared else []
