"""The classes on a device, and their key cards."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.caller import Caller
from twentyfour.app.devices import DeviceRequest
from twentyfour.app.people.key_cards import (
    PrintedKeyCard,
    bring_to_device,
    replace_key_card,
    require_owner,
    to_print,
)
from twentyfour.app.school.access import (
    Keyed,
    Secret,
    TeacherRequest,
    require_opens,
    shown_hash,
)
from twentyfour.base.refusal import Refusal
from twentyfour.host import keys
from twentyfour.host.school.classes import new_projector_key, require_class
from twentyfour.storage import key_cards
from twentyfour.storage.connection import Connection
from twentyfour.storage.key_cards import KeyCard, Owner
from twentyfour.storage.school import classes, lessons

MOST_KEPT_AT_ONCE = 50


class KeptKey(Struct):
    """What a browser has stored of a class's key card."""

    key: Annotated[str, Meta(max_length=32)] = ""
    # The `once` of a request for a new key card whose reply never came.
    replacing: Secret | None = None


class ClassListRequest(DeviceRequest):
    kept: Annotated[tuple[KeptKey, ...], Meta(max_length=MOST_KEPT_AT_ONCE)] = ()


class ClassOnDevice(Struct):
    id: str
    name: str
    # The printed key, if the browser sent it. The database has only its hash.
    key: str | None


class NewKeyCardRequest(Keyed):
    once: Secret


async def list_classes(caller: Caller, request: ClassListRequest) -> list[ClassOnDevice]:
    """A kept key puts its class on the device, since version 2 stored only that in a browser."""
    database = caller.database
    known = _keys_by_hash(request)
    found = await database.read(classes.on_device, request.device)
    if others := known.keys() - {each.key for each in found}:
        for key in others:
            limit = caller.limiters.failed_keys
            with suppress(Refusal), limit.guess(caller.address):
                if (await database.read(require_owner, key)).class_id:
                    await database.write(bring_to_device, request.device, key, caller.now())
        found = await database.read(classes.on_device, request.device)
    return [ClassOnDevice(each.id, each.name, known.get(each.key)) for each in found]


async def forget_class(caller: Caller, class_id: str, request: DeviceRequest) -> None:
    await caller.school.forget(request.device, class_id)


async def show_key_card(caller: Caller, class_id: str, request: TeacherRequest) -> PrintedKeyCard:
    """The token must be the printed key, not a device's."""
    key_card = keys.stored_key_card(request.token)

    # A key card from version 2 has no link until it is first shown.
    def store_link(db: Connection) -> None:
        require_opens(db, class_id, key_card.key)
        key_cards.note(db, key_card, Owner(class_id=class_id))

    await caller.database.write(store_link)
    return to_print(caller, "/teach", request.token)


async def renew_key_card(
    caller: Caller, class_id: str, request: NewKeyCardRequest
) -> PrintedKeyCard:
    key = _new_key(request.token, request.once)
    key_card = to_print(caller, "/teach", key)
    with caller.limiters.failed_keys.guess(caller.address):
        new, shown = keys.stored_key_card(key), shown_hash(request.token)
        await caller.database.write(give_new_key_card, class_id, new, shown)
    await caller.school.follow_storage()
    return key_card


def give_new_key_card(db: Connection, class_id: str, new: KeyCard, shown: bytes | None) -> None:
    """Every device but the one shown loses the class. Whoever runs the server shows None."""
    whose = Owner(class_id=require_class(db, class_id).id)
    # Sent again, a request may bear the key that it has itself cancelled.
    if key_cards.owner(db, new.key) == whose:
        return
    if shown:
        require_opens(db, class_id, shown)
    replace_key_card(db, whose, new)
    classes.take_off_devices(db, class_id, but=shown)
    # Whoever had the old key card may have an open lesson's projector key.
    lessons.set_projector_key(db, class_id, new_projector_key())


def _new_key(token: str, once: str) -> str:
    return keys.printed_key_for(f"{token} {once}")


def _keys_by_hash(request: ClassListRequest) -> dict[bytes, str]:
    """The kept keys, and those that replaced them in a reply that was lost."""
    possible = [each.key for each in request.kept]
    for each in request.kept:
        if each.replacing:
            # Version 2 asked with the old printed key.
            possible += [_new_key(token, each.replacing) for token in (request.token, each.key)]
    known = {}
    for key in possible:
        with suppress(Refusal):
            known[keys.stored_key_card(key).key] = key
    return known
