"""Players, and the devices that they are on. A `device` is the hash of a browser's key."""

from typing import NamedTuple

from twentyfour.storage.connection import Connection
from twentyfour.storage.people import pupil_names


class StoredPlayer(NamedTuple):
    number: int
    name: str
    face: str
    best_sprint: int
    has_card: bool
    class_name: str = ""


def create(db: Connection, name: str, face: str, now: int, pupil: bool = False) -> int:
    """A player on no device. A pupil is kept for as long as their class."""
    cursor = db.execute(
        "INSERT INTO players (card, name, face, used_at, pupil) VALUES (?, ?, ?, ?, ?)",
        (b"", name, face, now, pupil),
    )
    assert cursor.lastrowid
    return cursor.lastrowid


def exists(db: Connection, player: int) -> bool:
    return bool(db.execute("SELECT 1 FROM players WHERE number = ?", (player,)).fetchone())


def highest_number(db: Connection) -> int:
    return int(db.execute("SELECT coalesce(max(number), 0) FROM players").fetchone()[0])


def change(db: Connection, player: int, name: str | None = None, face: str | None = None) -> None:
    """None leaves a value as it is."""
    query = "UPDATE players SET name = coalesce(?, name), face = coalesce(?, face) WHERE number = ?"
    db.execute(query, (name, face, player))


def mark_used(db: Connection, player: int, now: int) -> None:
    db.execute("UPDATE players SET used_at = ? WHERE number = ?", (now, player))


def matches(db: Connection, player: int) -> dict[int, str]:
    """The ids of those in which the player has a seat, by number."""
    query = "SELECT match, id FROM seats JOIN matches ON number = match WHERE player = ?"
    return dict(db.execute(query, (player,)))


def on_device(db: Connection, device: bytes) -> list[StoredPlayer]:
    """Oldest first."""
    query = """SELECT number, name, face, best_sprint, card FROM device_players
        JOIN players ON number = player WHERE device = ? ORDER BY player"""
    rows = db.execute(query, (device,)).fetchall()
    pupils, found = pupil_names.find(db, (row[0] for row in rows)), []
    for number, stored_name, face, best_sprint, card in rows:
        name, class_name = pupils.get(number, (stored_name, ""))
        found.append(StoredPlayer(number, name, face, best_sprint, bool(card), class_name))
    return found


def latest_first(db: Connection, device: bytes) -> list[int]:
    """The device's players, by when they last played."""
    query = """SELECT player FROM device_players JOIN players ON number = player
        WHERE device = ? ORDER BY used_at DESC, player"""
    return [player for (player,) in db.execute(query, (device,))]


def made_by(db: Connection, device: bytes, form: str | None) -> int | None:
    """The device's player that this form made, when it was sent before."""
    query = """SELECT number FROM device_players JOIN players ON number = player
        WHERE device = ? AND made_by = ?"""
    row = db.execute(query, (device, form)).fetchone()
    return row[0] if row else None


def set_made_by(db: Connection, player: int, form: str | None) -> None:
    db.execute("UPDATE players SET made_by = ? WHERE number = ?", (form, player))


def put_on_device(db: Connection, device: bytes, player: int) -> None:
    db.execute("INSERT INTO device_players VALUES (?, ?) ON CONFLICT DO NOTHING", (device, player))


def take_off_device(db: Connection, device: bytes, player: int) -> None:
    db.execute("DELETE FROM device_players WHERE device = ? AND player = ?", (device, player))


def note_move(db: Connection, old: bytes, new: bytes, now: int, forget_before: int) -> bytes:
    """Returns the key to which `old` first moved."""
    db.execute("DELETE FROM device_moves WHERE at < ?", (forget_before,))
    db.execute("INSERT INTO device_moves VALUES (?, ?, ?) ON CONFLICT DO NOTHING", (old, new, now))
    query = "SELECT new_key FROM device_moves WHERE old_key = ?"
    return bytes(db.execute(query, (old,)).fetchone()[0])


def move_device(db: Connection, old: bytes, new: bytes, copy_from: bytes) -> None:
    """`new` takes the players and classes of `old`, and shares those of `copy_from`."""
    for table, what in (("device_players", "player"), ("device_classes", "class")):
        query = f"""INSERT INTO {table} SELECT ?, {what} FROM {table} WHERE device IN (?, ?)
            ON CONFLICT DO NOTHING"""
        db.execute(query, (new, old, copy_from))
        db.execute(f"DELETE FROM {table} WHERE device = ?", (old,))
