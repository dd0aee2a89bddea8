"""A class, and a pupil in it."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from twentyfour.base.faces import FACES
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.gentle import Gentle
from twentyfour.game.options import Pace

# A class is deleted after this long without use.
UNUSED_DAYS = 365

# At their own pace, a pupil plays no games: see `own_pace.py`.
PupilPace = Pace | Literal["own"]


class Pupil(Struct, frozen=True):
    # Their player number.
    id: int
    name: str
    # What the other pupils see.
    short_name: str
    face: str
    # None leaves the deals to the lesson, and the pace to their speed.
    deals: Gentle | None = None
    pace: PupilPace | None = None


class SchoolClass(Struct, frozen=True):
    id: str
    name: str
    pupils: list[Pupil]
    # Pairs who never share a table, each with the lower id first.
    apart: list[tuple[int, int]]
    # The id of the lesson that is open.
    lesson: str | None

    @property
    def at_own_pace(self) -> set[int]:
        return {pupil.id for pupil in self.pupils if pupil.pace == "own"}

    def pupil(self, pupil_id: int) -> Pupil:
        for pupil in self.pupils:
            if pupil.id == pupil_id:
                return pupil
        raise Refusal("not_found", t("That pupil is not in this class."))


def next_face(taken: Iterable[str]) -> str:
    """A face that nobody in the class has, unless all are taken."""
    return min(FACES, key=Counter(taken).__getitem__)
