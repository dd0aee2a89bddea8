"""All that is held about one player, as plain values."""

from typing import Any

import msgspec

from twentyfour.game.events import Joined
from twentyfour.storage import match_log
from twentyfour.storage.connection import Connection

# Each table's columns. Left out are hashes of keys, and numbers that only join tables.
_TABLES = {
    "attempts": "day, attempt",
    "tallies": "day, tier, played, solved, hinted, solved_ms",
    "album": "hand",
    "streak_days": "day",
    "daily_hints": "day, tier, rung",
    "rounds": "at, game, round, hand, kind, outcome, ms, hinted, reason, details, text, slowness",
    "games": "at, game, opponent, won, cards, rival_cards, stars",
    "records": "opponent, won, lost, stars",
    "speeds": "at, slowness, rounds",
}
_JSON_COLUMNS = ("attempt", "details")
# These would show the order of the piles in a game that is still going on.
_HIDDEN_CARDS = ("layout", "collected")


def everything(db: Connection, player: int) -> dict[str, Any]:
    (about,) = _rows(
        db,
        """SELECT name, face, slowness, doubt, best_sprint, used_at, card != x'' AS has_card,
        (SELECT count(*) FROM device_players WHERE player = number) AS devices
        FROM players WHERE number = ?""",
        player,
    )
    tables = {
        table: _rows(db, f"SELECT {columns} FROM {table} WHERE player = ?", player)
        for table, columns in _TABLES.items()
    }
    matches = db.execute(
        "SELECT match, seat, opened_at FROM seats JOIN matches ON number = match WHERE player = ?",
        (player,),
    ).fetchall()
    logs = [
        {"opened_at": opened_at, "seat": seat, "events": _events(db, match, seat)}
        for match, seat, opened_at in matches
    ]
    return {"player": about, **tables, "matches": logs}


def _rows(db: Connection, query: str, player: int) -> list[dict[str, Any]]:
    cursor = db.execute(query, (player,))
    names = [column[0] for column in cursor.description]
    return [
        {
            name: msgspec.json.decode(value) if value and name in _JSON_COLUMNS else value
            for name, value in zip(names, row, strict=True)
        }
        for row in cursor
    ]


def _events(db: Connection, match: int, seat: int) -> list[dict[str, Any]]:
    return [
        {
            name: value
            for name, value in msgspec.to_builtins(event).items()
            if name not in _HIDDEN_CARDS
        }
        for events in match_log.entries(db, match)
        for event in events
        if not (isinstance(event, Joined) and event.seat != seat)
    ]
