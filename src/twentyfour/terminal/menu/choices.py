"""The options on the menu: what each can be, and the match that they add up to."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from twentyfour.base.names import LONGEST_NAME, printable
from twentyfour.base.text import t, tn
from twentyfour.game import wording
from twentyfour.game.options import Opponent, Options
from twentyfour.game.seats import SEATS, both
from twentyfour.game.setup.offer import LengthOffer, PaceOffer, on_offer
from twentyfour.game.setup.presets import SUGGESTED_PACE

T = TypeVar("T")

_OFFER = on_offer()
_SWITCH: dict[bool, str] = {False: t("Off"), True: t("On")}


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
    value: str = ""

    def write(self, text: str) -> None:
        self.value = (self.value + printable(text).replace("\n", " ")).lstrip()[:LONGEST_NAME]


Row = Choice[Any] | NameField


class Choices:
    def __init__(self) -> None:
        usual = _OFFER.defaults
        self._opponent = Choice[Opponent](
            t("Opponent"),
            t("Play the computer, or a friend who shares this keyboard."),
            {"computer": t("The computer"), "same-screen": t("Two at this keyboard")},
            usual.opponent,
        )
        self._level = Choice(
            t("Level"),
            t("How well the computer plays."),
            {level.value: level.label for level in _OFFER.levels},
            usual.level,
        )
        self._names = NameField(t("Gold's name")), NameField(t("Blue's name"))
        self._length = Choice[Any](
            t("Length"),
            t("Between equals, a short game takes about 9 rounds and a full one 100."),
            {length.value: _length_words(length) for length in _OFFER.lengths},
            None,
        )
        self._own_pace, *self._paces = [
            Choice(
                label,
                t("The time to write an answer after a slap."),
                {pace.value: _pace_words(pace) for pace in _OFFER.paces},
                usual.handicap.pace.first,
            )
            for label in (t("Pace"), t("Gold's pace"), t("Blue's pace"))
        ]
        # The rows that are alike whoever plays, by their fields in `Options`. A new one goes here.
        self._others: dict[str, Choice[Any]] = {
            "face_cards": Choice(
                t("Face cards"), t("J, Q and K count 11, 12 and 13."), _SWITCH, usual.face_cards
            ),
            "head_start": Choice(
                t("Head start"),
                t(
                    "The time after each deal in which only this player may slap."
                    " Against the computer, you are Gold."
                ),
                _head_start_words(),
                usual.head_start,
            ),
            "gentle": Choice(
                t("Gentle deals"),
                t("Deal only hands that can be done, with no fractions, up to this hard."),
                {gentle.value: gentle.label for gentle in _OFFER.gentle},
                usual.gentle,
            ),
            "keep_close": Choice(
                t("Keep it close"),
                t("The head start moves between rounds to even things out. Best in a short game."),
                _SWITCH,
                usual.keep_close,
            ),
        }

    @property
    def _same_screen(self) -> bool:
        return self._opponent.value == "same-screen"

    @property
    def rows(self) -> list[Row]:
        return [
            self._opponent,
            *(self._names if self._same_screen else [self._level]),
            self._length,
            *(self._paces if self._same_screen else [self._own_pace]),
            *self._others.values(),
        ]

    def about(self, row: Row) -> list[str]:
        """A sentence or two."""
        if isinstance(row, NameField):
            return [t("Type a name, if you like.")]
        if row not in (self._level, self._own_pace):
            return [row.about]
        pace = self._own_pace.words[SUGGESTED_PACE[self._level.value]]
        return [row.about, t("The pace to try at this level: {pace}.", pace=pace)]

    def options(self) -> Options:
        gold, blue = self._paces if self._same_screen else both(self._own_pace)
        return Options(
            opponent=self._opponent.value,
            level=self._level.value,
            cards_each=self._length.value,
            pace=(gold.value, blue.value),
            **{field: choice.value for field, choice in self._others.items()},
        )

    def given_names(self) -> list[str]:
        return [name.value for name in self._names] if self._same_screen else []


def _length_words(length: LengthOffer) -> str:
    if length.value is None:
        return t("{length}, half the deck", length=length.label)
    return tn(
        "{length}, {count} card", "{length}, {count} cards", length.value, length=length.label
    )


def _pace_words(pace: PaceOffer) -> str:
    if pace.seconds is None:
        return t("No clock")
    return t("{pace}, {seconds} s", pace=pace.label, seconds=pace.seconds)


def _head_start_words() -> dict[tuple[int, int], str]:
    """Turning right from none gives Gold more and more, and turning left gives it to Blue."""
    words: dict[tuple[int, int], str] = {both(0): t("None")}
    for seat in SEATS:
        name = wording.player_name("same-screen", seat, None)
        for seconds in sorted(_OFFER.head_starts, reverse=bool(seat)):
            head_start = both(0).with_seat(seat, seconds)
            words[head_start] = t("{name}, {seconds} s", name=name, seconds=seconds)
    return words
