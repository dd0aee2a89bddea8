"""Downloading a player's file, and opening one.

A file is no key. It only ever adds to a player who is on the device already, or makes a new one.
"""

import secrets

from twentyfour.app.caller import Caller
from twentyfour.app.devices import DeviceRequest, PlayerReply, PlayerRequest
from twentyfour.app.messages import File
from twentyfour.app.people import device_players
from twentyfour.app.people.device_players import for_player
from twentyfour.app.people.file import format as file_format
from twentyfour.app.people.file import matches
from twentyfour.app.people.file.format import CheckedFile, PlayerFile
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import file_matches, file_player, file_tables, players, practice_log
from twentyfour.storage.people.file_tables import SPEEDS, TABLES

# This much of a file counts against its sender as one new match.
_BYTES_IN_MATCH = 32_000


class OpenFileRequest(DeviceRequest, kw_only=True):
    text: str


async def download(caller: Caller, request: PlayerRequest) -> File:
    origin = secrets.token_hex(16)
    await caller.database.write(
        for_player, request, lambda db, player: file_player.set_origin(db, player, origin)
    )
    async with caller.long_turn():
        file = await caller.database.read_long(for_player, request, gather)
        data = await caller.run_job(file_format.write, file)
    return File(data, "application/json", "twenty-four-player.json")


async def open_file(caller: Caller, request: OpenFileRequest) -> PlayerReply:
    caller.limiters.new_players.spend(caller.address)
    caller.limiters.new_matches.spend(caller.address, len(request.text) // _BYTES_IN_MATCH)
    now = caller.now()
    file = await caller.long_job(file_format.read, request.text, now, caller.host.rng)
    player, replaced = await caller.database.write(merge, request.device, file, now)
    await caller.host.unload(replaced)
    return PlayerReply(player)


def gather(db: Connection, player: int) -> PlayerFile:
    filed = [matches.filed(db, player, each) for each in file_matches.own(db, player)]
    return PlayerFile(
        file_player.about(db, player),
        file_player.records(db, player),
        file_player.attempts(db, player),
        {table.name: file_tables.to_file(db, player, table) for table in TABLES},
        matches=[each for each in filed if each],
        matches_left_out=filed.count(None),
    )


def merge(db: Connection, device: bytes, file: CheckedFile, now: int) -> tuple[int, list[str]]:
    """Returns the player, and the ids of their matches that the file has played further."""
    player = _whose(db, device, file, now)
    with file_player.totals_kept(db, player):
        replaced = matches.merge(db, player, file.matches)
    file_player.merge_records(db, player, file.records)
    file_player.merge_speed(db, player, file.player, file.tables[SPEEDS.name])
    file_player.merge_attempts(db, player, file.attempts)
    practice_log.add_sprint(db, player, file.player.best_sprint)
    for table in TABLES:
        file_tables.merge(db, player, table, file.tables[table.name])
    players.mark_used(db, player, now)
    return player, replaced


def _whose(db: Connection, device: bytes, file: CheckedFile, now: int) -> int:
    filed = file.player
    player = file_player.with_origin(db, device, filed.origin)
    if not player and file.origin_made_up:
        looks = {(each.name, each.face): each.number for each in players.on_device(db, device)}
        player = looks.get((filed.name, filed.face))
    player = player or device_players.add(db, device, filed.name, now, filed.face)
    file_player.set_origin(db, player, filed.origin)
    return player
