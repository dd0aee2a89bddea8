"""A pupil's hands at their own pace, in a lesson."""

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.app.caller import Caller
from twentyfour.app.school.access import Keyed
from twentyfour.app.school.lessons import taking_part
from twentyfour.arithmetic.answers.starting_over import judge_latest
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.base.names import printable
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.lesson import Lesson, with_own_hands
from twentyfour.classroom.own_pace import OwnPace
from twentyfour.classroom.record import Miss
from twentyfour.practice.course.judging import AnswerText
from twentyfour.practice.course.steps import ALONE, HelpLevel, Puzzle
from twentyfour.storage.people import album


class OwnHand(Struct):
    number: int
    idea: Idea
    puzzle: Puzzle


class OwnAnswerRequest(Keyed):
    number: int
    help: HelpLevel = ALONE
    # Left empty, only the help is noted, so that a reload does not wipe it out.
    text: AnswerText = ""


async def own_hand(caller: Caller, lesson_id: str, request: Keyed) -> OwnHand:
    """The hand that they are on, or a new one."""
    live = await caller.school.lesson(lesson_id)
    pupil = live.school_class.pupil(taking_part(live.state, request.token))
    await caller.short_job(hands_by_tier)

    def deal(lesson: Lesson) -> Lesson:
        taking_part(lesson, request.token)
        if pupil.pace != "own" or lesson.phase(caller.now()) != "playing":
            raise Refusal("out_of_turn", t("Look at your teacher."))
        own = lesson.own_pace.get(pupil.id, OwnPace())
        dealt = own.dealt(pupil.deals or lesson.hardest, caller.host.rng)
        return with_own_hands(lesson, pupil.id, dealt)

    own = (await live.change(deal)).own_pace[pupil.id]
    return OwnHand(own.number, own.idea, own.puzzle())


async def own_answer(caller: Caller, lesson_id: str, request: OwnAnswerRequest) -> None:
    """A right answer finishes the hand. Sent again, it finds that hand gone, and does nothing."""
    live = await caller.school.lesson(lesson_id)
    pupil = taking_part(live.state, request.token)
    asked = live.state.own_pace.get(pupil)
    if asked is None or not asked.hand or asked.number != request.number:
        return
    text, judgement = await caller.short_job(judge_latest, request.text, asked.hand)
    is_wrong = judgement.verdict.outcome == "wrong" and not judgement.unfinished
    if judgement.verdict.correct and max(asked.help, request.help) == ALONE:
        await caller.database.write(album.add, pupil, asked.hand)

    def note(lesson: Lesson) -> Lesson:
        own = lesson.own_pace.get(pupil)
        if own is None or (own.number, own.hand) != (asked.number, asked.hand):
            return lesson
        own = replace(own, help=max(own.help, request.help))
        if judgement.verdict.correct:
            own = own.finished()
        elif is_wrong:
            miss = Miss(own.hand, judgement.reason, dict(judgement.values), printable(text))
            own = replace(own, miss=miss)
        return with_own_hands(lesson, pupil, own)

    await live.change(note)
