"""A device's players: adding, changing, forgetting and deleting them, and their key cards."""

from msgspec import Struct

from twentyfour import locales
from twentyfour.app.caller import Caller
from twentyfour.app.devices import DeviceRequest, PlayerReply, PlayerRequest, RetryKey
from twentyfour.app.people import device_players
from twentyfour.app.people.key_cards import PrintedKeyCard, replace_key_card, to_print
from twentyfour.app.people.pupils import require_no_pupil
from twentyfour.base.faces import FACES
from twentyfour.base.names import tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.host.erasure import erase_player
from twentyfour.host.keys import printed_key_for, stored_key_card
from twentyfour.storage.connection import Connection
from twentyfour.storage.key_cards import Owner
from twentyfour.storage.people import players


class AddRequest(DeviceRequest):
    name: str
    face: str | None = None
    once: RetryKey | None = None


class ChangeRequest(PlayerRequest):
    name: str | None = None
    face: str | None = None


class KeyCardRequest(PlayerRequest):
    once: RetryKey


class LanguagesReply(Struct):
    # Each language's own name for itself, by its code.
    languages: dict[str, str]


async def list_languages(caller: Caller) -> LanguagesReply:
    return LanguagesReply(locales.own_names())


async def name_faces(caller: Caller) -> dict[str, str]:
    return {**FACES}


async def add_player(caller: Caller, request: AddRequest) -> PlayerReply:
    name, face = _require_name(request.name), _require_face(request.face)
    caller.limiters.new_players.spend(caller.address)
    device, now, say = request.device, caller.now(), caller.language.say

    # If the form was sent before, it changes the player that it made then.
    def write(db: Connection) -> int:
        player = players.made_by(db, device, request.once)
        device_players.require_free_name(db, device, name, say, player)
        if player:
            players.change(db, player, name, face)
        else:
            player = device_players.add(db, device, name, now, face)
            players.set_made_by(db, player, request.once)
        return player

    return PlayerReply(await caller.database.write(write))


async def change_player(caller: Caller, request: ChangeRequest) -> PlayerReply:
    name = None if request.name is None else _require_name(request.name)
    face, say = _require_face(request.face), caller.language.say

    def write(db: Connection) -> None:
        player = require_no_pupil(db, request)
        if name:
            device_players.require_free_name(db, request.device, name, say, player)
        players.change(db, player, name, face)

    await caller.database.write(write)
    await caller.host.show_looks(request.player)
    return PlayerReply(request.player)


async def forget_player(caller: Caller, request: PlayerRequest) -> None:
    """The player stays on their other devices, and their key card still brings them back."""
    await caller.database.write(players.take_off_device, request.device, request.player)


async def delete_player(caller: Caller, request: PlayerRequest) -> None:
    def write(db: Connection) -> list[str]:
        # A second try finds nobody to delete, which is no failure.
        if not players.exists(db, request.player):
            return []
        return erase_player(db, require_no_pupil(db, request))

    await caller.host.after_erasure(await caller.database.write(write))


async def issue_key_card(caller: Caller, request: KeyCardRequest) -> PrintedKeyCard:
    """Only the key's hash is kept, so a key card is shown once, and a new one cancels the old."""
    # Every try gives the same key. Otherwise a late one would cancel the key being printed.
    key = printed_key_for(f"{request.token} {request.player} {request.once}")
    key_card = to_print(caller, "/card", key)

    def write(db: Connection) -> None:
        replace_key_card(db, Owner(require_no_pupil(db, request)), stored_key_card(key))

    await caller.database.write(write)
    return key_card


def _require_name(typed: str) -> str:
    if name := tidy_name(typed):
        return name
    raise Refusal("bad_name", t("Type a name first."))


def _require_face(face: str | None) -> str | None:
    if face is None or face in FACES:
        return face
    raise Refusal("bad_message", t("There is no such face."))
