"""A pupil's own work: what waits, opening a piece, and each step of it.

These are told who the pupil is. `at_home.py` and `in_lesson.py` find that out.
"""

from datetime import date

from msgspec import Struct, convert
from msgspec.structs import replace

from twentyfour.app.caller import Caller
from twentyfour.app.people.progress import add_attempt
from twentyfour.app.school.work.setting import WorkHeading, heading, no_such_work
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.ideas.words import THOUGHTS
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.work.dealing import steps_of
from twentyfour.classroom.work.marking import WorkMove, after_move, mark
from twentyfour.classroom.work.progress import HandDone, Share
from twentyfour.classroom.work.work import Work
from twentyfour.practice.attempts import Attempt, FourCards
from twentyfour.practice.course.judging import PuzzleVerdict
from twentyfour.practice.course.returns import after_finishing
from twentyfour.practice.course.steps import HelpLevel, Puzzle, Quiz
from twentyfour.practice.course.units import ANIMALS
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import course_log
from twentyfour.storage.school import set_work

MOST_WAITING = 20


class WaitingWork(Struct):
    work: WorkHeading
    animal: str
    step: int
    steps: int


class WorkPlace(Struct):
    """How far a pupil has got, and what they have written and seen of the step in hand."""

    step: int
    text: str
    help: HelpLevel
    ms: int
    # Hands that they have solved alone.
    alone: int
    done: bool


class OpenWork(Struct):
    work: WorkHeading
    animal: str
    thought: str | None
    steps: list[Quiz | Puzzle]
    place: WorkPlace


class MoveReply(Struct):
    # None unless the move was an answer.
    verdict: PuzzleVerdict | None
    place: WorkPlace


async def list_waiting(caller: Caller, pupil: int, only: str | None = None) -> list[WaitingWork]:
    """What can still be in time comes first, soonest first. Then what is late, latest first."""
    found = await caller.database.read(set_work.waiting, pupil, MOST_WAITING, only)
    now = caller.now()
    in_time = [each for each in reversed(found) if not each[0].is_late(now)]
    return [
        WaitingWork(heading(work, now), _animal(work), share.progress.step, share.steps)
        for work, share in (*in_time, *(each for each in found if each[0].is_late(now)))
    ]


async def open_work(caller: Caller, pupil: int, work_id: str) -> OpenWork:
    work, share = await caller.database.read(_require_share, pupil, work_id)
    steps = await caller.short_job(steps_of, work, share.hands)
    thought = THOUGHTS[work.idea] if work.idea else None
    return OpenWork(heading(work, caller.now()), _animal(work), thought, steps, _place(share))


async def make_move(
    caller: Caller, pupil: int, work_id: str, move: WorkMove, day: date
) -> MoveReply:
    """`day` is the pupil's own, for their progress. Only the server's clock makes work late."""
    work, share = await caller.database.read(_require_share, pupil, work_id)
    steps, now = await caller.short_job(steps_of, work, share.hands), caller.now()
    if move.step > min(share.progress.step, len(steps) - 1):
        raise Refusal("out_of_turn", t("Do the steps in order."))
    marked = await caller.short_job(mark, work, steps[move.step], move)

    def write(db: Connection) -> Share:
        before = _require_share(db, pupil, work_id)[1]
        progress = after_move(work, before.progress, steps[move.step], move, marked)
        if progress == before.progress:
            return before
        after = replace(before, progress=progress)
        if len(progress.hands) > len(before.progress.hands) and marked.verdict:
            attempt = _attempt(progress.hands[-1], marked.verdict.idea)
            add_attempt(db, pupil, f"{work_id} {move.step}", day, attempt, now)
        if progress.step == len(steps):
            after = replace(after, done_at=before.done_at or now)
            _award_medal(db, work, after, day)
        set_work.save_share(db, work_id, after)
        return after

    return MoveReply(marked.verdict, _place(await caller.database.write(write)))


def _require_share(db: Connection, pupil: int, work_id: str) -> tuple[Work, Share]:
    if found := set_work.share_of(db, pupil, work_id):
        return found
    raise no_such_work()


def _attempt(hand: HandDone, idea: Idea | None) -> Attempt:
    return Attempt(convert(hand.cards, FourCards), "course", hand.outcome, hand.ms, idea)


def _award_medal(db: Connection, work: Work, share: Share, day: date) -> None:
    if work.kind == "unit" and work.idea:
        before = course_log.finished_units(db, share.pupil).get(work.idea)
        finished = after_finishing(before, day, share.progress.helped > 0)
        course_log.save_unit(db, share.pupil, work.idea, finished)


def _animal(work: Work) -> str:
    return ANIMALS[work.idea] if work.idea else "owl"


def _place(share: Share) -> WorkPlace:
    at = share.progress
    return WorkPlace(at.step, at.text, at.help, at.ms, at.alone, share.done_at is not None)
