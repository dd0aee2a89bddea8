"""Part of the migration to version 3: one form for every match's log, standing and seats.

It works on plain JSON, so that it stays right when the game's own types change.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import json

from twentyfour.storage.connection import Connection

Json = dict[str, Any]

# What reading a damaged row can raise. Such a row is left as it is.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError)


def _rewrite_matches(db: Connection) -> None:
    # One match at a time, so that the size of the database does not matter.
    for (match,) in db.execute("SELECT number FROM matches"):
        events = _rewrite_log(db, match)
        _rewrite_standing(db, match, events)
        for event in events:
            if event["event"] == "joined":
                with suppress(*DAMAGE):
                    query = """UPDATE seats SET name = ?
                        WHERE match = ? AND seat = ? AND player IS NULL"""
                    db.execute(query, (str(event["name"]), match, int(event["seat"])))


def _rewrite_log(db: Connection, match: int) -> list[Json]:
    """Returns the events that could be read."""
    events = []
    query = "SELECT entry, CAST(events AS BLOB) FROM log WHERE match = ? ORDER BY entry"
    for entry, stored in db.execute(query, (match,)).fetchall():
        with suppress(*DAMAGE):
            old = json.decode(stored)
            if (new := [upgrade_event(each) for each in old]) != old:
                query = "UPDATE log SET events = ? WHERE match = ? AND entry = ?"
                db.execute(query, (json.encode(new), match, entry))
            events += new
    return events


def upgrade_event(old: Json) -> Json:
    new = dict(old)
    if old["event"] == "opened":
        options = dict(old["options"])
        # Only matches opened by the page or the terminal of version 2 had extras.
        extras, handicap = options.pop("extras", None) or {}, options.pop("handicap")
        new["options"] = {"hints": False} | _with_occupants(options) | handicap | extras
    if old["event"] == "judged":
        sentence = new.pop("message")
        # Version 1 stored the verdict only as an English sentence.
        if not old.get("reason"):
            new |= {"reason": "worded", "values": {"sentence": sentence}}
    return new


def _with_occupants(old: Json) -> Json:
    new = dict(old)
    second = {"computer": new.pop("level"), "same-screen": "here", "friend": "remote"}
    occupants = ["here", second[new.pop("opponent")]]
    return new | {"occupants": occupants}


def _rewrite_standing(db: Connection, match: int, events: list[Json]) -> None:
    query = "SELECT CAST(standing AS BLOB) FROM standings WHERE match = ?"
    (stored,) = db.execute(query, (match,)).fetchone() or (None,)
    try:
        standing = _with_occupants(json.decode(stored)) if stored else _standing_after(events)
        row = standing["winner"] is not None, json.encode(standing), match
    except DAMAGE:
        # The game is then in no list, but its log is kept.
        db.execute("DELETE FROM standings WHERE match = ?", (match,))
    else:
        db.execute("UPDATE standings SET over = ?, standing = ? WHERE match = ?", row)


def _standing_after(events: list[Json]) -> Json:
    """For a match from version 1, which kept none."""
    options = events[0]["options"]
    began = [at for at, event in enumerate(events) if event["event"] == "began"]
    cards, decided, on_table, winner = [options["cards_each"]] * 2, 0, False, None
    for event in events[began[-1] :]:
        if event["event"] == "dealt":
            on_table = True
        elif event["event"] == "judged":
            cards[event["loser"]] += 2
            cards[1 - event["loser"]] -= 2
            decided, on_table = decided + 1, False
        elif event["event"] == "ended":
            winner = event["winner"]
    next_is_due = decided > 0 and winner is None
    return {
        "occupants": options["occupants"],
        "cards": cards,
        "round": decided + (on_table or next_is_due),
        "game": len(began),
        "winner": winner,
    }


def date_match(db: Connection, match: int, played_at: int) -> None:
    """A browser has told when it last played a match from version 1.

    Until then the match is dated by the upgrade. One that was played since keeps that later date.
    """
    query = """UPDATE standings SET at = ?
        WHERE match = ? AND at = (SELECT at FROM undated WHERE match = standings.match)"""
    db.execute(query, (played_at, match))


STEPS: list[str | Callable[[Connection], None]] = [
    # The hash of the token that a guest shows for the seat. On one screen, both seats have it.
    "ALTER TABLE seats ADD COLUMN token BLOB",
    # Version 1 had no seats, and kept one token with a null seat for a shared screen.
    """INSERT OR IGNORE INTO seats (match, seat, name, same_screen)
    SELECT match, each.seat, '', tokens.seat IS NULL
    FROM tokens JOIN matches ON number = match JOIN (SELECT 0 AS seat UNION SELECT 1) AS each
    ON coalesce(tokens.seat, each.seat) = each.seat""",
    """UPDATE seats SET token = (SELECT hash FROM tokens
    WHERE tokens.match = seats.match AND coalesce(tokens.seat, seats.seat) = seats.seat)""",
    "DROP TABLE tokens",
    # See `date_match`.
    """CREATE TABLE undated (
        match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
        at INTEGER NOT NULL
    )""",
    """INSERT INTO undated SELECT match, at FROM standings JOIN matches ON number = match
    WHERE standing IS NULL""",
    _rewrite_matches,
]
