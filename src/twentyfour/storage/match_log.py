"""Matches on disk: each one's keys, and its log."""

from collections.abc import Awaitable, Sequence
from itertools import chain
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.events import Event, Joined
from twentyfour.game.fold import replay
from twentyfour.game.options import Options
from twentyfour.game.seats import BySeat, both
from twentyfour.game.state import State
from twentyfour.game.summary import Summary
from twentyfour.storage.connection import Connection
from twentyfour.storage.errors import DamagedMatch, PlayedElsewhere
from twentyfour.storage.passes import FRIENDS_SEAT, Pass, has_free_seat, seats_opened
from twentyfour.storage.people import adoption, seats, summaries
from twentyfour.storage.people.seats import Entrant
from twentyfour.storage.people.summaries import Noted
from twentyfour.storage.rows import execute_for_rows
from twentyfour.storage.transactions import Transactions

# A `Text` is stored as its English.
_ENCODER = msgspec.json.Encoder(enc_hook=str)
_DECODER = msgspec.json.Decoder(list[Event])
# So many entries replay in about the time of a commit, and need not wait behind long reads.
_SHORT_LOG = 100

_NO_PLAYERS: BySeat[int | None] = both(None)


class Change(NamedTuple):
    """One entry of a match's log, and what is noted beside it. Entries count from 0."""

    match: int
    entry: int
    events: Sequence[Event]
    summary: Summary | None = None
    at: int = 0


class LoadedMatch(NamedTuple):
    number: int
    # How many the log holds, and so the number of the next.
    entries: int
    state: State
    entrants: BySeat[Entrant | None]


class Invite(NamedTuple):
    name: str
    options: Options
    code: str


class CodeTaken(Exception):
    """Another match has that invite code."""


class MatchLog:
    """A method that takes a match's id refuses one that is unknown."""

    def __init__(self, worker: Transactions) -> None:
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
            add_token(db, open_match(db, match_id, code, opened_at, events), token_hash, seat)

        await self._worker.write(write)

    async def open_between(
        self,
        match_id: str,
        code: str | None,
        opened_at: int,
        events: Sequence[Event],
        seated: Sequence[int | None],
    ) -> str | None:
        """Returns the invite code. A match that is open already is left as it is."""

        def write(db: Connection) -> str | None:
            if not db.execute("SELECT 1 FROM matches WHERE id = ?", (match_id,)).fetchone():
                open_match(db, match_id, code, opened_at, events, seated)
            return _find(db, match_id)[1]

        return await self._worker.write(write)

    async def entrants(self, seated: Sequence[int | None]) -> BySeat[Entrant | None]:
        return await self._worker.read(lambda db: seats.entrants(db, seated))

    def append(self, change: Change) -> Awaitable[None]:
        """Raises PlayedElsewhere if another program wrote this entry first."""
        return self._worker.write_row(append_rows, change)

    async def append_first_deal(self, change: Change) -> None:
        """From now on the match does not expire."""

        def write(db: Connection) -> None:
            append_rows(db, [change])
            mark_started(db, change.match)

        await self._worker.write(write)

    async def append_join(self, change: Change, joined: State, friend: bytes | int) -> None:
        """The friend is a guest, known by their token's hash, or a player's number."""

        def write(db: Connection) -> None:
            _require_not_withdrawn(db, change.match)
            append_rows(db, [change])
            if isinstance(friend, bytes):
                add_token(db, change.match, friend, FRIENDS_SEAT)
            seats.note(
                db, change.match, joined, (None, friend if isinstance(friend, int) else None)
            )

        await self._worker.write(write)

    async def adopt(self, match_id: str, claim: adoption.Claim) -> None:
        await self._worker.write(lambda db: adoption.adopt(db, _find(db, match_id)[0], claim))

    async def remove(self, match_id: str, shown: Pass) -> bool:
        """Withdraw an invite that nobody has taken up, and say so. Unlist any other game."""

        def write(db: Connection) -> bool:
            match, code = _find(db, match_id)
            held = seats_opened(db, match, shown)
            if has_free_seat(db, match, code):
                # Only its id and code stay, to tell the friend, until it would have expired.
                for table in ("log", "tokens", "seats", "standings"):
                    db.execute(f"DELETE FROM {table} WHERE match = ?", (match,))
                return True
            seats.unlist(db, match, held)
            return False

        return await self._worker.write(write)

    async def load(self, match_id: str) -> LoadedMatch:
        def read_if_short(db: Connection) -> LoadedMatch | None:
            match = _find(db, match_id)[0]
            query = "SELECT 1 FROM log WHERE match = ? AND entry >= ?"
            return None if db.execute(query, (match, _SHORT_LOG)).fetchone() else _load(db, match)

        loaded = await self._worker.read(read_if_short)
        return loaded or await self._worker.read_long(lambda db: _load(db, _find(db, match_id)[0]))

    async def events(self, match_id: str) -> list[Event]:
        log = await self._worker.read_long(lambda db: _as_named_now(db, _find(db, match_id)[0]))
        return list(chain.from_iterable(log))

    async def seats(self, match_id: str, shown: Pass) -> tuple[int, ...]:
        """Those that the pass opens. Refuses one that opens none."""
        return await self._worker.read(lambda db: seats_opened(db, _find(db, match_id)[0], shown))

    async def players(self, match_id: str) -> BySeat[int | None]:
        return await self._worker.read(lambda db: seats.seated(db, _find(db, match_id)[0]))

    async def is_deserted(self, match_id: str) -> bool:
        """Whether a seat was taken by a player who has since been deleted."""
        query = """SELECT 1 FROM seats WHERE match = ? AND player IS NULL AND NOT same_screen
            AND seat NOT IN (SELECT seat FROM tokens WHERE match = seats.match)"""
        return await self._worker.read(
            lambda db: bool(db.execute(query, (_find(db, match_id)[0],)).fetchone())
        )

    async def invite(self, match_id: str) -> Invite | None:
        """None if no seat is free."""

        def read(db: Connection) -> Invite | None:
            match, code = _find(db, match_id)
            if code is None or not has_free_seat(db, match, code):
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


def open_match(
    db: Connection,
    match_id: str,
    code: str | None,
    now: int,
    events: Sequence[Event],
    seated: Sequence[int | None] = _NO_PLAYERS,
) -> int:
    """A match with its first entry. `seated` is each seat's player. Raises CodeTaken."""
    match, state = create(db, match_id, code, now), replay(events)
    append(db, match, 0, events)
    seats.note(db, match, state, seated)
    summaries.note_standing(db, match, now, state)
    return match


def create(db: Connection, match_id: str, code: str | None, opened_at: int) -> int:
    try:
        cursor = db.execute(
            "INSERT INTO matches (id, code, opened_at) VALUES (?, ?, ?)",
            (match_id, code, opened_at),
        )
    except db.IntegrityError:
        raise CodeTaken from None
    assert cursor.lastrowid
    return cursor.lastrowid


def add_token(db: Connection, match: int, token_hash: bytes, seat: int | None) -> None:
    db.execute("INSERT INTO tokens VALUES (?, ?, ?)", (match, token_hash, seat))


def append(db: Connection, match: int, entry: int, events: Sequence[Event]) -> None:
    append_rows(db, [Change(match, entry, events)])


def append_rows(db: Connection, changes: list[Change]) -> None:
    rows = [(each.match, each.entry, _ENCODER.encode(each.events)) for each in changes]
    try:
        execute_for_rows(db, "INSERT INTO log VALUES {rows}", rows)
    except db.IntegrityError:
        raise PlayedElsewhere from None
    summaries.add(
        db, [Noted(each.match, each.at, each.summary) for each in changes if each.summary]
    )


def rewrite(db: Connection, match: int, entry: int, events: Sequence[Event]) -> None:
    """Only for taking a deleted player out of a log."""
    query = "UPDATE log SET events = ? WHERE match = ? AND entry = ?"
    db.execute(query, (_ENCODER.encode(events), match, entry))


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
        if row[1]:
            _require_not_withdrawn(db, row[0])
        return row[0], row[1]
    raise Refusal("unknown_match", t("There is no such game here. An unused invite lasts a week."))


def _require_not_withdrawn(db: Connection, match: int) -> None:
    query = """SELECT 1 FROM matches WHERE number = ? AND NOT started
        AND NOT EXISTS (SELECT 1 FROM log WHERE match = number)"""
    if db.execute(query, (match,)).fetchone():
        raise Refusal("unknown_match", t("This invite was withdrawn. Ask for a new one."))


def _as_named_now(db: Connection, match: int) -> list[list[Event]]:
    """The entries, with the names that the players have taken since they sat down."""
    names = seats.present_names(db, match)
    return [
        [
            replace(event, name=names.get(event.seat, event.name))
            if isinstance(event, Joined)
            else event
            for event in events
        ]
        for events in entries(db, match)
    ]


def _load(db: Connection, match: int) -> LoadedMatch:
    log = _as_named_now(db, match)
    try:
        state = replay(list(chain.from_iterable(log)))
    except Exception as error:
        raise DamagedMatch from error
    return LoadedMatch(match, len(log), state, seats.entrants(db, seats.seated(db, match)))
