"""Matches on disk: each one's keys, and its log."""

import sqlite3
from collections.abc import Awaitable, Sequence
from itertools import chain
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.events import Event
from twentyfour.game.fold import replay
from twentyfour.game.options import Options
from twentyfour.game.seats import SEATS
from twentyfour.game.state import State
from twentyfour.storage.errors import DamagedMatch, PlayedElsewhere
from twentyfour.storage.worker import Worker

_FRIENDS_SEAT = 1
# A `Text` is stored as its English.
_ENCODER = msgspec.json.Encoder(enc_hook=str)
_DECODER = msgspec.json.Decoder(list[Event])
# An older SQLite takes 999 values in a statement.
_ROWS_AT_ONCE = 333
# So many entries replay in about the time of a commit, and need not wait behind long reads.
_SHORT_LOG = 100

# A match's number, the entry's, and its events.
Row = tuple[int, int, Sequence[Event]]


class LoadedMatch(NamedTuple):
    number: int
    # How many the log holds, and so the number of the next.
    entries: int
    state: State


class Invite(NamedTuple):
    name: str
    options: Options
    code: str


class CodeTaken(Exception):
    """Another match has that invite code."""


class MatchLog:
    """A method that takes a match's id refuses one that is unknown."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker

    async def open(
        self,
        match_id: str,
        code: str | None,
        opened_at: int,
        token_hash: bytes,
        seat: int | None,
        events: Sequence[Event],
    ) -> None:
        """A match with its first token and entry. No `seat` means both. Raises CodeTaken."""

        def write(db: Connection) -> None:
            match = create(db, match_id, code, opened_at)
            add_token(db, match, token_hash, seat)
            append(db, match, 0, events)

        await self._worker.write(write)

    def append(self, match: int, entry: int, events: Sequence[Event]) -> Awaitable[None]:
        """Entries count from 0. Raises PlayedElsewhere if another program wrote this one first."""
        return self._worker.write_row(append_rows, (match, entry, events))

    async def append_first_deal(self, match: int, entry: int, events: Sequence[Event]) -> None:
        """From now on the match does not expire."""

        def write(db: Connection) -> None:
            append(db, match, entry, events)
            mark_started(db, match)

        await self._worker.write(write)

    async def append_join(
        self, match: int, entry: int, events: Sequence[Event], token_hash: bytes
    ) -> None:
        def write(db: Connection) -> None:
            append(db, match, entry, events)
            add_token(db, match, token_hash, _FRIENDS_SEAT)

        await self._worker.write(write)

    async def load(self, match_id: str) -> LoadedMatch:
        def read_if_short(db: Connection) -> LoadedMatch | None:
            match = _find(db, match_id)[0]
            query = "SELECT 1 FROM log WHERE match = ? AND entry >= ?"
            return None if db.execute(query, (match, _SHORT_LOG)).fetchone() else _load(db, match)

        loaded = await self._worker.read(read_if_short)
        return loaded or await self._worker.read_long(lambda db: _load(db, _find(db, match_id)[0]))

    async def events(self, match_id: str) -> list[Event]:
        log = await self._worker.read_long(lambda db: entries(db, _find(db, match_id)[0]))
        return list(chain.from_iterable(log))

    async def seats(self, match_id: str, token_hash: bytes) -> tuple[int, ...]:
        """Those that the token holds. Refuses one that holds none."""
        return await self._worker.read(lambda db: _seats(db, _find(db, match_id)[0], token_hash))

    async def invite(self, match_id: str) -> Invite | None:
        """None if no seat is free."""

        def read(db: Connection) -> Invite | None:
            match, code = _find(db, match_id)
            taken = "SELECT 1 FROM tokens WHERE match = ? AND seat = ?"
            if code is None or db.execute(taken, (match, _FRIENDS_SEAT)).fetchone():
                return None
            state = _load(db, match).state
            return Invite(state.names[0] or "", state.options, code)

        return await self._worker.read(read)

    async def id_for_code(self, code: str) -> str | None:
        query = "SELECT id FROM matches WHERE code = ?"
        row = await self._worker.read(lambda db: db.execute(query, (code,)).fetchone())
        return str(row[0]) if row else None

    async def unstarted(self, opened_before: int, most: int) -> list[str]:
        query = "SELECT id FROM matches WHERE NOT started AND opened_at < ? LIMIT ?"
        rows = await self._worker.read(
            lambda db: db.execute(query, (opened_before, most)).fetchall()
        )
        return [match_id for (match_id,) in rows]

    async def delete_unstarted(self, match_ids: Sequence[str]) -> None:
        def write(db: Connection) -> None:
            db.executemany("DELETE FROM matches WHERE id = ? AND NOT started", zip(match_ids))

        await self._worker.write(write)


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


def add_token(db: Connection, match: int, token_hash: bytes, seat: int | None) -> None:
    db.execute("INSERT INTO tokens VALUES (?, ?, ?)", (match, token_hash, seat))


def append(db: Connection, match: int, entry: int, events: Sequence[Event]) -> None:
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
        raise DamagedMatch
    try:
        return [_DECODER.decode(events) for _, events in rows]
    except (msgspec.DecodeError, TypeError, UnicodeDecodeError) as error:
        raise DamagedMatch from error


def mark_started(db: Connection, match: int) -> None:
    db.execute("UPDATE matches SET started = 1 WHERE number = ?", (match,))


def _find(db: Connection, match_id: str) -> tuple[int, str | None]:
    """The match's number and invite code."""
    query = "SELECT number, code FROM matches WHERE id = ?"
    # An address can carry bytes that are not text, which SQLite would not take.
    if match_id.isascii() and (row := db.execute(query, (match_id,)).fetchone()):
        return row[0], row[1]
    raise Refusal("unknown_match", t("There is no such game here. An unused invite lasts a week."))


def _seats(db: Connection, match: int, token_hash: bytes) -> tuple[int, ...]:
    query = "SELECT seat FROM tokens WHERE match = ? AND hash = ?"
    row = db.execute(query, (match, token_hash)).fetchone()
    if row is None:
        raise Refusal("bad_token", t("You have no seat at this game."))
    return SEATS if row[0] is None else (row[0],)


def _load(db: Connection, match: int) -> LoadedMatch:
    log = entries(db, match)
    try:
        return LoadedMatch(match, len(log), replay(list(chain.from_iterable(log))))
    except Exception as error:
        raise DamagedMatch from error
