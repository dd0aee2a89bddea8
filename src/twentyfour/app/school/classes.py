"""Making a class, and changing or deleting it and its pupils."""

from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.caller import Caller
from twentyfour.app.devices import DeviceRequest
from twentyfour.app.messages import EmptyReply
from twentyfour.app.school.access import (
    Keyed,
    Secret,
    class_name,
    pupils_names,
    require_key,
)
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.names import full_name
from twentyfour.classroom.pupil import SchoolClass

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


async def make_class(caller: Caller, request: NewClassRequest) -> NewClass:
    name, names = class_name(request.name), pupils_names(caller, request.names)
    made, key = await caller.school.create(request.once, name, names, request.device, request.draft)
    return NewClass(made.id, key)


async def open_class(caller: Caller, class_id: str, request: Keyed) -> SchoolClass:
    await require_key(caller, class_id, request.token)
    return await caller.school.get(class_id)


async def rename_class(caller: Caller, class_id: str, request: RenameRequest) -> SchoolClass:
    await require_key(caller, class_id, request.token)
    changed = await caller.database.classes.rename(class_id, class_name(request.name))
    return await caller.school.changed(changed)


async def add_pupils(caller: Caller, class_id: str, request: AddPupilsRequest) -> SchoolClass:
    await require_key(caller, class_id, request.token)
    names, classes = pupils_names(caller, request.names), caller.database.classes
    _, changed = await classes.add(class_id, request.once, names, caller.now(), request.draft)
    return await caller.school.changed(changed)


async def change_pupil(caller: Caller, class_id: str, request: ChangePupilRequest) -> SchoolClass:
    await require_key(caller, class_id, request.token)
    name, classes = (
        None if request.name is None else full_name(request.name),
        caller.database.classes,
    )
    changed = await classes.change_pupil(class_id, request.pupil, name, request.gentler)
    return await caller.school.changed(changed)


async def keep_apart(caller: Caller, class_id: str, request: ApartRequest) -> SchoolClass:
    await require_key(caller, class_id, request.token)
    if request.pupils[0] == request.pupils[1]:
        raise Refusal("bad_message", t("Choose two different pupils."))
    changed = await caller.database.classes.keep_apart(class_id, request.pupils, request.apart)
    return await caller.school.changed(changed)


async def delete_pupil(caller: Caller, class_id: str, request: PupilRequest) -> SchoolClass:
    await require_key(caller, class_id, request.token)
    return await caller.school.delete_pupil(class_id, request.pupil)


async def delete_class(caller: Caller, class_id: str, request: Keyed) -> EmptyReply:
    try:
        await require_key(caller, class_id, request.token)
    except Refusal:
        # Sent again, it finds no class to check the key against.
        if await caller.database.classes.exists(class_id):
            raise
    else:
        await caller.school.delete(class_id)
    return EmptyReply()
