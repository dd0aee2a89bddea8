"""Set work, for a pupil who is signed in to a lesson.

Anyone with the code can tap a name, so a sign-in reaches work only while the teacher gives time
for it, and only what she has chosen.
"""

from datetime import date

from twentyfour.app.caller import Caller
from twentyfour.app.school.access import Keyed
from twentyfour.app.school.lessons import taking_part
from twentyfour.app.school.work import doing
from twentyfour.app.school.work.doing import MoveReply, OpenWork, WaitingWork
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.work.marking import WorkMove
from twentyfour.classroom.work.work import WorkId, WorkTime


class LessonWorkRequest(Keyed):
    work: WorkId


class LessonMoveRequest(LessonWorkRequest):
    move: WorkMove
    day: date


async def list_waiting(caller: Caller, lesson_id: str, request: Keyed) -> list[WaitingWork]:
    pupil, time = await _at_work(caller, lesson_id, request)
    return await doing.list_waiting(caller, pupil, time.only)


async def open_work(caller: Caller, lesson_id: str, request: LessonWorkRequest) -> OpenWork:
    pupil, _ = await _at_work(caller, lesson_id, request, request.work)
    return await doing.open_work(caller, pupil, request.work)


async def make_move(caller: Caller, lesson_id: str, request: LessonMoveRequest) -> MoveReply:
    pupil, _ = await _at_work(caller, lesson_id, request, request.work)
    return await doing.make_move(caller, pupil, request.work, request.move, request.day)


async def _at_work(
    caller: Caller, lesson_id: str, request: Keyed, work: str | None = None
) -> tuple[int, WorkTime]:
    lesson = (await caller.school.lesson(lesson_id)).state
    pupil, time = taking_part(lesson, request.token), lesson.work_time
    if time is None or (work and time.only not in (None, work)):
        raise Refusal("out_of_turn", t("Look at your teacher."))
    return pupil, time
