"""Players, and the devices that hold them. A `device` is the hash of a browser's key."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from msgspec import Struct

from twentyfour.base.faces import FACES
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import Text, t, tn
from twentyfour.storage.connection import Connection
from twentyfour.storage.transactions import Transactions

MOST_PER_DEVICE = 50
MOVE_LASTS_SECONDS = 60

# Puts a `Text` into the words that its reader sees.
Say = Callable[[Text], str]


class Player(Struct, frozen=True):
    number: int
    # Empty for one who has just started playing, and given none.
    name: str
    # What to call them: the name, or else a `Text` such as "Player 1".
    label: str
    face: str
    best_sprint: int
    has_card: bool


class Wanted(NamedTuple):
    """Who is to take a seat. Either may be left out."""

    player: int | None = None
    name: str = ""


class Players:
    """A method that takes a device and a player refuses a player whom the device does not hold."""

    def __init__(self, worker: Transactions) -> None:
        self._worker = worker
        self._site_id = ""
        # Where each device's players lately went, and when; oldest first.
        self._moves: OrderedDict[bytes, tuple[bytes, int]] = OrderedDict()

    async def site_id(self) -> str:
        """Tells this database from any other."""
        if not self._site_id:
            row = await self._worker.read(lambda db: db.execute("SELECT id FROM site").fetchone())
            self._site_id = row[0]
        return self._site_id

    async def held(self, device: bytes) -> list[Player]:
        return await self._worker.read(lambda db: held(db, device))

    async def require(self, device: bytes, player: int) -> None:
        await self._worker.read(lambda db: require(db, device, player))

    async def add(
        self, device: bytes, name: str, face: str | None, now: int, say: Say, once: str | None
    ) -> int:
        """Returns the new player's number. The same `once` again changes that player instead."""

        def write(db: Connection) -> int:
            query = """SELECT number FROM device_players JOIN players ON number = player
                WHERE device = ? AND made_by = ?"""
            if made := db.execute(query, (device, once)).fetchone():
                _change(db, device, made[0], name, face, say)
                return int(made[0])
            _require_free(name, held(db, device), say)
            player = add(db, device, name, now, face)
            db.execute("UPDATE players SET made_by = ? WHERE number = ?", (once, player))
            return player

        return await self._worker.write(write)

    async def change(
        self, device: bytes, player: int, name: str | None, face: str | None, say: Say
    ) -> None:
        await self._worker.write(lambda db: _change(db, device, player, name, face, say))

    async def choose(self, device: bytes, seats: Sequence[Wanted], now: int, say: Say) -> list[int]:
        """A different player for each seat, made if need be. Asked again, it makes no more."""

        def write(db: Connection) -> list[int]:
            asked = [_asked_for(db, device, wanted, now, say) for wanted in seats]
            if asked[0] and asked[0] in asked[1:]:
                raise Refusal("same_player", t("Choose two different players."))
            chosen: list[int] = []
            for player in asked:
                taken = [*chosen, *filter(None, asked)]
                chosen.append(player or _anyone(db, device, taken, now))
            for player in chosen:
                mark_used(db, player, now)
            return chosen

        return await self._worker.write(write)

    async def exists(self, player: int) -> bool:
        query = "SELECT 1 FROM players WHERE number = ?"
        return bool(await self._worker.read(lambda db: db.execute(query, (player,)).fetchone()))

    async def match_ids(self, player: int) -> list[str]:
        query = "SELECT id FROM seats JOIN matches ON number = match WHERE player = ?"
        return await self._worker.read(lambda db: [row[0] for row in db.execute(query, (player,))])

    async def forget(self, device: bytes, player: int) -> None:
        """The player stays on their other devices, and their card still brings them back."""
        query = "DELETE FROM device_players WHERE device = ? AND player = ?"
        await self._worker.write(lambda db: db.execute(query, (device, player)).rowcount)

    async def move(self, old: bytes, new: bytes, now: int) -> None:
        """For a browser that has a new key, and has shown that it had the old. Its classes go too.

        Tabs that open together may each make a key, and the browser keeps any one of them. So
        those that come just after the first get the players too.
        """
        moves = self._moves
        while moves and now - next(iter(moves.values()))[1] > MOVE_LASTS_SECONDS:
            moves.popitem(last=False)
        first, _ = moves.setdefault(old, (new, now))

        def write(db: Connection) -> None:
            for table, what in (("device_players", "player"), ("device_classes", "class")):
                db.execute(
                    f"""INSERT OR IGNORE INTO {table}
                    SELECT ?, {what} FROM {table} WHERE device IN (?, ?)""",
                    (new, old, first),
                )
                db.execute(f"DELETE FROM {table} WHERE device = ?", (old,))

        await self._worker.write(write)


def create(db: Connection, name: str, face: str, now: int, pupil: bool = False) -> int:
    """A player on no device. A pupil is kept for as long as their class."""
    cursor = db.execute(
        "INSERT INTO players (card, name, face, used_at, pupil) VALUES (x'', ?, ?, ?, ?)",
        (name, face, now, pupil),
    )
    assert cursor.lastrowid
    return cursor.lastrowid


def add(db: Connection, device: bytes, name: str, now: int, face: str | None = None) -> int:
    others = held(db, device)
    require_room(others)
    player = create(db, name, face or _new_face(db, others), now)
    put_on_device(db, device, player)
    return player


def put_on_device(db: Connection, device: bytes, player: int) -> None:
    db.execute("INSERT OR IGNORE INTO device_players VALUES (?, ?)", (device, player))


def _new_face(db: Connection, others: list[Player]) -> str:
    """Faces are handed out in turn: within a device, or for its first player across the server."""
    faces, worn = list(FACES), [other.face for other in others]
    (made,) = db.execute("SELECT coalesce(max(number), 0) FROM players").fetchone()
    start = faces.index(worn[-1]) if worn else made % len(faces)
    return next(face for face in faces[start:] + faces[:start] if face not in worn)


def held(db: Connection, device: bytes) -> list[Player]:
    """Oldest first."""
    rows = db.execute(
        """SELECT number, name, face, best_sprint, card != x'' FROM device_players
        JOIN players ON number = player WHERE device = ? ORDER BY player""",
        (device,),
    ).fetchall()
    names = {row[1].casefold() for row in rows}
    labels = (t("Player {number}", number=number) for number in count(1))
    free = (label for label in labels if label.casefold() not in names)
    return [
        Player(number, name, name or next(free), face, best_sprint, bool(has_card))
        for number, name, face, best_sprint, has_card in rows
    ]


def require(db: Connection, device: bytes, player: int) -> int:
    query = "SELECT 1 FROM device_players WHERE device = ? AND player = ?"
    if not db.execute(query, (device, player)).fetchone():
        raise gone()
    return player


def require_or_first(db: Connection, device: bytes, player: int | None, now: int) -> int:
    """With no number: the device's first player, made if there is none."""
    if player is not None:
        return require(db, device, player)
    everyone = held(db, device)
    return everyone[0].number if everyone else add(db, device, "", now)


def gone() -> Refusal:
    return Refusal("not_found", t("That player is not on this device."))


def latest_first(db: Connection, device: bytes) -> list[int]:
    """The device's players, by when they last played."""
    query = """SELECT player FROM device_players JOIN players ON number = player
        WHERE device = ? ORDER BY used_at DESC, player"""
    return [player for (player,) in db.execute(query, (device,))]


def _called(db: Connection, device: bytes, name: str, say: Say) -> list[int]:
    """There may be several, since a card brings its player whatever their name."""
    return [each.number for each in held(db, device) if _answers_to(each, name, say)]


def mark_used(db: Connection, player: int, now: int) -> None:
    db.execute("UPDATE players SET used_at = ? WHERE number = ?", (now, player))


def _asked_for(db: Connection, device: bytes, wanted: Wanted, now: int, say: Say) -> int | None:
    player, name = wanted
    if player:
        require(db, device, player)
    return named(db, device, name, player, now, say) if name else player


def named(
    db: Connection, device: bytes, name: str, player: int | None, now: int, say: Say = str
) -> int:
    """The device's player of that name; else `player`, if they have none yet; else a new one."""
    if known := _called(db, device, name, say):
        return player if player and player in known else known[0]
    if any(each.number == player and not each.name for each in held(db, device)):
        assert player
        _rename(db, device, player, name, say)
        return player
    return add(db, device, name, now)


def _anyone(db: Connection, device: bytes, taken: list[int], now: int) -> int:
    """Whoever played last. But nobody with a name is guessed to be a second player."""
    unnamed = {each.number for each in held(db, device) if not each.name}
    for player in latest_first(db, device):
        if player not in taken and (player in unnamed or not taken):
            return player
    return add(db, device, "", now)


def _change(
    db: Connection, device: bytes, player: int, name: str | None, face: str | None, say: Say
) -> None:
    require(db, device, player)
    if name:
        _rename(db, device, player, name, say)
    db.execute("UPDATE players SET face = coalesce(?, face) WHERE number = ?", (face, player))


def _rename(db: Connection, device: bytes, player: int, name: str, say: Say) -> None:
    if player not in _called(db, device, name, say):
        _require_free(name, held(db, device), say)
    db.execute("UPDATE players SET name = ? WHERE number = ?", (name, player))


def _answers_to(player: Player, name: str, say: Say) -> bool:
    shown = say(player.label) if isinstance(player.label, Text) else player.label
    return name.casefold() in (shown.casefold(), player.label.casefold())


def _require_free(name: str, others: list[Player], say: Say) -> None:
    if name and any(_answers_to(other, name, say) for other in others):
        raise Refusal("bad_name", t("Someone on this device has that name already."))


def require_room(others: list[Player]) -> None:
    if len(others) >= MOST_PER_DEVICE:
        message = tn(
            "One device has room for {count} player. Delete one first.",
            "One device has room for {count} players. Delete one first.",
            MOST_PER_DEVICE,
        )
        raise Refusal("too_many_players", message)
