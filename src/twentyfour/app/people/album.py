"""A player's album. It is filled as rounds and practice hands are stored."""

from twentyfour.app.caller import Caller
from twentyfour.app.devices import DeviceRequest
from twentyfour.app.people import device_players
from twentyfour.arithmetic.hand import Hand
from twentyfour.practice.album import AlbumPage, pages
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import album


async def read_album(caller: Caller, request: DeviceRequest) -> list[AlbumPage]:
    """With no player, it is empty."""

    def read(db: Connection) -> set[Hand]:
        if request.player is None:
            return set()
        return album.hands(db, device_players.require(db, request.device, request.player))

    return await caller.short_job(pages, await caller.database.read(read))
