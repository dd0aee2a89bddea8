"""Who practises. A player belongs to one browser: `owner` is the hash of that browser's token."""

from sqlite3 import Connection

from msgspec import Struct

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t, tn
from twentyfour.storage.worker import Worker

MOST_PER_BROWSER = 50
MOST_PLAYERS = 50_000


class Player(Struct, frozen=True):
    number: int
    # Empty for one who has just started playing, and given none.
    name: str
    best_sprint: int


class Players:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker

    async def owned(self, owner: bytes) -> list[Player]:
        return await self._worker.read(lambda db: owned(db, owner))

    async def add(self, owner: bytes, name: str) -> int:
        """Returns the new player's number."""
        return await self._worker.write(lambda db: _add(db, owner, name))

    async def rename(self, owner: bytes, number: int | None, name: str) -> int:
        """Returns the player's number, which is found as by `require`."""

        def write(db: Connection) -> int:
            player = require(db, owner, number)
            _require_free(name, [other for other in owned(db, owner) if other.number != player])
            db.execute("UPDATE players SET name = ? WHERE number = ?", (name, player))
            return player

        return await self._worker.write(write)

    async def delete(self, owner: bytes, number: int) -> None:
        """The player, and all that was kept about them."""

        def write(db: Connection) -> None:
            db.execute("DELETE FROM players WHERE owner = ? AND number = ?", (owner, number))

        await self._worker.write(write)


def owned(db: Connection, owner: bytes) -> list[Player]:
    """Oldest first."""
    query = "SELECT number, name, best_sprint FROM players WHERE owner = ? ORDER BY number"
    return [Player(*row) for row in db.execute(query, (owner,))]


def require(db: Connection, owner: bytes, number: int | None) -> int:
    """That player, if they are the owner's. With no number: the first, made if there is none."""
    numbers = [player.number for player in owned(db, owner)]
    if number is None:
        return numbers[0] if numbers else _add(db, owner, "")
    if number not in numbers:
        raise Refusal("not_found", t("That player is no longer here."))
    return number


def _add(db: Connection, owner: bytes, name: str) -> int:
    others = owned(db, owner)
    _require_free(name, others)
    if len(others) >= MOST_PER_BROWSER:
        message = tn(
            "One device has room for {count} player. Delete one first.",
            "One device has room for {count} players. Delete one first.",
            MOST_PER_BROWSER,
        )
        raise Refusal("too_many_players", message)
    if db.execute("SELECT count(*) FROM players").fetchone()[0] >= MOST_PLAYERS:
        raise Refusal("server_full", t("This server has no room for more players."))
    cursor = db.execute("INSERT INTO players (owner, name) VALUES (?, ?)", (owner, name))
    assert cursor.lastrowid
    return cursor.lastrowid


def _require_free(name: str, others: list[Player]) -> None:
    if any(other.name.casefold() == name.casefold() for other in others):
        raise Refusal("bad_name", t("Someone on this device has that name already."))
