"""What each screen of a lesson may see. Only the fields listed here are sent."""

from typing import Literal

from msgspec import Struct

from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.base.faces import FACES
from twentyfour.classroom.advice import Farewell, IdeaToTeach
from twentyfour.classroom.cup.cup import Stage, Venue
from twentyfour.classroom.lesson import LessonPhase
from twentyfour.classroom.pupil import Pupil
from twentyfour.classroom.work.work import WorkTime
from twentyfour.game.gentle import Gentle
from twentyfour.game.state import FaceUp, Phase

PupilStatus = Literal["absent", "away", "waiting", "playing", "own_pace", "at_work", "removed"]


class Sitter(Struct, frozen=True):
    face: str
    # A short name. The projector gets the face's name, unless the teacher shows names.
    name: str


def sitter(pupil: Pupil, named: bool) -> Sitter:
    """A player in a cup may have no name."""
    return Sitter(pupil.face, (named and pupil.short_name) or FACES[pupil.face])


class TableGlance(Struct, frozen=True):
    # 0 in a cup.
    number: int
    sitters: list[Sitter]
    phase: Phase
    # The values face up.
    cards: list[int]
    held: list[int]
    # Whether 24 has just been made. A miss is not shown.
    made: bool


class Goal(Struct, frozen=True):
    """Times that the class has made 24."""

    made: int
    target: int


class WayFound(Struct, frozen=True):
    # What `turn_over` calls it.
    way: int
    text: str
    found_by: int


class TogetherView(Struct, frozen=True):
    number: int
    cards: tuple[int, ...]
    # In the order in which they were turned over.
    ways: list[WayFound]
    hidden: int
    # Of the hidden, how many somebody has found.
    hidden_found: int
    pupils: int
    pupils_with_one: int


class WorkedView(Struct, frozen=True):
    idea: Idea
    step: int
    name: str
    animal: str
    cards: tuple[int, ...]
    says: str
    # As far as they have been shown.
    moves: list[str]
    is_done: bool


class Placed(Struct, frozen=True):
    """A row of a cup's table of results."""

    place: int
    who: Sitter
    wins: int
    opponents: int
    lead: int
    # Empty until the cup is over, and for an animal.
    moment: str


class DivisionView(Struct, frozen=True):
    # Empty if it is the only one.
    name: str
    rows: list[Placed]


class OwnPlace(Struct, frozen=True):
    division: str
    row: Placed
    why: list[str]
    # How their game in this round went.
    news: str


class BestMoment(Struct, frozen=True):
    who: Sitter
    moment: str


class CupView(Struct, frozen=True):
    venue: Venue
    stage: Stage
    step: int
    title: str
    # Whether the screen's `seconds_left` counts down to anything.
    is_timed: bool
    # These two are for before the first round. There is no plan for fewer than three.
    plan: list[str]
    waiting: list[Sitter]
    divisions: list[DivisionView]
    leaders_only: bool
    # The match of the table that is being shown to all.
    top: str | None
    # On one screen.
    up_next: list[Sitter]
    # On one screen, this round's wins that nobody saw. For a late player, when they will join.
    news: list[str]
    moments: list[BestMoment]
    # These two are for a player.
    you: OwnPlace | None = None
    is_practising: bool = False


class TopTable(Struct, frozen=True, tag_field="type", tag="top_table"):
    """A cup's table that everyone who is at none watches. It is sent at each move."""

    match: str
    sitters: list[Sitter]
    held: list[int]
    cards: tuple[FaceUp, ...]
    writer: int | None
    says: str
    working: list[str]


class _Screen(Struct, frozen=True, tag_field="type"):
    class_name: str
    phase: LessonPhase
    # The time left for games. In the phase "playing", each screen counts it down itself.
    seconds_left: int
    minutes: int
    together: TogetherView | None
    # A hand together or a worked hand may interrupt it.
    work_time: WorkTime | None
    cup: CupView | None


class PupilScreen(_Screen, frozen=True, tag="pupil"):
    you: Sitter
    status: Literal["knocking", "waiting", "playing", "own_pace", "removed"]
    # The match whose views follow, and who sits at it, by seat.
    table: str | None
    sitters: list[Sitter]
    # These three are left out while at a table, so that no round has to be sent to everyone.
    goal: Goal | None
    rounds: int | None
    won: int | None
    # In Together, as the solver writes them.
    your_ways: list[str]
    # Once the time is up.
    farewell: Farewell | None = None


class ProjectorScreen(_Screen, frozen=True, tag="projector"):
    # None while the door is closed.
    code: str | None
    names_shown: bool
    goal: Goal
    tables: list[TableGlance]
    # All who take part, at a table or not, so that nothing marks out those at their own pace.
    everyone: list[Sitter]
    worked: WorkedView | None


class PupilNow(Struct, frozen=True):
    id: int
    name: str
    face: str
    # "away" is signed in but not connected.
    status: PupilStatus
    # Whether their name is in use, and so can be freed.
    signed_in: bool
    # The status in words, or why they need her if `needs_you`.
    now: str
    needs_you: bool
    # Hands that they have solved.
    right: int


class Knock(Struct, frozen=True):
    id: str
    name: str


class DeskScreen(_Screen, frozen=True, tag="desk"):
    code: str | None
    door_open: bool
    names_shown: bool
    hardest: Gentle | None
    goal: Goal
    # Whoever needs her most is first. The rest keep the order of the class's list.
    pupils: list[PupilNow]
    knocks: list[Knock]
    to_teach: IdeaToTeach | None
    # Their names, in teaching order.
    ideas: dict[str, str]
    worked: WorkedView | None
    hands_together: int
    # In Together: those not yet turned over, the most found first.
    hidden_ways: list[WayFound]


Screen = PupilScreen | ProjectorScreen | DeskScreen
