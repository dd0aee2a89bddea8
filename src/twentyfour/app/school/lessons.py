"""Opening a lesson, getting into it, the teacher's orders, and its socket."""

import secrets
from contextlib import suppress
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.app.caller import Caller
from twentyfour.app.cups.access import cup_visitor, guest_for, require_code, require_organiser
from twentyfour.app.links import is_reachable, link_to, qr_rows
from twentyfour.app.messages import Query
from twentyfour.app.school.access import Keyed, Secret, TeacherRequest, require_key
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom import lesson as rules
from twentyfour.classroom.advice import Farewell, farewell
from twentyfour.classroom.lesson import Lesson
from twentyfour.classroom.names import full_name
from twentyfour.classroom.orders import BeginTogether, EndLesson, Order, OrganisersOrder, ShowWorked
from twentyfour.classroom.worked import puzzle_for
from twentyfour.host.keys import CODE_LENGTH, is_code, read_code, teachers_hash, token_hash
from twentyfour.host.school.audience import Visitor, signed_out
from twentyfour.host.school.live_cup import LiveCup
from twentyfour.host.school.live_lesson import LiveLesson
from twentyfour.host.school.live_table import LessonClient
from twentyfour.storage.people import album
from twentyfour.storage.school import cups
from twentyfour.storage.school.lessons import id_for_code, record_of


class LessonKeys(Struct):
    id: str
    projector_key: str


class CodeRequest(Struct, forbid_unknown_fields=True):
    code: str


class CodeFound(Struct):
    kind: Literal["game", "lesson", "cup"]
    id: str


class Joining(Struct):
    code: str
    # What pupils type into their browsers.
    address: str
    link: str
    qr: list[str]
    # Whether another device could open the link.
    reachable: bool


class ListedName(Struct):
    id: int
    name: str
    face: str
    taken: bool


class NameList(Struct):
    class_name: str
    names: list[ListedName]
    # While there is a cup: the projector's address for someone who has only the code.
    watch: str | None


class SignInRequest(CodeRequest):
    token: Secret
    pupil: int | None = None
    name: str = ""


class LastWord(Struct):
    farewell: Farewell | None


class WayRequest(Keyed):
    number: int
    text: str


class WayReply(Struct):
    way: str
    # A way that is turned over is already on the projector, so it does not count as found.
    news: Literal["new", "had_it", "turned_over"]


class OrderRequest(Keyed):
    order: Order


async def open_lesson(caller: Caller, class_id: str, request: TeacherRequest) -> LessonKeys:
    live = await caller.school.open_lesson(class_id)
    return LessonKeys(live.id, live.projector_key)


async def look_up_any_code(caller: Caller, request: CodeRequest) -> CodeFound:
    code = request.code
    with caller.limiters.failed_lesson_codes.guess(caller.address):
        if lesson_id := await caller.database.read(id_for_code, read_code(code)):
            is_cup = await caller.database.read(cups.exists, lesson_id)
            return CodeFound("cup" if is_cup else "lesson", lesson_id)
        with suppress(Refusal):
            return CodeFound("game", await caller.host.id_for_code(code))
        raise _unknown_code()


async def describe_joining(caller: Caller, lesson_id: str, request: Keyed) -> Joining:
    live = await caller.school.lesson(lesson_id)
    if isinstance(live, LiveCup):
        await guest_for(caller, live, request.token)
    elif _is_projector(live, request.token) or _watches_cup(caller, live, request.token):
        rules.require_open_door(live.state)
    else:
        await require_key(caller, live.school_class.id, request.token)
    link = link_to(caller, f"/join#{live.code}")
    address, qr = link_to(caller, ""), qr_rows(caller, link)
    return Joining(live.code, address, link, qr, is_reachable(caller))


async def list_names(caller: Caller, lesson_id: str, request: CodeRequest) -> NameList:
    live = await _lesson_with_code(caller, lesson_id, request)
    rules.require_open_door(live.state)
    taken = live.state.removed.union(live.state.sign_ins)
    names = [
        ListedName(pupil.id, pupil.short_name, pupil.face, pupil.id in taken)
        for pupil in live.school_class.pupils
    ]
    watch = f"/projector/{live.id}#{live.code}" if live.state.may_be_watched else None
    return NameList(live.school_class.name, names, watch)


async def sign_in(caller: Caller, lesson_id: str, request: SignInRequest) -> None:
    live, sign_in = await _lesson_with_code(caller, lesson_id, request), _sign_in(request.token)

    def change(lesson: Lesson) -> Lesson:
        if request.pupil is not None:
            return rules.take_name(lesson, live.school_class.pupil(request.pupil).id, sign_in)
        name, pupil = full_name(request.name), lesson.pupil_at(sign_in)
        # It is being sent again, and she has accepted it in the meantime.
        if pupil is not None and live.school_class.pupil(pupil).name == name:
            return lesson
        return rules.knock(lesson, name, sign_in)

    await live.change(change)


async def sign_out(caller: Caller, lesson_id: str, request: Keyed) -> None:
    live = await caller.school.lesson(lesson_id)
    await live.change(lambda lesson: rules.sign_out(lesson, _sign_in(request.token)))


async def say_farewell(caller: Caller, lesson_id: str, request: Keyed) -> LastWord:
    """For a pupil whose page was not there to be told as the lesson ended."""
    pupil = caller.school.leavers.pupil(lesson_id, _sign_in(request.token))
    record = None if pupil is None else await caller.database.read(record_of, lesson_id, pupil)
    return LastWord(farewell(record) if record else None)


async def send_way(caller: Caller, lesson_id: str, request: WayRequest) -> WayReply:
    live = await caller.school.lesson(lesson_id)
    finder = taking_part(live.state, request.token)
    hand = rules.hand_together(live.state, request.number)
    way = await caller.short_job(hand.way_of, request.text)
    answer = WayReply(hand.ways[way], "new")

    def change(lesson: Lesson) -> Lesson:
        pupil, latest = (
            taking_part(lesson, request.token),
            rules.hand_together(lesson, request.number),
        )
        if way in latest.found.get(pupil, ()):
            answer.news = "had_it"
        elif way in latest.turned_over:
            answer.news = "turned_over"
        return replace(lesson, together=latest.with_find(pupil, way))

    await live.change(change)
    if answer.news != "turned_over":
        await caller.database.write(album.add, finder, hand.cards)
    return answer


async def give_order(caller: Caller, lesson_id: str, request: OrderRequest) -> None:
    try:
        live = await caller.school.lesson(lesson_id)
        await require_leader(caller, live, request.token)
        if isinstance(live, LiveCup) and not isinstance(request.order, OrganisersOrder):
            raise Refusal("teacher_only", t("Only your teacher can do that."))
        if isinstance(request.order, BeginTogether):
            await caller.short_job(hands_by_tier)
        if isinstance(request.order, ShowWorked):
            await caller.short_job(puzzle_for, request.order.idea)
        await live.obey(request.order)
    except Refusal as refusal:
        if not (refusal.code == "lesson_over" and isinstance(request.order, EndLesson)):
            raise


async def require_leader(caller: Caller, live: LiveLesson, token: str) -> None:
    """The teacher, or the organiser of a cup outside school."""
    if isinstance(live, LiveCup):
        await require_organiser(caller, live, token)
    else:
        await require_key(caller, live.school_class.id, token)


async def enter_lesson(
    caller: Caller, lesson_id: str, token: str, client: LessonClient, query: Query
) -> LiveLesson:
    live = await caller.school.lesson(lesson_id)
    await live.enter(await _visitor(caller, live, token, client, query))
    return live


async def _visitor(
    caller: Caller, live: LiveLesson, token: str, client: LessonClient, query: Query
) -> Visitor:
    if isinstance(live, LiveCup):
        return await cup_visitor(caller, live, token, client)
    sign_in, projector_key = _sign_in(token), live.projector_key
    if live.state.knows(sign_in):
        return Visitor(client, "pupil", sign_in)
    if _is_projector(live, token):
        return Visitor(client, "projector", projector_key=projector_key)
    if _watches_cup(caller, live, token):
        return Visitor(client, "projector", projector_key=projector_key, by_code=True)
    try:
        await require_key(caller, live.school_class.id, token)
    except Refusal as refusal:
        raise signed_out(live.state, sign_in) if refusal.code == "bad_token" else refusal from None
    teacher = partial(Visitor, client, projector_key=projector_key, teacher=teachers_hash(token))
    if "watch" not in query:
        return teacher("desk")
    named = (pupil.id for pupil in live.school_class.pupils if str(pupil.id) == query["watch"][0])
    return teacher("watcher", watched=next(named, 0))


async def _lesson_with_code(caller: Caller, lesson_id: str, request: CodeRequest) -> LiveLesson:
    """The code is needed too, because the lesson's id is in the path, which a proxy may log."""
    live = await caller.school.lesson(lesson_id)
    with caller.limiters.failed_lesson_codes.guess(caller.address):
        if not is_code(request.code, live.code) or isinstance(live, LiveCup):
            raise _unknown_code()
    return live


def _unknown_code() -> Refusal:
    return Refusal("unknown_code", t("No game or lesson has that code. Check it and try again."))


def _sign_in(token: str) -> str:
    return token_hash(token)[:16].hex()


def _is_projector(live: LiveLesson, token: str) -> bool:
    return secrets.compare_digest(token.encode(), live.projector_key.encode())


def _watches_cup(caller: Caller, live: LiveLesson, token: str) -> bool:
    """A sign-in or a key is longer than a code, and so never counts as a wrong guess at one."""
    if len(token) != CODE_LENGTH or not live.state.may_be_watched:
        return False
    require_code(caller, live, token)
    return True


def taking_part(lesson: Lesson, token: str) -> int:
    pupil = lesson.pupil_at(_sign_in(token))
    if pupil is None or pupil in lesson.removed:
        raise signed_out(lesson, _sign_in(token))
    return pupil
