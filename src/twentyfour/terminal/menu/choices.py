"""The options on the menu: what each can be, and the match that they add up to."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from twentyfour.base.names import LONGEST_NAME, printable
from twentyfour.base.text import t, tn
from twentyfour.game import wording
from twentyfour.game.computer.characters import CHARACTERS
from twentyfour.game.handicap.pace import NEWCOMERS_PACE
from twentyfour.game.occupants import ONE_SCREEN, USUAL_LEVEL, against
from twentyfour.game.options import Options, Pace
from twentyfour.game.seats import SEATS, BySeat, both
from twentyfour.game.setup.offer import LengthOffer, PaceOffer, on_offer

T = TypeVar("T")

_OFFER = on_offer()
_SWITCH: dict[bool, str] = {False: t("Off"), True: t("On")}
_EVEN = "even"


@dataclass(eq=False)
class Choice(Generic[T]):
    label: str
    about: str
    words: dict[T, str]
    value: T

    def turn(self, by: int) -> None:
        values = list(self.words)
        self.value = values[(values.index(self.value) + by) % len(values)]

    def restore(self, saved: object) -> None:
        """A value that is not on offer is passed over. JSON makes a list of a pair."""
        wanted = tuple(saved) if isinstance(saved, list) else saved
        self.value = next((value for value in self.words if value == wanted), self.value)


@dataclass(eq=False)
class NameField:
    label: str
    value: str = ""

    def write(self, text: str) -> None:
        self.value = (self.value + printable(text).replace("\n", " ")).lstrip()[:LONGEST_NAME]

    def restore(self, saved: object) -> None:
        if isinstance(saved, str):
            self.write(saved)


Row = Choice[Any] | NameField


class Choices:
    def __init__(self) -> None:
        usual = _OFFER.classic
        self._opponent = Choice(
            t("Opponent"),
            t("Play the computer, or a friend who shares this keyboard."),
            {"computer": t("The computer"), "same-screen": t("Two at this keyboard")},
            "computer",
        )
        self._level = Choice(
            t("Level"),
            "",
            {
                level.value: t(
                    "{name}, {level}", name=level.name, level=wording.LEVELS[level.value]
                )
                for level in _OFFER.levels
            },
            USUAL_LEVEL,
        )
        self._names = NameField(t("Gold's name")), NameField(t("Blue's name"))
        self._minutes = Choice(
            t("Time limit"),
            t("When time is up, the round is finished and the player with fewer cards wins."),
            {limit.value: limit.label for limit in _OFFER.time_limits},
            usual.minutes,
        )
        self._length = Choice[Any](
            t("Length"),
            t("The cards that each player starts with."),
            {length.value: _length_words(length) for length in _OFFER.lengths},
            None,
        )
        paces: dict[Pace | None, str] = {None: t("Auto")}
        paces |= {pace.value: _pace_words(pace) for pace in _OFFER.paces}
        self._own_pace, *self._paces = [
            Choice(label, t("The time to write an answer after a slap."), paces, None)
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
        }
        self._fairness = Choice[bool | str](
            t("Make it even"),
            t("The slower player gets a head start, so either of you can win."),
            {False: _SWITCH[False], _EVEN: _SWITCH[True], True: t("Only keep it close")},
            usual.keep_close,
        )

    @property
    def by_key(self) -> dict[str, Row]:
        """Every row, shown or not. The keys are stored."""
        return {
            "opponent": self._opponent,
            "level": self._level,
            "name": self._names[0],
            "other_name": self._names[1],
            "minutes": self._minutes,
            "cards_each": self._length,
            "pace": self._own_pace,
            "gold_pace": self._paces[0],
            "blue_pace": self._paces[1],
            **self._others,
            "keep_close": self._fairness,
        }

    @property
    def _same_screen(self) -> bool:
        return self._opponent.value == "same-screen"

    @property
    def rows(self) -> list[Row]:
        return [
            self._opponent,
            *(self._names if self._same_screen else [self._level]),
            self._minutes,
            self._length,
            *(self._paces if self._same_screen else [self._own_pace]),
            *self._others.values(),
            self._fairness,
        ]

    def shown(self, row: Choice[Any]) -> str:
        """An even game chooses what has been left off."""
        chooses = self._minutes, self._others["head_start"], self._others["gentle"]
        if self._fairness.value == _EVEN and row in chooses and row.value in (None, both(0)):
            return t("Auto")
        return row.words[row.value]

    def about(self, row: Row) -> list[str]:
        """A sentence or two."""
        if isinstance(row, NameField):
            return [t("Type a name, if you like.")]
        if row is self._fairness and row.value is True:
            return [
                t("The head start moves between rounds to even things out. Best in a timed game.")
            ]
        if row is self._length and self.options().minutes is None:
            length = next(each for each in _OFFER.lengths if each.value == row.value)
            return [row.about, t("Between equals, a game takes {time}.", time=length.about)]
        if row in (self._own_pace, *self._paces) and row.value is None:
            return [row.about, t("It starts relaxed, and then follows your speed.")]
        return [CHARACTERS[self._level.value].about if row is self._level else row.about]

    def options(self) -> Options:
        gold, blue = self._paces if self._same_screen else both(self._own_pace)
        return Options(
            ONE_SCREEN if self._same_screen else against(self._level.value),
            minutes=self._minutes.value,
            cards_each=self._length.value,
            pace=BySeat(gold.value or NEWCOMERS_PACE, blue.value or NEWCOMERS_PACE),
            pace_by_speed=BySeat(gold.value is None, blue.value is None),
            keep_close=self._fairness.value is True,
            even=self._fairness.value == _EVEN,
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
        name = wording.player_name(ONE_SCREEN, seat, None)
        for seconds in sorted(_OFFER.head_starts, reverse=bool(seat)):
            head_start = both(0).with_seat(seat, seconds)
            words[head_start] = t("{name}, {seconds} s", name=name, seconds=seconds)
    return words
