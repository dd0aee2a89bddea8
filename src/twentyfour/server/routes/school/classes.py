"""Making a class, its card, and changing or deleting it and its pupils."""

from contextlib import suppress

from aiohttp import web
from msgspec import Struct

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.names import full_name
from twentyfour.classroom.pupil import SchoolClass
from twentyfour.classroom.roster.plain import Reading
from twentyfour.classroom.roster.reader import read_roster
from twentyfour.classroom.roster.rows import Roster
from twentyfour.host import keys
from twentyfour.server.context import DATABASE, LIMITERS, SCHOOL
from twentyfour.server.devices import EmptyReply, now
from twentyfour.server.links import link_to, qr_rows
from twentyfour.server.long_work import long_job
from twentyfour.server.messages import Reply, read_body, reply
from twentyfour.server.net.middleware import client_address
from twentyfour.server.routes.school.access import (
    Keyed,
    Secret,
    class_name,
    from_teacher,
    pupils_names,
    read_with_list,
    require_key,
)

routes = web.RouteTableDef()


class RosterRequest(Struct, forbid_unknown_fields=True):
    roster: str
    reading: Reading | None = None


class NewClassRequest(Struct, forbid_unknown_fields=True):
    once: Secret
    name: str
    names: list[str] = []


class ClassCard(Struct):
    id: str
    key: str
    link: str
    qr: list[str]


class NewCardRequest(Keyed):
    once: Secret


class RenameRequest(Keyed):
    name: str


class AddPupilsRequest(Keyed):
    once: Secret
    names: list[str]


class PupilRequest(Keyed):
    pupil: int


class ChangePupilRequest(PupilRequest):
    name: str | None = None
    gentler: bool | None = None


class ApartRequest(Keyed):
    pupils: tuple[int, int]
    apart: bool = True


@routes.post("/page/classes/read")
async def read_list(request: web.Request) -> Reply[Roster]:
    body = await read_with_list(request, RosterRequest)
    return reply(await long_job(request, read_roster, body.roster, body.reading))


@routes.post("/page/classes/new")
async def make_class(request: web.Request) -> Reply[ClassCard]:
    body = await read_with_list(request, NewClassRequest)
    name, names = class_name(body.name), pupils_names(request, body.names)
    made, key = await request.app[SCHOOL].create(body.once, name, names)
    return reply(_card(request, made.id, key), status=201)


@routes.post("/page/classes/enter")
async def enter_with_card(request: web.Request) -> Reply[ClassCard]:
    key = keys.read_card_key((await read_body(request, Keyed)).token)
    with request.app[LIMITERS].failed_keys.guess(client_address(request)):
        class_id = await request.app[SCHOOL].class_for(key)
    return reply(_card(request, class_id, keys.in_fours(key)))


@routes.post("/page/classes/{id}/new-card")
async def replace_card(request: web.Request) -> Reply[ClassCard]:
    class_id, body = request.match_info["id"], await read_body(request, NewCardRequest)
    school, key = request.app[SCHOOL], keys.card_key_for(f"{body.token} {body.once}")
    # Sent again, the request bears the key that it has itself cancelled.
    with suppress(Refusal):
        await school.require_key(class_id, key)
        return reply(_card(request, class_id, key))
    await require_key(request, class_id, body.token)
    await school.replace_key(class_id, key)
    return reply(_card(request, class_id, key))


@routes.post("/page/classes/{id}/open")
async def open_class(request: web.Request) -> Reply[SchoolClass]:
    class_id, _ = await from_teacher(request, Keyed)
    return reply(await request.app[SCHOOL].get(class_id))


@routes.post("/page/classes/{id}/rename")
async def rename_class(request: web.Request) -> Reply[SchoolClass]:
    class_id, body = await from_teacher(request, RenameRequest)
    changed = await request.app[DATABASE].classes.rename(class_id, class_name(body.name))
    return reply(await request.app[SCHOOL].changed(changed))


@routes.post("/page/classes/{id}/add")
async def add_pupils(request: web.Request) -> Reply[SchoolClass]:
    class_id, body = request.match_info["id"], await read_with_list(request, AddPupilsRequest)
    await require_key(request, class_id, body.token)
    names = pupils_names(request, body.names)
    _, changed = await request.app[DATABASE].classes.add(class_id, body.once, names, now(request))
    return reply(await request.app[SCHOOL].changed(changed))


@routes.post("/page/classes/{id}/change")
async def change_pupil(request: web.Request) -> Reply[SchoolClass]:
    class_id, body = await from_teacher(request, ChangePupilRequest)
    name, classes = (
        None if body.name is None else full_name(body.name),
        request.app[DATABASE].classes,
    )
    changed = await classes.change_pupil(class_id, body.pupil, name, body.gentler)
    return reply(await request.app[SCHOOL].changed(changed))


@routes.post("/page/classes/{id}/apart")
async def keep_apart(request: web.Request) -> Reply[SchoolClass]:
    class_id, body = await from_teacher(request, ApartRequest)
    if body.pupils[0] == body.pupils[1]:
        raise Refusal("bad_message", t("Choose two different pupils."))
    changed = await request.app[DATABASE].classes.keep_apart(class_id, body.pupils, body.apart)
    return reply(await request.app[SCHOOL].changed(changed))


@routes.post("/page/classes/{id}/delete-pupil")
async def delete_pupil(request: web.Request) -> Reply[SchoolClass]:
    class_id, body = await from_teacher(request, PupilRequest)
    return reply(await request.app[SCHOOL].delete_pupil(class_id, body.pupil))


@routes.post("/page/classes/{id}/delete")
async def delete_class(request: web.Request) -> Reply[EmptyReply]:
    class_id, body = request.match_info["id"], await read_body(request, Keyed)
    # Sent again, it finds no class to check the key against.
    if await request.app[DATABASE].classes.exists(class_id):
        await require_key(request, class_id, body.token)
        await request.app[SCHOOL].delete(class_id)
    return reply(EmptyReply())


def _card(request: web.Request, class_id: str, key: str) -> ClassCard:
    link = link_to(request, f"/teach#{key}")
    return ClassCard(class_id, key, link, qr_rows(request, link))
