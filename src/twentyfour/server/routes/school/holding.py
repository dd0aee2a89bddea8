"""The classes that a device holds, and a teacher's card."""

from contextlib import suppress
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from twentyfour.base.refusal import Refusal
from twentyfour.host import keys
from twentyfour.server.context import DATABASE, LIMITERS, SCHOOL
from twentyfour.server.devices import DeviceRequest, EmptyReply, now, read_from_device
from twentyfour.server.links import link_to, qr_rows
from twentyfour.server.messages import Reply, read_body, reply
from twentyfour.server.net.middleware import client_address
from twentyfour.server.routes.school.access import Keyed, Secret, from_teacher

MOST_KEPT_AT_ONCE = 50

routes = web.RouteTableDef()


class KeptCard(Struct):
    """What a browser has stored of a class's card."""

    key: Annotated[str, Meta(max_length=32)] = ""
    # The `once` of a request for a new card whose reply never came.
    replacing: Secret | None = None


class HeldRequest(DeviceRequest):
    kept: Annotated[tuple[KeptCard, ...], Meta(max_length=MOST_KEPT_AT_ONCE)] = ()


class HeldClass(Struct):
    id: str
    name: str
    # That on its card, if what the browser has kept leads to it. The server has only the hash.
    key: str | None


class NewCardRequest(Keyed):
    once: Secret


class ClassCard(Struct):
    key: str
    link: str
    qr: list[str]


@routes.post("/page/classes/held")
async def list_held(request: web.Request) -> Reply[list[HeldClass]]:
    """A kept card brings its class too: version 2 gave a browser nothing but the card's key."""
    body, database = await read_from_device(request, HeldRequest), request.app[DATABASE]
    known = _keys_by_hash(body)
    held = await database.classes.held(body.device)
    if others := known.keys() - {each.card for each in held}:
        for card in others:
            limit = request.app[LIMITERS].failed_keys
            with suppress(Refusal), limit.guess(client_address(request)):
                if (await database.cards.owner(card)).class_id:
                    await database.classes.bring(body.device, card, now(request))
        held = await database.classes.held(body.device)
    return reply([HeldClass(each.id, each.name, known.get(each.card)) for each in held])


@routes.post("/page/classes/{id}/forget")
async def forget_class(request: web.Request) -> Reply[EmptyReply]:
    body = await read_from_device(request, DeviceRequest)
    await request.app[SCHOOL].forget(body.device, request.match_info["id"])
    return reply(EmptyReply())


@routes.post("/page/classes/{id}/card")
async def show_card(request: web.Request) -> Reply[ClassCard]:
    """The token must be the card's own key."""
    class_id, body = await from_teacher(request, Keyed)
    await request.app[DATABASE].classes.note_card(class_id, keys.stored_card(body.token))
    return reply(_card(request, body.token))


@routes.post("/page/classes/{id}/new-card")
async def replace_card(request: web.Request) -> Reply[ClassCard]:
    body = await read_body(request, NewCardRequest)
    key = _new_key(body.token, body.once)
    card = _card(request, key)
    with request.app[LIMITERS].failed_keys.guess(client_address(request)):
        await request.app[SCHOOL].replace_key(request.match_info["id"], body.token, key)
    return reply(card)


def _new_key(token: str, once: str) -> str:
    return keys.card_key_for(f"{token} {once}")


def _keys_by_hash(body: HeldRequest) -> dict[bytes, str]:
    """Every key that the browser's cards may have by now."""
    possible = [each.key for each in body.kept]
    for each in body.kept:
        if each.replacing:
            # Version 2 asked with the old card's key.
            possible += [_new_key(token, each.replacing) for token in (body.token, each.key)]
    known = {}
    for key in possible:
        with suppress(Refusal):
            known[keys.stored_card(key).key] = key
    return known


def _card(request: web.Request, key: str) -> ClassCard:
    link = link_to(request, f"/teach#{keys.card_link(key)}")
    return ClassCard(keys.in_fours(keys.read_card_key(key)), link, qr_rows(request, link))
