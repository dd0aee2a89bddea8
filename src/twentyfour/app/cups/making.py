"""Planning a cup, making one outside school, and listing a device's."""

import secrets
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from twentyfour.app.caller import Caller
from twentyfour.app.devices import DeviceRequest, Number, PlayerRequest, RetryKey, limit_new_players
from twentyfour.app.people import device_players
from twentyfour.app.people.device_players import Wanted
from twentyfour.base.names import tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.cup import form, words
from twentyfour.classroom.cup.animals import number_of
from twentyfour.classroom.cup.cup import (
    FEWEST_PLAYERS,
    MOST_ON_ONE_SCREEN,
    MOST_PLAYERS,
    Cup,
    CupRules,
)
from twentyfour.classroom.lesson import Lesson
from twentyfour.classroom.roster.limits import MOST_PUPILS
from twentyfour.game.occupants import Level
from twentyfour.host import keys
from twentyfour.host.school.classes import new_projector_key
from twentyfour.host.school.live_cup import ONE_SCREEN, sign_in_of
from twentyfour.storage.connection import Connection
from twentyfour.storage.match_log import CodeTaken
from twentyfour.storage.school import classes, cups, lessons
from twentyfour.storage.school.cups import CupWon


class CupPlanRequest(Struct, forbid_unknown_fields=True):
    rules: CupRules
    # A lesson's cup takes in the whole class.
    people: Annotated[int, Meta(ge=0, le=MOST_PUPILS)]
    # Given only for a cup on one screen.
    animals: Annotated[int, Meta(ge=0, le=MOST_ON_ONE_SCREEN)] | None = None


class _NewCup(DeviceRequest, kw_only=True):
    key: RetryKey
    rules: CupRules
    title: str = ""


class OneScreenCupRequest(_NewCup, kw_only=True):
    players: Annotated[list[Number], Meta(max_length=MOST_PLAYERS)]
    animals: tuple[Level, ...] = ()


class FarApartCupRequest(_NewCup, kw_only=True):
    # The organiser's.
    name: str = ""
    plays: bool = True


class CupMade(Struct):
    id: str


class ListedCup(Struct):
    id: str
    name: str
    # Where it has got to.
    title: str
    is_over: bool


async def plan_cup(caller: Caller, request: CupPlanRequest) -> list[str]:
    people, animals, rules = request.people, request.animals, request.rules
    if animals is not None:
        _require_one_screenful(people, animals)
        return words.describe(form.plan_on_one_screen(people, animals, rules), rules)
    if people < FEWEST_PLAYERS:
        raise Refusal("bad_options", t("A cup needs at least three players."))
    return words.describe(form.plan(people, rules), rules)


async def make_on_one_screen(caller: Caller, request: OneScreenCupRequest) -> CupMade:
    players = [*dict.fromkeys(request.players)]
    animals = tuple(map(number_of, dict.fromkeys(request.animals)))
    _require_one_screenful(len(players), len(animals))
    rules = replace(request.rules, divisions=1, leaders_only=False)
    cup = Cup("one_screen", rules, "break", animals=animals)
    return await _make(caller, request, cup, [Wanted(player) for player in players], plays=True)


async def make_far_apart(caller: Caller, request: FarApartCupRequest) -> CupMade:
    organiser = Wanted(request.player, tidy_name(request.name))
    await limit_new_players(caller, request, organiser.name)
    return await _make(caller, request, Cup("far_apart", request.rules), [organiser], request.plays)


async def list_cups(caller: Caller, request: DeviceRequest) -> list[ListedCup]:
    """Those of all the device's players, since a family shares them."""
    if request.player:
        await caller.database.read(device_players.require, request.device, request.player)
    return [
        ListedCup(cup_id, name, words.title(state.cup), state.cup.stage == "over")
        for cup_id, name, state in await caller.database.read(cups.on_device, request.device)
        if state.cup
    ]


def unfinished_on_one_screen(db: Connection, device: bytes, own: list[int]) -> list[ListedCup]:
    """Latest first: those that any of the device's `own` players is still in."""
    return [
        ListedCup(cup_id, name, words.title(state.cup), is_over=False)
        for cup_id, name, state in cups.on_device(db, device)
        if state.cup and state.cup.venue == "one_screen" and state.cup.stage != "over"
        if any(player in state.sign_ins and player not in state.removed for player in own)
    ]


async def list_won(caller: Caller, request: PlayerRequest) -> list[CupWon]:
    return await caller.database.read(device_players.for_player, request, cups.won_by)


async def _make(
    caller: Caller, request: _NewCup, cup: Cup, wanted: list[Wanted], plays: bool
) -> CupMade:
    """The first who is wanted is the organiser. Nothing is loaded, so any process may do this."""
    cup_id, title = keys.match_id_for(request.token, request.key), tidy_name(request.title)
    now, say, shared = caller.now(), caller.language.say, cup.venue == "one_screen"
    caller.limiters.new_matches.spend(caller.address)

    def write(db: Connection) -> None:
        if not classes.create(db, cup_id, secrets.token_bytes(32), now):
            return
        classes.rename(db, cup_id, title)
        chosen = device_players.choose(db, request.device, wanted, now, say)
        cups.create(db, cup_id, chosen[0])
        sign_ins = {it: ONE_SCREEN if shared else sign_in_of(it) for it in chosen if plays}
        for player in sign_ins:
            cups.add_player(db, cup_id, player)
        state = Lesson(
            now, not shared, names_shown=True, sign_ins=sign_ins, came=frozenset(sign_ins), cup=cup
        )
        # A lesson is open for as long as it has a code. On one screen, nobody could type it.
        code = cup_id if shared else keys.new_code()
        lessons.create(db, cup_id, cup_id, code, new_projector_key(), state)

    while True:
        with suppress(CodeTaken):
            await caller.database.write(write)
            return CupMade(cup_id)


def _require_one_screenful(people: int, animals: int) -> None:
    if not people:
        raise Refusal("bad_options", t("Pick at least one person."))
    if not FEWEST_PLAYERS <= people + animals <= MOST_ON_ONE_SCREEN:
        raise Refusal("bad_options", t("Pick three to eight players. Animals count too."))
