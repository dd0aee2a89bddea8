"""Matches on disk: each one's id and invite code, and its log."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from twentyfour.game.events import Event, Joined
from twentyfour.game.fold import replay
from twentyfour.game.seats import BySeat
from twentyfour.game.state import State
from twentyfour.game.summary import Summary, standing
from twentyfour.storage import epochs
from twentyfour.storage.connection import Connection, execute_for_rows
from twentyfour.storage.errors import DamagedMatch, TakenOver
from twentyfour.storage.people import seats, summaries
from twentyfour.storage.people.seats import Entrant

# A `Text` is stored as its English.
_ENCODER = msgspec.json.Encoder(enc_hook=str)
_DECODER = msgspec.json.Decoder(list[Event])


class Opening(NamedTuple):
    """A new match, ready to be stored. `entrants` are by seat."""

    id: str
    events: Sequence[Event]
    entrants: Sequence[Entrant | None]


class StoredMatch(NamedTuple):
    number: int
    # The invite code, if it was opened with a seat left free.
    code: str | None
    withdrawn: bool


class Change(NamedTuple):
    """One entry of a match's log, and what is noted beside it. Entries count from 0."""

    match: int
    entry: int
    events: Sequence[Event]
    summary: Summary | None = None
    at: int = 0
    # None if no process can have the match in memory, as when it is being made.
    epoch: int | None = None


class LoadedMatch(NamedTuple):
    number: int
    # How many the log holds, and so the number of the next.
    entries: int
    state: State
    entrants: BySeat[Entrant | None]


class CodeTaken(Exception):
    """Another match has that invite code."""


def add(db: Connection, opening: Opening, code: str | None, now: int) -> int:
    """Returns the match's number. Raises CodeTaken."""
    match, state = create(db, opening.id, code, now), replay(opening.events)
    append_rows(db, [Change(match, 0, opening.events, Summary(standing(state), [], []), now)])
    for seat, entrant in enumerate(opening.entrants):
        if entrant:
            seats.add(db, match, seat, entrant, state.options.shares_screen)
    return match


def create(db: Connection, match_id: str, code: str | None, opened_at: int) -> int:
    # The codes of matches and of lessons are typed into one box.
    if code and db.execute("SELECT 1 FROM lessons WHERE code = ?", (code,)).fetchone():
        raise CodeTaken
    query = "INSERT INTO matches (id, code, opened_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    if not (cursor := db.execute(query, (match_id, code, opened_at))).rowcount:
        raise CodeTaken
    assert cursor.lastrowid
    return cursor.lastrowid


def find(db: Connection, match_id: str) -> StoredMatch | None:
    query = """SELECT number, code, code IS NOT NULL AND started = 0
        AND NOT EXISTS (SELECT 1 FROM log WHERE match = number) FROM matches WHERE id = ?"""
    row = db.execute(query, (match_id,)).fetchone()
    return StoredMatch(*row) if row else None


def id_for_code(db: Connection, code: str) -> str | None:
    row = db.execute("SELECT id FROM matches WHERE code = ?", (code,)).fetchone()
    return str(row[0]) if row else None


def append_rows(db: Connection, changes: list[Change]) -> None:
    """Raises TakenOver if another process has come first."""
    epochs.require_matches(db, [(it.match, it.epoch) for it in changes if it.epoch is not None])
    rows = [(each.match, each.entry, _ENCODER.encode(each.events)) for each in changes]
    try:
        execute_for_rows(db, "INSERT INTO log VALUES {rows}", rows)
    except db.IntegrityError:
        raise TakenOver from None
    summaries.add(db, [(each.match, each.at, each.summary) for each in changes if each.summary])


def append_first_deal(db: Connection, change: Change) -> None:
    """From now on the match does not expire."""
    append_rows(db, [change])
    db.execute("UPDATE matches SET started = 1 WHERE number = ?", (change.match,))


def rewrite(db: Connection, match: int, entry: int, events: Sequence[Event]) -> None:
    """Only for taking a deleted player out of a log."""
    query = "UPDATE log SET events = ? WHERE match = ? AND entry = ?"
    db.execute(query, (_ENCODER.encode(events), match, entry))


def withdraw(db: Connection, match: int) -> None:
    """The id and code stay until they expire, so that the friend can be told what happened."""
    for table in ("log", "seats", "standings"):
        db.execute(f"DELETE FROM {table} WHERE match = ?", (match,))
    epochs.disown(db, [match])


def is_longer_than(db: Connection, match: int, entries: int) -> bool:
    query = "SELECT 1 FROM log WHERE match = ? AND entry >= ?"
    return bool(db.execute(query, (match, entries)).fetchone())


def entries(db: Connection, match: int) -> list[list[Event]]:
    query = "SELECT entry, events FROM log WHERE match = ? ORDER BY entry"
    rows = db.execute(query, (match,)).fetchall()
    if not rows or rows[-1][0] != len(rows) - 1:
        raise DamagedMatch
    try:
        return [_DECODER.decode(events) for _, events in rows]
    except (msgspec.DecodeError, TypeError, UnicodeDecodeError) as error:
        raise DamagedMatch from error


def as_named_now(db: Connection, match: int) -> list[list[Event]]:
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


def load(db: Connection, match: int) -> LoadedMatch:
    log = as_named_now(db, match)
    try:
        state = replay(list(chain.from_iterable(log)))
    except Exception as error:
        raise DamagedMatch from error
    return LoadedMatch(match, len(log), state, seats.entrants(db, match))


def unstarted(db: Connection, opened_before: int, most: int) -> list[str]:
    """One that was loaded lately may be in any process's memory, and is left out."""
    query = "SELECT id FROM matches WHERE started = 0 AND opened_at < ? AND loaded_at < ? LIMIT ?"
    return [match_id for (match_id,) in db.execute(query, (opened_before, opened_before, most))]


def delete_unstarted(db: Connection, match_ids: Sequence[str]) -> None:
    db.executemany("DELETE FROM matches WHERE id = ? AND started = 0", zip(match_ids))
