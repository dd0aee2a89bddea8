"""Who someone is at a cup outside school.

A player or the organiser shows a device's key and a player's number, as for a seat at a match.
A watcher shows the code.
"""

import re
from typing import NamedTuple

from twentyfour.app.caller import Caller
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.host import keys
from twentyfour.host.school.audience import Visitor
from twentyfour.host.school.live_cup import ONE_SCREEN, LiveCup
from twentyfour.host.school.live_lesson import LiveLesson
from twentyfour.host.school.live_table import LessonClient
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import players
from twentyfour.storage.school import cups


class Guest(NamedTuple):
    # One of the device's players who has joined.
    player: int | None = None
    organises: bool = False


async def on_device(caller: Caller, live: LiveCup, device: bytes, wanted: int | None) -> Guest:
    """`wanted` chooses among several. On one screen, any of the players is the organiser."""

    def read(db: Connection) -> tuple[list[int], int | None]:
        return players.latest_first(db, device), cups.organiser(db, live.id)

    own, organiser = await caller.database.read(read)
    joined = [player for player in own if player in live.state.sign_ins]
    player = wanted if wanted in joined else next(iter(joined), None)
    return Guest(player, organiser in own or live.state.sign_ins.get(player or 0) == ONE_SCREEN)


async def guest_for(caller: Caller, live: LiveCup, token: str) -> Guest:
    """Refuses a token that is neither a guest's nor the code."""
    if shown := re.fullmatch(rf"({keys.DEVICE_KEY})\.([0-9]{{1,16}})", token):
        guest = await on_device(caller, live, keys.token_hash(shown[1]), int(shown[2]))
        # With no player's number, the organiser only watches.
        guest = guest if int(shown[2]) else guest._replace(player=None)
        if guest.player or guest.organises:
            return guest
        raise not_in_cup()
    require_code(caller, live, token)
    return Guest()


def require_code(caller: Caller, live: LiveLesson, typed: str) -> None:
    with caller.limiters.failed_lesson_codes.guess(caller.address):
        if not keys.is_code(typed, live.code) or live.code == live.id:
            raise not_in_cup()


async def cup_visitor(caller: Caller, live: LiveCup, token: str, client: LessonClient) -> Visitor:
    player, organises = await guest_for(caller, live, token)
    if sign_in := live.state.sign_ins.get(player or 0):
        return Visitor(client, "pupil", sign_in, organises=organises)
    return Visitor(client, "projector", projector_key=live.projector_key, organises=organises)


async def require_organiser(caller: Caller, live: LiveCup, token: str) -> None:
    if not (await guest_for(caller, live, token)).organises:
        raise Refusal("bad_token", t("Only the organiser can do that."))


def not_in_cup() -> Refusal:
    return Refusal("bad_token", t("You are not in this cup. Ask for its link or its code."))
