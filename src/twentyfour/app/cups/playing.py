"""Joining and leaving a cup, practising between its games, and its results."""

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.app.cups.access import guest_for, not_in_cup, on_device, require_code
from twentyfour.app.devices import DeviceRequest, PlayerRequest, limit_new_players
from twentyfour.app.messages import File
from twentyfour.app.people import device_players
from twentyfour.app.people.device_players import Wanted
from twentyfour.app.school.access import Keyed
from twentyfour.app.school.lessons import require_leader, taking_part
from twentyfour.base.faces import FACES
from twentyfour.base.names import tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom import lesson as rules
from twentyfour.classroom.cup.board import Board
from twentyfour.classroom.cup.door import require_room
from twentyfour.classroom.cup.sheet import results_csv
from twentyfour.classroom.screens import DivisionView
from twentyfour.host.school.live_cup import ONE_SCREEN, LiveCup, sign_in_of
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import seats
from twentyfour.storage.people.seats import Entrant, seat_token


class CupDoorRequest(DeviceRequest):
    code: str = ""


class CupJoinRequest(CupDoorRequest):
    name: str = ""


class CupDoor(Struct):
    name: str
    # Opens the cup, if the device has one of its players or its organiser.
    token: str | None
    organises: bool
    # Empty on one screen.
    code: str
    # Why a newcomer cannot join, if they cannot.
    closed: str


class PractiseRequest(Keyed):
    wanted: bool


class CupMember(Struct):
    id: int
    name: str
    face: str
    removed: bool


class CupResults(Struct):
    divisions: list[DivisionView]
    players: list[CupMember]
    door_open: bool


async def come_to_door(caller: Caller, cup_id: str, request: CupDoorRequest) -> CupDoor:
    """It stores nothing, so a link's preview joins nobody."""
    live = await _cup(caller, cup_id)
    player, organises = await on_device(caller, live, request.device, request.player)
    if not (player or organises):
        require_code(caller, live, request.code)
    closed = ""
    try:
        require_room(live.state, request.player)
    except Refusal as refusal:
        closed = refusal.message
    token = seat_token(request.token, player or 0) if player or organises else None
    code = "" if live.code == live.id else live.code
    return CupDoor(live.school_class.name, token, organises, code, closed)


async def join_cup(caller: Caller, cup_id: str, request: CupJoinRequest) -> CupDoor:
    live, name = await _cup(caller, cup_id), tidy_name(request.name)
    require_code(caller, live, request.code)
    await limit_new_players(caller, request, name)
    now, say, state = caller.now(), caller.language.say, live.state

    def write(db: Connection) -> Entrant | None:
        wanted = [Wanted(request.player, name)]
        (player,) = device_players.choose(db, request.device, wanted, now, say)
        # In this transaction, so that no player is made for a place that is not there.
        require_room(state, player)
        return seats.entrant(db, player)

    who = await caller.database.write(write)
    assert who
    await live.join(who)
    request.player = who.player
    return await come_to_door(caller, cup_id, request)


async def add_on_screen(caller: Caller, cup_id: str, request: PlayerRequest) -> None:
    """A late arrival at a cup on one screen, who is another of the device's players."""
    live = await _cup(caller, cup_id)
    guest = await on_device(caller, live, request.device, None)
    if live.state.sign_ins.get(guest.player or 0) != ONE_SCREEN:
        raise not_in_cup()
    who = await caller.database.read(device_players.for_player, request, seats.entrant)
    assert who
    await live.join(who)


async def leave_cup(caller: Caller, cup_id: str, request: Keyed) -> None:
    """They keep their place in the table, and can come back with the code."""
    live = await _cup(caller, cup_id)
    try:
        player = (await guest_for(caller, live, request.token)).player
    except Refusal:
        # They have left already.
        return
    if player and request.token.endswith(f".{player}"):
        await live.change(lambda lesson: rules.sign_out(lesson, sign_in_of(player)))


async def practise(caller: Caller, lesson_id: str, request: PractiseRequest) -> None:
    live = await caller.school.lesson(lesson_id)
    if not isinstance(live, LiveCup):
        player = taking_part(live.state, request.token)
    elif not (player := (await guest_for(caller, live, request.token)).player or 0):
        raise not_in_cup()
    if request.wanted:
        caller.limiters.new_matches.spend(caller.address)
    await live.change(lambda lesson: rules.practise(lesson, player, request.wanted))


async def show_results(caller: Caller, lesson_id: str, request: Keyed) -> CupResults:
    live = await caller.school.lesson(lesson_id)
    await require_leader(caller, live, request.token)
    state, school_class = live.state, live.school_class
    if state.cup is None:
        raise Refusal("not_found", t("There is no cup here."))
    members = [
        CupMember(each.id, each.short_name or FACES[each.face], each.face, each.id in state.removed)
        for each in school_class.pupils
        if each.id in state.came
    ]
    return CupResults(Board(state, state.cup, school_class).results(), members, state.door_open)


async def download_results(caller: Caller, lesson_id: str, request: Keyed) -> File:
    results = await show_results(caller, lesson_id, request)
    return File(results_csv(results.divisions, caller.language.say), "text/csv; charset=utf-8")


async def _cup(caller: Caller, cup_id: str) -> LiveCup:
    try:
        if isinstance(live := await caller.school.lesson(cup_id), LiveCup):
            return live
    except Refusal as refusal:
        if refusal.code != "lesson_over":
            raise
    raise Refusal("lesson_over", t("This cup has closed."))
