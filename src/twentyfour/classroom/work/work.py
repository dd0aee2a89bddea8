"""One piece of set work. Times are seconds since 1970."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.ideas.words import NAMES
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import Text, t, tn

# A unit of the course; hands of one idea; each pupil's own missed hands; or a check, which is no
# homework: it has no help, and its times count.
WorkKind = Literal["unit", "hands", "missed", "check"]
WorkId = Annotated[str, Meta(pattern=r"^[0-9A-Za-z_-]{1,64}\Z")]

MOST_HANDS = 20
_HOUR = 3600
_DAY = 24 * _HOUR
_MOST_DAYS_AHEAD = 366


class Work(Struct, frozen=True):
    id: str
    kind: WorkKind
    idea: Idea | None
    # How many each pupil is given. A unit has its own steps instead.
    hands: int
    # The last day, by the teacher's calendar, and the moment at which that day ends for her.
    due: date
    due_at: int

    @property
    def title(self) -> Text:
        if self.kind == "check":
            return t("Ten hands on your own")
        if self.idea is None:
            return tn("{count} hand to try again", "{count} hands to try again", self.hands)
        name = NAMES[self.idea]
        if self.kind == "unit":
            return t("Learn: {idea}", idea=name)
        return tn("{idea}: {count} hand", "{idea}: {count} hands", self.hands, idea=name)

    def is_late(self, at: int) -> bool:
        return at >= self.due_at


class WorkTime(Struct, frozen=True):
    """A part of a lesson in which pupils do set work."""

    # One piece. With None, each does whatever they have waiting.
    only: WorkId | None = None


def require_due(due: date, due_at: int, now: int) -> None:
    """Her browser knows her time zone, so it says when the day ends. Some zone must agree."""
    in_greenwich = ((due - date(1970, 1, 1)).days + 1) * _DAY
    if not in_greenwich - 14 * _HOUR <= due_at <= in_greenwich + 12 * _HOUR:
        raise Refusal("bad_message", t("That time is not the end of that day."))
    if not now < due_at <= now + _MOST_DAYS_AHEAD * _DAY:
        raise Refusal("bad_message", t("Choose a date from today to a year from now."))
