"""Which of a device's players is meant, and when a new one is made.

Each function runs inside a transaction. A `device` is the hash of a browser's key.
"""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from msgspec import Struct

from twentyfour.app.caller import T
from twentyfour.app.devices import PlayerRequest
from twentyfour.base.faces import FACES
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import Text, t, tn
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import players

MOST_PER_DEVICE = 50

# Puts a `Text` into the words that its reader sees.
Say = Callable[[Text], str]


class Player(Struct, frozen=True, omit_defaults=True):
    number: int
    # Empty for one who has just started playing, and given none.
    name: str
    # What to call them: the name, or else a `Text` such as "Player 1".
    label: str
    face: str
    best_sprint: int
    has_card: bool
    # Only a pupil has one.
    class_name: str = ""


class Wanted(NamedTuple):
    """Who is to take a seat. Either may be left out."""

    player: int | None = None
    name: str = ""


def everyone(db: Connection, device: bytes) -> list[Player]:
    """Oldest first."""
    stored = players.on_device(db, device)
    names = {each.name.casefold() for each in stored}
    labels = (t("Player {number}", number=number) for number in count(1))
    free = (label for label in labels if label.casefold() not in names)
    return [Player(**each._asdict(), label=each.name or next(free)) for each in stored]


def require(db: Connection, device: bytes, player: int) -> int:
    if player not in players.latest_first(db, device):
        raise Refusal("not_found", t("That player is not on this device."))
    return player


def for_player(db: Connection, request: PlayerRequest, work: Callable[[Connection, int], T]) -> T:
    return work(db, require(db, request.device, request.player))


def require_or_first(db: Connection, device: bytes, player: int | None, now: int) -> int:
    """With no number: the device's first player, made if there is none."""
    if player is not None:
        return require(db, device, player)
    stored = players.on_device(db, device)
    return stored[0].number if stored else add(db, device, "", now)


def add(db: Connection, device: bytes, name: str, now: int, face: str | None = None) -> int:
    player = players.create(db, name, face or _new_face(db, device), now)
    put_on_device(db, device, player)
    return player


def put_on_device(db: Connection, device: bytes, player: int) -> None:
    if len({*players.latest_first(db, device), player}) > MOST_PER_DEVICE:
        message = tn(
            "One device has room for {count} player. Delete one first.",
            "One device has room for {count} players. Delete one first.",
            MOST_PER_DEVICE,
        )
        raise Refusal("too_many_players", message)
    players.put_on_device(db, device, player)


def require_free_name(
    db: Connection, device: bytes, name: str, say: Say, player: int | None = None
) -> None:
    """Refuses a name that is in use on the device, unless this player has it already."""
    if (namesakes := _called(db, device, name, say)) and player not in namesakes:
        raise Refusal("bad_name", t("Someone on this device has that name already."))


def choose(db: Connection, device: bytes, seats: Sequence[Wanted], now: int, say: Say) -> list[int]:
    """A different player for each seat, made if need be. Asked again, it makes no more."""
    asked = [_asked_for(db, device, wanted, now, say) for wanted in seats]
    if asked[0] and asked[0] in asked[1:]:
        raise Refusal("same_player", t("Choose two different players."))
    chosen: list[int] = []
    for player in asked:
        taken = [*chosen, *filter(None, asked)]
        chosen.append(player or _anyone(db, device, taken, now))
    for player in chosen:
        players.mark_used(db, player, now)
    return chosen


def named(
    db: Connection, device: bytes, name: str, player: int | None, now: int, say: Say = str
) -> int:
    """The device's player of that name; else `player`, if they have none yet; else a new one."""
    if known := _called(db, device, name, say):
        return player if player and player in known else known[0]
    if player and player in _unnamed(db, device):
        players.change(db, player, name)
        return player
    return add(db, device, name, now)


def _asked_for(db: Connection, device: bytes, wanted: Wanted, now: int, say: Say) -> int | None:
    player, name = wanted
    if player:
        require(db, device, player)
    return named(db, device, name, player, now, say) if name else player


def _anyone(db: Connection, device: bytes, taken: list[int], now: int) -> int:
    """Whoever played last. A second player is guessed only from those with no name."""
    unnamed = _unnamed(db, device)
    for player in players.latest_first(db, device):
        if player not in taken and (player in unnamed or not taken):
            return player
    return add(db, device, "", now)


def _unnamed(db: Connection, device: bytes) -> set[int]:
    return {each.number for each in players.on_device(db, device) if not each.name}


def _called(db: Connection, device: bytes, name: str, say: Say) -> list[int]:
    """There may be several, since a key card brings its player whatever their name."""
    return [each.number for each in everyone(db, device) if _answers_to(each, name, say)]


def _answers_to(player: Player, name: str, say: Say) -> bool:
    shown = say(player.label) if isinstance(player.label, Text) else player.label
    return name.casefold() in (shown.casefold(), player.label.casefold())


def _new_face(db: Connection, device: bytes) -> str:
    """Faces are handed out in turn: within a device, or for its first player across the server."""
    faces, worn = list(FACES), [each.face for each in players.on_device(db, device)]
    start = faces.index(worn[-1]) if worn else players.highest_number(db) % len(faces)
    return min(faces[start:] + faces[:start], key=worn.__contains__)
