"""Matches on disk. Each function takes the connection that `Database` gives it."""

import sqlite3
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from twentyfour.game.events import Event
from twentyfour.storage.errors import PlayedElsewhere, StorageError

# A `Text` is stored as its English.
_ENCODER = msgspec.json.Encoder(enc_hook=str)
_DECODER = msgspec.json.Decoder(list[Event])
# An older SQLite takes 999 values in a statement.
_ROWS_AT_ONCE = 333

# A match's number, the entry's, and its events.
Row = tuple[int, int, Sequence[Event]]


class StoredMatch(NamedTuple):
    number: int
    code: str | None


class CodeTaken(Exception):
    pass


def create(db: Connection, match_id: str, code: str | None, opened_at: int) -> int:
    try:
        cursor = db.execute(
            "INSERT INTO matches (id, code, opened_at) VALUES (?, ?, ?)",
            (match_id, code, opened_at),
        )
    except sqlite3.IntegrityError:
        raise CodeTaken from None
    assert cursor.lastrowid
    return cursor.lastrowid


def find(db: Connection, match_id: str) -> StoredMatch | None:
    # An address can carry bytes that are not text, which SQLite would not take.
    if not match_id.isascii():
        return None
    row = db.execute("SELECT number, code FROM matches WHERE id = ?", (match_id,)).fetchone()
    return StoredMatch(*row) if row else None


def id_for_code(db: Connection, code: str) -> str | None:
    row = db.execute("SELECT id FROM matches WHERE code = ?", (code,)).fetchone()
    return str(row[0]) if row else None


def add_token(db: Connection, match: int, token_hash: bytes, seat: int | None) -> None:
    db.execute("INSERT INTO tokens VALUES (?, ?, ?)", (match, token_hash, seat))


def seats_held(db: Connection, match: int, token_hash: bytes) -> tuple[int, ...]:
    row = db.execute(
        "SELECT seat FROM tokens WHERE match = ? AND hash = ?", (match, token_hash)
    ).fetchone()
    if row is None:
        return ()
    return (0, 1) if row[0] is None else (row[0],)


def is_seat_taken(db: Connection, match: int, seat: int) -> bool:
    query = "SELECT 1 FROM tokens WHERE match = ? AND seat = ?"
    return db.execute(query, (match, seat)).fetchone() is not None


def append(db: Connection, match: int, entry: int, events: Sequence[Event]) -> None:
    """Entries count from 0. Raises PlayedElsewhere if another program wrote this one first."""
    append_rows(db, [(match, entry, events)])


def append_rows(db: Connection, rows: list[Row]) -> None:
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        values = [each for *key, events in some for each in (*key, _ENCODER.encode(events))]
        try:
            db.execute("INSERT INTO log VALUES " + ",".join(["(?, ?, ?)"] * len(some)), values)
        except sqlite3.IntegrityError:
            raise PlayedElsewhere from None


def entries(db: Connection, match: int) -> list[list[Event]]:
    query = "SELECT entry, events FROM log WHERE match = ? ORDER BY entry"
    rows = db.execute(query, (match,)).fetchall()
    if not rows or rows[-1][0] != len(rows) - 1:
        raise unreadable_match()
    try:
        return [_DECODER.decode(events) for _, events in rows]
    except (msgspec.DecodeError, TypeError, UnicodeDecodeError) as error:
        raise unreadable_match() from error


def unreadable_match() -> StorageError:
    return StorageError(
        "This game's record is damaged, or comes from a newer Twenty-Four."
        " It has been left as it is."
    )


def mark_started(db: Connection, match: int) -> None:
    db.execute("UPDATE matches SET started = 1 WHERE number = ?", (match,))


def unstarted(db: Connection, opened_before: int, most: int) -> list[str]:
    rows = db.execute(
        "SELECT id FROM matches WHERE NOT started AND opened_at < ? LIMIT ?", (opened_before, most)
    )
    return [match_id for (match_id,) in rows]


def delete_unstarted(db: Connection, match_ids: Sequence[str]) -> None:
    db.executemany("DELETE FROM matches WHERE id = ? AND NOT started", zip(match_ids))
