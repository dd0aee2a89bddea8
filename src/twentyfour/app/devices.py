"""Which device is asking.

The page makes a key and sends it in each request's body. Safari erases local storage after a week
away, so a front end may keep the key too. When the two differ, the page has made a new key, and
the kept key's players and classes move to it. The kept key is never told to any page.
"""

import re
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.caller import Caller
from twentyfour.host.keys import DEVICE_KEY, token_hash
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import players

MOVE_LASTS_SECONDS = 60

Number = Annotated[int, Meta(ge=1, le=2**53)]
# Made by the page for one action, and sent again with each try at it.
RetryKey = Annotated[str, Meta(pattern="^[0-9a-f]{8,48}$")]


class DeviceRequest(Struct, kw_only=True):
    # The page makes its own, so that nothing is stored until there is something to keep.
    token: Annotated[str, Meta(pattern=f"^{DEVICE_KEY}$")]
    player: Number | None = None

    @property
    def device(self) -> bytes:
        return token_hash(self.token)


class PlayerRequest(DeviceRequest, kw_only=True):
    player: Number


class PlayerReply(Struct):
    player: int


async def recognise_device(caller: Caller, request: DeviceRequest) -> None:
    request.token = caller.device_key(request.token)
    site = await caller.database.site_id()
    kept = caller.kept_key(site)
    if kept != request.token and re.fullmatch(DEVICE_KEY, kept):
        await _move(caller, token_hash(kept), request.device)
    caller.keep_key(site, request.token)


async def limit_new_players(caller: Caller, request: DeviceRequest, *names: str) -> None:
    """Charges for the players that a request may make: one for each new name, or a first one."""
    on_device = await caller.database.read(players.on_device, request.device)
    known = {"", *(player.name.casefold() for player in on_device)}
    if new := sum(name.casefold() not in known for name in names) or int(not on_device):
        caller.limiters.new_players.spend(caller.address, new)


async def _move(caller: Caller, old: bytes, new: bytes) -> None:
    """Tabs that open together may each make a key, and the browser keeps any one of them.

    So a key that comes soon after the first new one gets the same players and classes.
    """
    now = caller.now()

    def write(db: Connection) -> None:
        first = players.note_move(db, old, new, now, forget_before=now - MOVE_LASTS_SECONDS)
        players.move_device(db, old, new, copy_from=first)

    await caller.database.write(write)
