"""What menus offer, for the page and the terminal alike. Every label and `about` is a `Text`."""

from msgspec import Struct

from twentyfour.arithmetic.difficulty.odds import expected_rounds
from twentyfour.base.text import Text, t, tn
from twentyfour.game.computer.characters import CHARACTERS
from twentyfour.game.gentle import Gentle
from twentyfour.game.occupants import ONE_SCREEN, Level
from twentyfour.game.options import (
    FEWEST_CARDS_EACH,
    LONGEST_HEAD_START,
    MOST_MINUTES,
    TIME_ALLOWED,
    Options,
    Pace,
    most_cards_each,
)
from twentyfour.game.seats import BySeat, by_seat
from twentyfour.game.setup import presets
from twentyfour.game.setup.ladder import STAR_RULES
from twentyfour.game.wording import COLOURS, cards_held

# How long a round takes between a child and the beginner, with a swap in every third round.
_SECONDS_A_ROUND = 35


class LengthOffer(Struct, frozen=True):
    # The cards each; None is half the deck.
    value: int | None
    label: str
    about: str


class TimeOffer(Struct, frozen=True):
    # In minutes.
    value: int | None
    label: str


class LevelOffer(Struct, frozen=True):
    value: Level
    label: str
    name: str
    face: str
    about: str
    game: Options


class PaceOffer(Struct, frozen=True):
    value: Pace
    label: str
    # The time to answer. None is no clock, which a game with a remote friend cannot have.
    seconds: int | None


class GentleOffer(Struct, frozen=True):
    value: Gentle | None
    label: str


class Offer(Struct, frozen=True):
    classic: Options
    only_sums: Options
    # By the child's seat.
    child_and_grown_up: BySeat[Options]
    fewest_cards_each: int
    most_cards_each: int
    most_cards_each_with_face_cards: int
    longest_head_start: int
    most_minutes: int
    # In seconds, for a menu that lists a few.
    head_starts: tuple[int, ...]
    time_limits: tuple[TimeOffer, ...]
    # `lengths` has the few sizes of pile that have names, and `card_counts` has every size.
    lengths: tuple[LengthOffer, ...]
    card_counts: tuple[LengthOffer, ...]
    levels: tuple[LevelOffer, ...]
    paces: tuple[PaceOffer, ...]
    gentle: tuple[GentleOffer, ...]
    star_rules: tuple[str, ...]
    # What two players at one screen are called if they give no names.
    colours: BySeat[Text]


def on_offer() -> Offer:
    most = most_cards_each(face_cards=True)
    return Offer(
        classic=presets.classic(),
        only_sums=presets.only_sums(),
        child_and_grown_up=by_seat(lambda seat: presets.child_and_grown_up(ONE_SCREEN, seat)),
        fewest_cards_each=FEWEST_CARDS_EACH,
        most_cards_each=most_cards_each(face_cards=False),
        most_cards_each_with_face_cards=most,
        longest_head_start=LONGEST_HEAD_START,
        most_minutes=MOST_MINUTES,
        head_starts=(2, 5, 10, 15, 20, LONGEST_HEAD_START),
        time_limits=(
            *(TimeOffer(n, tn("{count} minute", "{count} minutes", n)) for n in (3, 5, 10, 20)),
            TimeOffer(None, t("No limit")),
        ),
        lengths=(_length(6, t("Short")), _length(10, t("Medium")), _length(None, t("Full"))),
        card_counts=tuple(_length(n, cards_held(n)) for n in range(FEWEST_CARDS_EACH, most + 1, 2)),
        levels=(
            _level("beginner", t("Beginner")),
            _level("learner", t("Learner")),
            _level("regular", t("Regular")),
            _level("sharp", t("Sharp")),
            _level("champion", t("Champion")),
        ),
        paces=(
            _pace("quick", t("Quick")),
            _pace("standard", t("Standard")),
            _pace("relaxed", t("Relaxed")),
            _pace("none", t("None")),
        ),
        gentle=(
            GentleOffer(None, t("Off")),
            GentleOffer("sums", t("Only + and −")),
            GentleOffer("easy", t("Easy hands only")),
            GentleOffer("medium", t("Up to medium")),
            GentleOffer("tricky", t("Up to tricky")),
            GentleOffer("hard", t("Up to hard")),
            GentleOffer("expert", t("Any without fractions")),
        ),
        star_rules=STAR_RULES,
        colours=COLOURS,
    )


def _length(cards_each: int | None, label: Text) -> LengthOffer:
    rounds = expected_rounds(cards_each or most_cards_each(face_cards=False))
    minutes = round(rounds * _SECONDS_A_ROUND / 60)
    roughly = minutes if minutes < 10 else 5 * round(minutes / 5)
    about = tn("about {count} minute", "about {count} minutes", roughly)
    return LengthOffer(cards_each, label, about)


def _level(level: Level, label: Text) -> LevelOffer:
    who = CHARACTERS[level]
    return LevelOffer(level, label, who.name, who.face, who.about, presets.five_minutes(level))


def _pace(pace: Pace, label: Text) -> PaceOffer:
    allowed = TIME_ALLOWED[pace]
    return PaceOffer(pace, label, allowed.answer_ms // 1000 if allowed else None)
