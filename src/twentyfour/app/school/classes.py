"""Making a class, and changing or deleting it and its pupils."""

import secrets
from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from twentyfour.app.caller import Caller
from twentyfour.app.devices import DeviceRequest
from twentyfour.app.school.access import (
    Keyed,
    Secret,
    StaffKey,
    TeacherRequest,
    require_key,
    require_staff,
)
from twentyfour.app.school.rosters import read_names
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.names import full_name
from twentyfour.classroom.pupil import PupilPace, SchoolClass
from twentyfour.classroom.roster.limits import MOST_PUPILS, too_many_pupils
from twentyfour.game.gentle import Gentle
from twentyfour.host import keys
from twentyfour.host.school.classes import enrol, require_class
from twentyfour.storage import key_cards
from twentyfour.storage.connection import Connection
from twentyfour.storage.school import classes

# How often the form has been sent. After a lost reply it may have been edited.
Draft = Annotated[int, Meta(ge=0, le=2**31)]


class NewClassRequest(DeviceRequest, kw_only=True):
    once: Secret
    draft: Draft = 0
    name: str
    names: tuple[str, ...] = ()
    staff_key: StaffKey = ""


class NewClass(Struct):
    id: str
    key: str


class PublicClassRequest(Struct, forbid_unknown_fields=True):
    name: str
    roster: str = ""
    staff_key: StaffKey = ""


class PupilNamed(Struct):
    id: int
    name: str


class ClassMade(Struct):
    id: str
    token: str
    pupils: list[PupilNamed]


class RenameRequest(TeacherRequest):
    name: str


class AddPupilsRequest(TeacherRequest):
    once: Secret
    names: list[str]
    draft: Draft = 0


class PupilRequest(TeacherRequest):
    pupil: int


class ChangePupilRequest(PupilRequest):
    """What is left out stays as it is."""

    name: str | UnsetType = UNSET
    deals: Gentle | UnsetType | None = UNSET
    pace: PupilPace | UnsetType | None = UNSET


class ApartRequest(TeacherRequest):
    pupils: tuple[int, int]
    apart: bool = True


async def make_class(caller: Caller, request: NewClassRequest) -> NewClass:
    require_staff(caller, request.staff_key)
    name, names = _class_name(request.name), _pupils_names(caller, request.names)
    made, key = await _create(caller, request.once, name, names, request.device, request.draft)
    return NewClass(made.id, key)


async def make_class_from_roster(caller: Caller, request: PublicClassRequest) -> ClassMade:
    require_staff(caller, request.staff_key)
    name, read = _class_name(request.name), await caller.long_job(read_names, request.roster)
    names = _pupils_names(caller, read)
    made, key = await _create(caller, secrets.token_hex(16), name, names)
    pupils = [PupilNamed(pupil.id, pupil.name) for pupil in made.pupils]
    return ClassMade(made.id, key, pupils)


async def _create(
    caller: Caller,
    once: str,
    name: str,
    names: Sequence[str],
    device: bytes | None = None,
    draft: int = 0,
) -> tuple[SchoolClass, str]:
    """The class and its key. Both follow from `once`, so sending it again makes no other."""
    key, class_id, now = keys.printed_key_for(once), keys.match_id_for(once, "class"), caller.now()
    key_card = keys.stored_key_card(key)

    def write(db: Connection) -> SchoolClass:
        if classes.create(db, class_id, key_card.key, now):
            key_cards.note(db, key_card, key_cards.Owner(class_id=class_id))
            if device:
                classes.put_on_device(db, device, class_id)
        if classes.take_draft(db, class_id, key_card.key, name, draft):
            enrol(db, class_id, "", names, now, draft)
        return require_class(db, class_id)

    return await caller.school.changed(await caller.database.write(write)), key


async def open_class(caller: Caller, class_id: str, request: TeacherRequest) -> SchoolClass:
    return await caller.school.get(class_id)


async def rename_class(caller: Caller, class_id: str, request: RenameRequest) -> SchoolClass:
    name = _class_name(request.name)
    return await _change(caller, class_id, [], lambda db: classes.rename(db, class_id, name))


async def add_pupils(caller: Caller, class_id: str, request: AddPupilsRequest) -> SchoolClass:
    names, now = _pupils_names(caller, request.names), caller.now()
    _, changed = await caller.database.write(
        enrol, class_id, request.once, names, now, request.draft
    )
    return await caller.school.changed(changed)


async def change_pupil(caller: Caller, class_id: str, request: ChangePupilRequest) -> SchoolClass:
    name = UNSET if request.name is UNSET else full_name(request.name)
    asked = {"name": name, "deals": request.deals, "pace": request.pace}
    changes = {field: value for field, value in asked.items() if value is not UNSET}

    def change(db: Connection) -> None:
        pupil = require_class(db, class_id).pupil(request.pupil)
        classes.change_pupil(db, replace(pupil, **changes))

    return await _change(caller, class_id, [], change)


async def keep_apart(caller: Caller, class_id: str, request: ApartRequest) -> SchoolClass:
    if request.pupils[0] == request.pupils[1]:
        raise Refusal("bad_message", t("Choose two different pupils."))
    return await _change(
        caller,
        class_id,
        request.pupils,
        lambda db: classes.set_apart(db, request.pupils, request.apart),
    )


async def delete_pupil(caller: Caller, class_id: str, request: PupilRequest) -> SchoolClass:
    return await caller.school.delete_pupil(class_id, request.pupil)


async def delete_class(caller: Caller, class_id: str, request: Keyed) -> None:
    try:
        await require_key(caller, class_id, request.token)
    except Refusal:
        # Sent again, it finds no class to check the key against.
        if await caller.database.read(classes.find, class_id):
            raise
    else:
        await caller.school.delete(class_id)


async def _change(
    caller: Caller, class_id: str, pupils: Sequence[int], change: Callable[[Connection], None]
) -> SchoolClass:
    """Refuses unless all of these pupils are in the class."""

    def write(db: Connection) -> SchoolClass:
        before = require_class(db, class_id)
        for pupil in pupils:
            before.pupil(pupil)
        change(db)
        return require_class(db, class_id)

    return await caller.school.changed(await caller.database.write(write))


def _class_name(typed: str) -> str:
    if not typed.strip():
        raise Refusal("bad_name", t("Give the class a name."))
    return full_name(typed)


def _pupils_names(caller: Caller, typed: Sequence[str]) -> list[str]:
    """Tidied, and counted against the limit on new players."""
    if len(typed) > MOST_PUPILS:
        raise too_many_pupils(len(typed))
    names = [full_name(name) for name in typed]
    caller.limiters.new_players.spend(caller.address, max(1, len(names)))
    return names
