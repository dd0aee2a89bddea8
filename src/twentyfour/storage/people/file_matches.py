"""A player's matches, on their way into a file or out of one."""

from collections.abc import Sequence
from typing import NamedTuple

from twentyfour.game.events import Event
from twentyfour.game.seats import other
from twentyfour.game.summary import Summary
from twentyfour.storage import match_log
from twentyfour.storage.connection import Connection
from twentyfour.storage.match_log import Change
from twentyfour.storage.people import seats, summaries
from twentyfour.storage.people.seats import Entrant

# About as many as one move makes, since the host judges a log's length by its entries.
_EVENTS_IN_ENTRY = 8


class OwnMatch(NamedTuple):
    number: int
    id: str
    seat: int
    listed: bool
    opened_at: int
    played_at: int


class MovedMatch(NamedTuple):
    """One from a file, checked and ready to be stored."""

    seat: int
    listed: bool
    opened_at: int
    same_screen: bool
    log: list[Event]
    # Each with its time. The last says where the match stands.
    summaries: list[tuple[int, Summary]]


def own(db: Connection, player: int) -> list[OwnMatch]:
    """The latest played first. A lesson's are its class's, and no file may change them."""
    query = """SELECT number, id, seat, listed, opened_at, coalesce(at, opened_at) AS played_at
        FROM seats JOIN matches ON number = seats.match
        LEFT JOIN standings ON standings.match = number
        WHERE player = ?
        AND NOT EXISTS (SELECT 1 FROM lesson_matches WHERE lesson_matches.match = number)
        ORDER BY played_at DESC, number DESC"""
    return [OwnMatch(*row) for row in db.execute(query, (player,))]


def round_times(db: Connection, player: int, match: int) -> list[int]:
    query = "SELECT player, at FROM rounds WHERE match = ? ORDER BY number"
    return [at for whose, at in db.execute(query, (match,)) if whose == player]


def add(db: Connection, player: int, match_id: str, moved: MovedMatch) -> None:
    """It has no invite code and no token, so only this player can open it."""
    match = match_log.create(db, match_id, None, moved.opened_at)
    seats.add(db, match, moved.seat, Entrant("", player=player), moved.same_screen)
    if moved.summaries[-1][1].standing.occupants[other(moved.seat)] in ("here", "remote"):
        seats.add(db, match, other(moved.seat), Entrant(""), moved.same_screen)
    if not moved.listed:
        seats.unlist(db, match, [moved.seat])
    first, *later = _entries(match, moved.log)
    match_log.append_first_deal(db, first)
    match_log.append_rows(db, later)
    summaries.add(db, [(match, *each) for each in moved.summaries])


def _entries(match: int, log: Sequence[Event]) -> list[Change]:
    starts = range(0, len(log), _EVENTS_IN_ENTRY)
    return [Change(match, at, log[x : x + _EVENTS_IN_ENTRY]) for at, x in enumerate(starts)]
