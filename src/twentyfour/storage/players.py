"""Who practises. A player belongs to one browser: `owner` is the hash of that browser's token."""

from sqlite3 import Connection

from msgspec import Struct

from twentyfour.base.refusal import Refusal

MOST_PER_BROWSER = 50
MOST_PLAYERS = 50_000


class Player(Struct, frozen=True):
    number: int
    # Empty for one who has just started playing, and given none.
    name: str
    best_sprint: int


def owned(db: Connection, owner: bytes) -> list[Player]:
    """Oldest first."""
    query = "SELECT number, name, best_sprint FROM players WHERE owner = ? ORDER BY number"
    return [Player(*row) for row in db.execute(query, (owner,))]


def require(db: Connection, owner: bytes, number: int | None) -> int:
    """That player, if they are the owner's. With no number: the first, made if there is none."""
    numbers = [player.number for player in owned(db, owner)]
    if number is None:
        return numbers[0] if numbers else add(db, owner, "")
    if number not in numbers:
        raise Refusal("not_found", "That player is no longer here.")
    return number


def add(db: Connection, owner: bytes, name: str) -> int:
    others = owned(db, owner)
    _require_free(name, others)
    if len(others) >= MOST_PER_BROWSER:
        message = f"One device has room for {MOST_PER_BROWSER} players. Delete one first."
        raise Refusal("too_many_players", message)
    if db.execute("SELECT count(*) FROM players").fetchone()[0] >= MOST_PLAYERS:
        raise Refusal("server_full", "This server has no room for more players.")
    cursor = db.execute("INSERT INTO players (owner, name) VALUES (?, ?)", (owner, name))
    assert cursor.lastrowid
    return cursor.lastrowid


def rename(db: Connection, owner: bytes, number: int, name: str) -> None:
    require(db, owner, number)
    _require_free(name, [other for other in owned(db, owner) if other.number != number])
    db.execute("UPDATE players SET name = ? WHERE number = ?", (name, number))


def delete(db: Connection, owner: bytes, number: int) -> None:
    """The player, and all that was kept about them."""
    db.execute("DELETE FROM players WHERE owner = ? AND number = ?", (owner, number))


def note_sprint(db: Connection, number: int, score: int) -> None:
    query = "UPDATE players SET best_sprint = max(best_sprint, ?) WHERE number = ?"
    db.execute(query, (score, number))


def _require_free(name: str, others: list[Player]) -> None:
    if any(other.name.casefold() == name.casefold() for other in others):
        raise Refusal("bad_name", "Someone on this device has that name already.")
