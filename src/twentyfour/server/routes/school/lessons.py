"""Opening a lesson, getting into it, the teacher's orders, and its socket."""

import secrets
from contextlib import suppress
from functools import partial
from typing import Literal

from aiohttp import web
from msgspec import Struct
from msgspec.structs import replace

from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom import lesson as rules
from twentyfour.classroom.lesson import Lesson
from twentyfour.classroom.names import full_name
from twentyfour.classroom.orders import BeginTogether, EndLesson, Order
from twentyfour.host.keys import read_code, teachers_hash, token_hash
from twentyfour.host.school.audience import Visitor, signed_out
from twentyfour.host.school.live_lesson import LiveLesson
from twentyfour.server.context import HOST, LIMITERS, SCHOOL
from twentyfour.server.devices import EmptyReply
from twentyfour.server.links import is_reachable, link_to, qr_rows
from twentyfour.server.long_work import off_the_loop
from twentyfour.server.messages import Reply, read_body, reply
from twentyfour.server.net.connection import SocketClient
from twentyfour.server.net.middleware import client_address
from twentyfour.server.routes.school.access import Keyed, Secret, from_teacher, require_key
from twentyfour.server.routes.sockets import serve_socket

routes = web.RouteTableDef()


class LessonKeys(Struct):
    id: str
    projector_key: str


class CodeRequest(Struct, forbid_unknown_fields=True):
    code: str


class CodeFound(Struct):
    kind: Literal["game", "lesson"]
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


class SignInRequest(CodeRequest):
    token: Secret
    pupil: int | None = None
    name: str = ""


class WayRequest(Keyed):
    number: int
    text: str


class WayReply(Struct):
    way: str
    # One that has been turned over is on the projector, so it is no find.
    news: Literal["new", "had_it", "turned_over"]


class OrderRequest(Keyed):
    order: Order


@routes.post("/page/classes/{id}/lesson")
async def open_lesson(request: web.Request) -> Reply[LessonKeys]:
    class_id, _ = await from_teacher(request, Keyed)
    live = await request.app[SCHOOL].open_lesson(class_id)
    return reply(LessonKeys(live.id, live.projector_key))


@routes.post("/page/codes")
async def look_up_any_code(request: web.Request) -> Reply[CodeFound]:
    code = (await read_body(request, CodeRequest)).code
    with request.app[LIMITERS].failed_lesson_codes.guess(client_address(request)):
        if lesson_id := await request.app[SCHOOL].lesson_for_code(code):
            return reply(CodeFound("lesson", lesson_id))
        with suppress(Refusal):
            return reply(CodeFound("game", await request.app[HOST].id_for_code(code)))
        raise _unknown_code()


@routes.post("/page/lessons/{id}/joining")
async def describe_joining(request: web.Request) -> Reply[Joining]:
    body, live = await read_body(request, Keyed), await _lesson(request)
    if _is_projector(live, body.token):
        rules.require_open_door(live.state)
    else:
        await require_key(request, live.school_class.id, body.token)
    link = link_to(request, f"/join#{live.code}")
    address, qr = link_to(request, ""), qr_rows(request, link)
    return reply(Joining(live.code, address, link, qr, is_reachable(request)))


@routes.post("/page/lessons/{id}/names")
async def list_names(request: web.Request) -> Reply[NameList]:
    live = await _lesson_with_code(request, await read_body(request, CodeRequest))
    rules.require_open_door(live.state)
    taken = live.state.removed.union(live.state.sign_ins)
    names = [
        ListedName(pupil.id, pupil.short_name, pupil.face, pupil.id in taken)
        for pupil in live.school_class.pupils
    ]
    return reply(NameList(live.school_class.name, names))


@routes.post("/page/lessons/{id}/sign-in")
async def sign_in(request: web.Request) -> Reply[EmptyReply]:
    body = await read_body(request, SignInRequest)
    live, machine = await _lesson_with_code(request, body), _machine(body.token)

    def change(lesson: Lesson) -> Lesson:
        if body.pupil is not None:
            return rules.sign_in(lesson, live.school_class.pupil(body.pupil).id, machine)
        name, pupil = full_name(body.name), lesson.pupil_at(machine)
        # It is being sent again, and she has accepted it in the meantime.
        if pupil is not None and live.school_class.pupil(pupil).name == name:
            return lesson
        return rules.knock(lesson, name, machine)

    await live.change(change)
    return reply(EmptyReply())


@routes.post("/page/lessons/{id}/sign-out")
async def sign_out(request: web.Request) -> Reply[EmptyReply]:
    body, live = await read_body(request, Keyed), await _lesson(request)
    await live.change(lambda lesson: rules.sign_out(lesson, _machine(body.token)))
    return reply(EmptyReply())


@routes.post("/page/lessons/{id}/way")
async def send_way(request: web.Request) -> Reply[WayReply]:
    body, live = await read_body(request, WayRequest), await _lesson(request)
    _taking_part(live.state, body.token)
    hand = rules.hand_together(live.state, body.number)
    way = await off_the_loop(request, hand.way_of, body.text)
    answer = WayReply(hand.ways[way], "new")

    def change(lesson: Lesson) -> Lesson:
        pupil, latest = _taking_part(lesson, body.token), rules.hand_together(lesson, body.number)
        if way in latest.found.get(pupil, ()):
            answer.news = "had_it"
        elif way in latest.turned_over:
            answer.news = "turned_over"
        return replace(lesson, together=latest.with_find(pupil, way))

    await live.change(change)
    return reply(answer)


@routes.post("/page/lessons/{id}/order")
async def give_order(request: web.Request) -> Reply[EmptyReply]:
    body = await read_body(request, OrderRequest)
    try:
        live = await _lesson(request)
        await require_key(request, live.school_class.id, body.token)
        if isinstance(body.order, BeginTogether):
            await off_the_loop(request, hands_by_tier)
        await live.obey(body.order)
    except Refusal as refusal:
        if not (refusal.code == "lesson_over" and isinstance(body.order, EndLesson)):
            raise
    return reply(EmptyReply())


@routes.get("/page/lessons/{id}/socket")
async def lesson_socket(request: web.Request) -> web.StreamResponse:
    async def enter(token: str, client: SocketClient) -> LiveLesson:
        live = await _lesson(request)
        await live.enter(await _visitor(request, live, token, client))
        return live

    return await serve_socket(request, enter, with_words=True)


async def _visitor(
    request: web.Request, live: LiveLesson, token: str, client: SocketClient
) -> Visitor:
    machine, projector_key = _machine(token), live.projector_key
    if live.state.knows(machine):
        return Visitor(client, "pupil", machine)
    if _is_projector(live, token):
        return Visitor(client, "projector", projector_key=projector_key)
    try:
        await require_key(request, live.school_class.id, token)
    except Refusal as refusal:
        raise signed_out(live.state, machine) if refusal.code == "bad_token" else refusal from None
    teacher = partial(Visitor, client, projector_key=projector_key, teacher=teachers_hash(token))
    if (watched := request.query.get("watch")) is None:
        return teacher("desk")
    named = (pupil.id for pupil in live.school_class.pupils if str(pupil.id) == watched)
    return teacher("watcher", watched=next(named, 0))


async def _lesson(request: web.Request) -> LiveLesson:
    return await request.app[SCHOOL].lesson(request.match_info["id"])


async def _lesson_with_code(request: web.Request, body: CodeRequest) -> LiveLesson:
    """Its id is in the path, which a proxy logs, so that alone must open nothing."""
    live = await _lesson(request)
    with request.app[LIMITERS].failed_lesson_codes.guess(client_address(request)):
        if not secrets.compare_digest(read_code(body.code).encode(), live.code.encode()):
            raise _unknown_code()
    return live


def _unknown_code() -> Refusal:
    return Refusal("unknown_code", t("No game or lesson has that code. Check it and try again."))


def _machine(token: str) -> str:
    return token_hash(token)[:16].hex()


def _is_projector(live: LiveLesson, token: str) -> bool:
    return secrets.compare_digest(token.encode(), live.projector_key.encode())


def _taking_part(lesson: Lesson, token: str) -> int:
    pupil = lesson.pupil_at(_machine(token))
    if pupil is None or pupil in lesson.removed:
        raise signed_out(lesson, _machine(token))
    return pupil
