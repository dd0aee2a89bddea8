"""Whom a seat belongs to, and how it is taken.

A seat opens to its own token, which a guest is given once, or to a device that has the seat's
player. The device shows its key, a full stop, and the player's number.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from twentyfour.base.names import tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game import rules
from twentyfour.game.options import Options
from twentyfour.game.seats import SEATS, BySeat, by_seat
from twentyfour.game.speed import Speed
from twentyfour.game.state import State
from twentyfour.host import keys
from twentyfour.host.host import Host
from twentyfour.host.live_match import Client, LiveMatch
from twentyfour.host.stored_matches import require_match
from twentyfour.storage import match_log
from twentyfour.storage.connection import Connection
from twentyfour.storage.match_log import StoredMatch
from twentyfour.storage.people import players, seats
from twentyfour.storage.people.seats import Entrant
from twentyfour.storage.school import lessons


class MatchKeys(Struct, frozen=True):
    """What whoever opens a match is given."""

    id: str
    token: str
    # For a remote friend to type; other matches have none.
    code: str | None


class Admitted(NamedTuple):
    match: StoredMatch
    # Those that the token opens: one, or both on a shared screen.
    seats: tuple[int, ...]
    players: BySeat[int | None]


def admit(db: Connection, match_id: str, token: str) -> Admitted:
    """Refuses a token that opens no seat."""
    match = require_match(db, match_id)
    taken, seated = seats.taken(db, match.number), seats.seated(db, match.number)
    if shown := re.fullmatch(rf"({keys.DEVICE_KEY})\.([0-9]{{1,16}})", token):
        player = device_player(db, keys.token_hash(shown[1]), seated, int(shown[2]))
        opened = [seat for seat in taken if player and seated[seat] == player]
    else:
        opened = [seat for seat in taken if taken[seat].token_hash == keys.token_hash(token)]
    # A lesson's table opens only to a sign-in, which the teacher controls.
    if not opened or lessons.has_match(db, match.number):
        raise Refusal("bad_token", t("You have no seat at this game."))
    return Admitted(match, SEATS if taken[opened[0]].same_screen else (opened[0],), seated)


def device_player(
    db: Connection, device: bytes, seated: Sequence[int | None], wanted: int | None
) -> int | None:
    """Which seated player a device plays as: the one it asks for, or else any that it has."""
    on_device = {each.number for each in players.on_device(db, device)}
    own = [player for player in seated if player in on_device]
    return wanted if wanted in own else next(iter(own), None)


def is_inviting(db: Connection, match: StoredMatch) -> bool:
    return match.code is not None and len(seats.taken(db, match.number)) < len(SEATS)


def read_invite(db: Connection, match_id: str) -> tuple[str, State]:
    """Its code, and the match as it stands. Refuses a match with no free seat."""
    match = require_match(db, match_id)
    if match.code is None or not is_inviting(db, match):
        raise rules.seat_taken()
    return match.code, match_log.load(db, match.number).state


async def open_as_guest(
    host: Host,
    options: Options,
    names: Sequence[str] = (),
    speeds: Sequence[Speed | None] = (None, None),
) -> MatchKeys:
    """One token holds every seat at the screen that asks. `names` and `speeds` are by seat."""
    match_id, token = keys.new_match_id(), keys.new_token()
    tidy = (*map(tidy_name, names), "", "")

    def entrant(seat: int) -> Entrant | None:
        if options.occupants[seat] != "here":
            return None
        return Entrant(tidy[seat], speeds[seat], token_hash=keys.token_hash(token))

    return MatchKeys(match_id, token, await host.open(match_id, options, by_seat(entrant)))


async def join_as_guest(host: Host, match_id: str, name: str = "") -> str:
    """Take the free seat. Returns its token."""
    # Asked first, so that a stranger cannot have a long match loaded.
    await host.database.read(read_invite, match_id)
    token, live = keys.new_token(), await host.load(match_id)
    await live.join(Entrant(tidy_name(name), token_hash=keys.token_hash(token)))
    return token


async def sit(host: Host, match_id: str, token: str, client: Client) -> LiveMatch:
    """Show the match to this client until it calls `leave`."""
    admitted = await host.database.read(admit, match_id, token)
    live = await host.load(match_id)
    await live.sit(client, admitted.seats)
    return live


async def stored_state(host: Host, match_id: str, token: str) -> State:
    """It names hidden cards, so never send it to a player."""
    await host.database.read(admit, match_id, token)
    return (await host.read(match_id)).state
