"""A device's players: adding, changing, forgetting and deleting them, their cards and data."""

from typing import Any

from aiohttp import web
from msgspec import Struct

from twentyfour.base.faces import FACES
from twentyfour.base.names import tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.host.keys import card_key_for, card_link, stored_card
from twentyfour.server.context import DATABASE, HOST, LIMITERS
from twentyfour.server.devices import (
    DeviceRequest,
    EmptyReply,
    PlayerReply,
    PlayerRequest,
    RetryKey,
    now,
    read_from_device,
)
from twentyfour.server.language import request_language
from twentyfour.server.links import is_reachable, link_to, qr_rows
from twentyfour.server.long_work import long_turn
from twentyfour.server.messages import Reply, reply
from twentyfour.server.net.middleware import client_address
from twentyfour.storage.people.players import gone

routes = web.RouteTableDef()


class AddRequest(DeviceRequest):
    name: str
    face: str | None = None
    once: RetryKey | None = None


class ChangeRequest(PlayerRequest):
    name: str | None = None
    face: str | None = None


class CardRequest(PlayerRequest):
    once: RetryKey


class CardReply(Struct):
    key: str
    link: str
    qr: list[str]
    # Whether another device could open the link.
    reachable: bool


@routes.get("/page/faces")
async def name_faces(request: web.Request) -> Reply[dict[str, str]]:
    return reply({**FACES})


@routes.post("/page/players/add")
async def add_player(request: web.Request) -> Reply[PlayerReply]:
    body = await read_from_device(request, AddRequest)
    name, face = _require_name(body.name), _require_face(body.face)
    request.app[LIMITERS].new_players.spend(client_address(request))
    players, say = request.app[DATABASE].players, request_language.get().say
    player = await players.add(body.device, name, face, now(request), say, body.once)
    return reply(PlayerReply(player), status=201)


@routes.post("/page/players/change")
async def change_player(request: web.Request) -> Reply[PlayerReply]:
    body = await read_from_device(request, ChangeRequest)
    name = None if body.name is None else _require_name(body.name)
    face, say = _require_face(body.face), request_language.get().say
    await request.app[DATABASE].players.change(body.device, body.player, name, face, say)
    await request.app[HOST].show_looks(body.player)
    return reply(PlayerReply(body.player))


@routes.post("/page/players/forget")
async def forget_player(request: web.Request) -> Reply[EmptyReply]:
    body = await read_from_device(request, PlayerRequest)
    await request.app[DATABASE].players.forget(body.device, body.player)
    return reply(EmptyReply())


@routes.post("/page/players/delete")
async def delete_player(request: web.Request) -> Reply[EmptyReply]:
    body, players = await read_from_device(request, PlayerRequest), request.app[DATABASE].players
    held = [each.number for each in await players.held(body.device) if each.number == body.player]
    # A second try finds nobody to delete, and that is no failure. To find them elsewhere is one.
    if not held and await players.exists(body.player):
        raise gone()
    await request.app[HOST].delete_players(held)
    return reply(EmptyReply())


@routes.post("/page/players/card")
async def issue_card(request: web.Request) -> Reply[CardReply]:
    """Only the key's hash is kept, so a card is shown once, and a new one cancels the old."""
    body = await read_from_device(request, CardRequest)
    # The same for every try, or one that came late would cancel the card that is being printed.
    key = card_key_for(f"{body.token} {body.player} {body.once}")
    # After the #, a browser sends it to no server, proxy or log.
    link = link_to(request, f"/card#{card_link(key)}")
    card = CardReply(key, link, qr_rows(request, link), is_reachable(request))
    players = request.app[DATABASE].players
    await players.replace_card(body.device, body.player, stored_card(key))
    return reply(card)


@routes.post("/page/players/download")
async def download_player(request: web.Request) -> Reply[dict[str, Any]]:
    body = await read_from_device(request, PlayerRequest)
    async with long_turn(request):
        return reply(await request.app[DATABASE].records.everything(body.device, body.player))


def _require_name(typed: str) -> str:
    if name := tidy_name(typed):
        return name
    raise Refusal("bad_name", t("Type a name first."))


def _require_face(face: str | None) -> str | None:
    if face is None or face in FACES:
        return face
    raise Refusal("bad_message", t("There is no such face."))
