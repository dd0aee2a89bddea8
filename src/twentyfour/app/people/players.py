"""A device's players: adding, changing, forgetting and deleting them, their cards and data."""

from typing import Any

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.app.devices import (
    DeviceRequest,
    PlayerReply,
    PlayerRequest,
    RetryKey,
)
from twentyfour.app.links import is_reachable, link_to, qr_rows
from twentyfour.app.messages import EmptyReply
from twentyfour.app.people.key_cards import replace_key_card
from twentyfour.base.faces import FACES
from twentyfour.base.names import tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.host.keys import card_key_for, card_link, stored_card
from twentyfour.storage.connection import Connection
from twentyfour.storage.key_cards import Owner
from twentyfour.storage.people.players import gone, require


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


async def name_faces(caller: Caller) -> dict[str, str]:
    return {**FACES}


async def add_player(caller: Caller, request: AddRequest) -> PlayerReply:
    name, face = _require_name(request.name), _require_face(request.face)
    caller.limiters.new_players.spend(caller.address)
    players, say = caller.database.players, caller.language.say
    player = await players.add(request.device, name, face, caller.now(), say, request.once)
    return PlayerReply(player)


async def change_player(caller: Caller, request: ChangeRequest) -> PlayerReply:
    name = None if request.name is None else _require_name(request.name)
    face, say = _require_face(request.face), caller.language.say
    await caller.database.players.change(request.device, request.player, name, face, say)
    await caller.host.show_looks(request.player)
    return PlayerReply(request.player)


async def forget_player(caller: Caller, request: PlayerRequest) -> EmptyReply:
    await caller.database.players.forget(request.device, request.player)
    return EmptyReply()


async def delete_player(caller: Caller, request: PlayerRequest) -> EmptyReply:
    players = caller.database.players
    held = [
        each.number for each in await players.held(request.device) if each.number == request.player
    ]
    # A second try finds nobody to delete, and that is no failure. To find them elsewhere is one.
    if not held and await players.exists(request.player):
        raise gone()
    await caller.host.delete_players(held)
    return EmptyReply()


async def issue_card(caller: Caller, request: CardRequest) -> CardReply:
    """Only the key's hash is kept, so a card is shown once, and a new one cancels the old."""
    # The same for every try, or one that came late would cancel the card that is being printed.
    key = card_key_for(f"{request.token} {request.player} {request.once}")
    # After the #, a browser sends it to no server, proxy or log.
    link = link_to(caller, f"/card#{card_link(key)}")
    card = CardReply(key, link, qr_rows(caller, link), is_reachable(caller))

    def write(db: Connection) -> None:
        require(db, request.device, request.player)
        replace_key_card(db, Owner(request.player), stored_card(key))

    await caller.database.write(write)
    return card


async def download_player(caller: Caller, request: PlayerRequest) -> dict[str, Any]:
    async with caller.long_turn():
        return await caller.database.records.everything(request.device, request.player)


def _require_name(typed: str) -> str:
    if name := tidy_name(typed):
        return name
    raise Refusal("bad_name", t("Type a name first."))


def _require_face(face: str | None) -> str | None:
    if face is None or face in FACES:
        return face
    raise Refusal("bad_message", t("There is no such face."))
