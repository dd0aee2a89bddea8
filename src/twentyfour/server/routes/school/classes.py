"""Making a class, and changing or deleting it and its pupils."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.names import full_name
from twentyfour.classroom.pupil import SchoolClass
from twentyfour.server.context import DATABASE, SCHOOL
from twentyfour.server.devices import DeviceRequest, EmptyReply, now, recognise_device
from twentyfour.server.messages import Reply, read_body, reply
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

# How often the form has been sent. After a lost reply it may have been edited.
Draft = Annotated[int, Meta(ge=0, le=2**31)]


class NewClassRequest(DeviceRequest, kw_only=True):
    once: Secret
    draft: Draft = 0
    name: str
    names: tuple[str, ...] = ()


class NewClass(Struct):
    id: str
    key: str


class RenameRequest(Keyed):
    name: str


class AddPupilsRequest(Keyed):
    once: Secret
    names: list[str]
    draft: Draft = 0


class PupilRequest(Keyed):
    pupil: int


class ChangePupilRequest(PupilRequest):
    name: str | None = None
    gentler: bool | None = None


class ApartRequest(Keyed):
    pupils: tuple[int, int]
    apart: bool = True


@routes.post("/page/classes/new")
async def make_class(request: web.Request) -> Reply[NewClass]:
    body = await read_with_list(request, NewClassRequest)
    await recognise_device(request, body)
    name, names = class_name(body.name), pupils_names(request, body.names)
    made, key = await request.app[SCHOOL].create(body.once, name, names, body.device, body.draft)
    return reply(NewClass(made.id, key), status=201)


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
    names, classes = pupils_names(request, body.names), request.app[DATABASE].classes
    _, changed = await classes.add(class_id, body.once, names, now(request), body.draft)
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
    try:
        await require_key(request, class_id, body.token)
    except Refusal:
        # Sent again, it finds no class to check the key against.
        if await request.app[DATABASE].classes.exists(class_id):
            raise
    else:
        await request.app[SCHOOL].delete(class_id)
    return reply(EmptyReply())
