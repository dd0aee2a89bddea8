"""What a teacher can tell a lesson. Sending an order twice is the same as sending it once."""

from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.classroom.cup.cup import CupRules
from twentyfour.classroom.work.work import WorkId
from twentyfour.game.gentle import Gentle

USUAL_MINUTES = 20
Minutes = Annotated[int, Meta(ge=1, le=120)]


class _Order(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class StartGames(_Order, frozen=True, tag="start"):
    """Also adds more time once the time is up."""

    minutes: Minutes = USUAL_MINUTES
    # The hardest hands to deal. None deals whatever comes, hands with no solution included.
    hardest: Gentle | None = "medium"


class PauseAll(_Order, frozen=True, tag="pause"):
    paused: bool


class SetDoor(_Order, frozen=True, tag="door"):
    open: bool


class ShowNames(_Order, frozen=True, tag="names"):
    """On the projector."""

    shown: bool


class FreeName(_Order, frozen=True, tag="free"):
    """Signs the pupil out, so that they can carry on from another device."""

    pupil: int
    # The knock from that device, if they have typed their name on it already.
    knock: str | None = None


class RemovePupil(_Order, frozen=True, tag="remove"):
    """From this lesson. `removed: false` undoes it."""

    pupil: int
    removed: bool = True


class AnswerKnock(_Order, frozen=True, tag="knock"):
    knock: str
    accept: bool


class BeginTogether(_Order, frozen=True, tag="together"):
    # One more than the desk's `hands_together`.
    number: int
    # As she typed them. Left empty, a hand is dealt, no harder than `hardest`.
    cards: str = ""
    hardest: Gentle | None = "medium"


class TurnOver(_Order, frozen=True, tag="turn_over"):
    number: int
    ways: list[int]


class CallOut(_Order, frozen=True, tag="call_out"):
    """A way that someone in the room said aloud. If it is right it is turned over."""

    number: int
    text: str


class EndTogether(_Order, frozen=True, tag="end_together"):
    pass


class ShowWorked(_Order, frozen=True, tag="worked"):
    """Puts an idea's worked hand on the projector, as far as this step."""

    idea: Idea
    step: Annotated[int, Meta(ge=0, le=4)] = 0


class EndWorked(_Order, frozen=True, tag="end_worked"):
    pass


class BeginWork(_Order, frozen=True, tag="work"):
    """Pupils do this piece of set work, or whatever they have waiting."""

    only: WorkId | None = None


class EndWork(_Order, frozen=True, tag="end_work"):
    pass


class BeginCup(_Order, frozen=True, tag="cup"):
    """The lesson's own games give way to it."""

    rules: CupRules


class GoOnWithCup(_Order, frozen=True, tag="cup_next"):
    # The screen's `step`.
    step: int


class FinishCup(_Order, frozen=True, tag="finish_cup"):
    """Early: straight to the podium."""


class EndCup(_Order, frozen=True, tag="end_cup"):
    """Back to the lesson."""


class EndLesson(_Order, frozen=True, tag="end"):
    pass


Order = (
    StartGames
    | PauseAll
    | SetDoor
    | ShowNames
    | FreeName
    | RemovePupil
    | AnswerKnock
    | BeginTogether
    | TurnOver
    | CallOut
    | EndTogether
    | ShowWorked
    | EndWorked
    | BeginWork
    | EndWork
    | BeginCup
    | GoOnWithCup
    | FinishCup
    | EndCup
    | EndLesson
)
# All that the organiser of a cup outside school can ask for.
OrganisersOrder = SetDoor | RemovePupil | GoOnWithCup | FinishCup | EndLesson
