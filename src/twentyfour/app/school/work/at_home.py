"""Set work, for a pupil who is one of a device's players."""

from datetime import date

from twentyfour.app.caller import Caller
from twentyfour.app.devices import PlayerRequest
from twentyfour.app.people import device_players
from twentyfour.app.school.work import doing
from twentyfour.app.school.work.doing import MoveReply, OpenWork, WaitingWork
from twentyfour.classroom.work.marking import WorkMove
from twentyfour.classroom.work.work import WorkId


class OwnWorkRequest(PlayerRequest, kw_only=True):
    work: WorkId


class OwnMoveRequest(OwnWorkRequest, kw_only=True):
    move: WorkMove
    day: date


async def list_waiting(caller: Caller, request: PlayerRequest) -> list[WaitingWork]:
    return await doing.list_waiting(caller, await _pupil(caller, request))


async def open_work(caller: Caller, request: OwnWorkRequest) -> OpenWork:
    return await doing.open_work(caller, await _pupil(caller, request), request.work)


async def make_move(caller: Caller, request: OwnMoveRequest) -> MoveReply:
    pupil = await _pupil(caller, request)
    return await doing.make_move(caller, pupil, request.work, request.move, request.day)


async def _pupil(caller: Caller, request: PlayerRequest) -> int:
    return await caller.database.read(device_players.require, request.device, request.player)
