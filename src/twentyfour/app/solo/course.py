"""The course: its list, a unit's steps, verdicts, and finishing a unit."""

from datetime import date
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct

from twentyfour.app.caller import Caller
from twentyfour.app.devices import DeviceRequest, Number, PlayerReply
from twentyfour.app.people import device_players
from twentyfour.app.people.progress import PracticeRequest, save_practice
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.arithmetic.ideas.words import NAMES
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.practice.attempts import CardValue
from twentyfour.practice.course import judging
from twentyfour.practice.course.judging import AnswerText, HandAnswer, PuzzleVerdict
from twentyfour.practice.course.returns import FinishedUnit, after_finishing, next_unit
from twentyfour.practice.course.units import ANIMALS, Unit, UnitForm, example_of, make_unit
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import course_log, players


class CourseRequest(DeviceRequest, kw_only=True):
    day: date


class ListedUnit(Struct):
    idea: Idea
    name: str
    example: str
    animal: str
    state: Literal["new", "finished", "due"]


class Course(Struct):
    units: list[ListedUnit]
    next: Idea | None


class UnitRequest(Struct):
    idea: Idea
    form: UnitForm
    seed: Number


class PuzzleRequest(Struct):
    idea: Idea
    cards: Annotated[tuple[CardValue, ...], Meta(min_length=2, max_length=4)]
    goal: Annotated[str, Meta(pattern="^[0-9]{1,4}(/[0-9]{1,4})?$")]
    text: AnswerText


class FinishRequest(PracticeRequest):
    day: date
    idea: Idea
    form: UnitForm
    answers: Annotated[list[HandAnswer], Meta(max_length=10)]


async def list_units(caller: Caller, request: CourseRequest) -> Course:
    """With no player, nothing is finished."""

    def read(db: Connection, player: int) -> dict[Idea, FinishedUnit]:
        return course_log.finished_units(db, device_players.require(db, request.device, player))

    finished = await caller.database.read(read, request.player) if request.player else {}
    units = [_listed(idea, finished.get(idea), request.day) for idea in IDEAS]
    return Course(units, next_unit(finished))


async def open_unit(caller: Caller, request: UnitRequest) -> Unit:
    return await caller.short_job(make_unit, request.idea, request.form, Random(request.seed))


async def check_puzzle(caller: Caller, request: PuzzleRequest) -> PuzzleVerdict:
    return await caller.short_job(
        judging.judge_puzzle, request.idea, request.cards, request.goal, request.text
    )


async def finish_unit(caller: Caller, request: FinishRequest) -> PlayerReply:
    idea, answers, now = request.idea, request.answers, caller.now()
    if not await caller.short_job(judging.finishes, idea, request.form, answers):
        raise Refusal("bad_message", t("Those answers do not finish the unit."))

    def save(db: Connection, player: int) -> None:
        before = course_log.finished_units(db, player).get(idea)
        helped = any(answer.helped for answer in answers)
        course_log.save_unit(db, player, idea, after_finishing(before, request.day, helped))
        players.mark_used(db, player, now)

    return await save_practice(caller, request, save)


def _listed(idea: Idea, finished: FinishedUnit | None, today: date) -> ListedUnit:
    unit = ListedUnit(idea, NAMES[idea], example_of(idea).answer, ANIMALS[idea], "new")
    if finished:
        unit.state = "due" if finished.is_due(today) else "finished"
    return unit
