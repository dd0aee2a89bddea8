"""The end of the migration from version 1, in which games had no players.

Only a browser knows which of those games are its own, so this part runs when the browser comes
back and shows their tokens. See web/migration.js.
"""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.caller import Caller
from twentyfour.app.devices import DeviceRequest, limit_new_players
from twentyfour.app.people import device_players
from twentyfour.app.play.seating import admit, stored_state
from twentyfour.base.refusal import Refusal
from twentyfour.game.seats import BySeat
from twentyfour.storage.connection import Connection
from twentyfour.storage.errors import DamagedMatch
from twentyfour.storage.migrations.album import fill_from_match
from twentyfour.storage.migrations.match_logs import date_match
from twentyfour.storage.people import players, seats

MOST_ADOPTED_AT_ONCE = 20


class SavedSeat(Struct):
    id: str
    token: str
    # When it was last played, in milliseconds since 1970.
    at: Annotated[int, Meta(ge=0, le=2**53)] = 2**53


class AdoptRequest(DeviceRequest):
    games: Annotated[list[SavedSeat], Meta(max_length=MOST_ADOPTED_AT_ONCE)]


async def adopt_games(caller: Caller, request: AdoptRequest) -> None:
    await limit_new_players(caller, request)
    async with caller.long_turn():
        for game in request.games:
            # One that has expired or is damaged must not hold back the rest.
            with suppress(Refusal, DamagedMatch):
                names = (await stored_state(caller.host, game.id, game.token)).names
                await caller.database.write(_adopt, request, game, names, caller.now())
                await caller.host.show_players(game.id)


def _adopt(
    db: Connection, request: AdoptRequest, game: SavedSeat, names: BySeat[str | None], now: int
) -> None:
    """A seat with no player goes to the device's player of the same name, made if need be."""
    match, own, seated = admit(db, game.id, game.token)
    # Named seats first, or whoever is playing might take the other seat from the one they sat in.
    for seat in sorted(own, key=lambda seat: not names[seat]):
        if seated[seat] is None:
            player = _namesake(db, request, names[seat], seat == own[0], now)
            if player not in seated:
                seated = seated.with_seat(seat, player)
                seats.give(db, match.number, seat, player)
                # Otherwise a newly made opponent would seem to have played last, and be greeted.
                players.mark_used(db, player, now)
    fill_from_match(db, match.number)
    date_match(db, match.number, min(game.at // 1000, now))


def _namesake(
    db: Connection, request: AdoptRequest, name: str | None, is_first_seat: bool, now: int
) -> int:
    device = request.device
    if not name:
        return device_players.require_or_first(db, device, request.player, now)
    # As in a new game, whoever has practised with no name takes that of the first seat. Their
    # streak would otherwise stay behind, with a player whom nobody recognises.
    playing = request.player or next((each.number for each in players.on_device(db, device)), None)
    return device_players.named(db, device, name, playing if is_first_seat else None, now)
