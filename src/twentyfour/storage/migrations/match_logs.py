"""Part of the migration to version 3: one form for every match's log and standing.

It works on plain JSON, so that it stays right when the game's own types change.
"""

from contextlib import suppress
from typing import Any

from msgspec import DecodeError, json

from twentyfour.storage.connection import Connection

Json = dict[str, Any]

# What reading a damaged row can raise. Such a row is left as it is.
_DAMAGE = (DecodeError, ValueError, LookupError, TypeError, AttributeError, RecursionError)


def rewrite_matches(db: Connection) -> None:
    # One match at a time, so that the size of the database does not matter.
    for (match,) in db.execute("SELECT number FROM matches"):
        _rewrite_log(db, match)
        _rewrite_standing(db, match)


def _rewrite_log(db: Connection, match: int) -> None:
    query = "SELECT entry, CAST(events AS BLOB) FROM log WHERE match = ? ORDER BY entry"
    for entry, stored in db.execute(query, (match,)).fetchall():
        with suppress(*_DAMAGE):
            old = json.decode(stored)
            if (new := [_event(each) for each in old]) != old:
                query = "UPDATE log SET events = ? WHERE match = ? AND entry = ?"
                db.execute(query, (json.encode(new), match, entry))


def _event(old: Json) -> Json:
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


def _rewrite_standing(db: Connection, match: int) -> None:
    query = "SELECT CAST(standing AS BLOB) FROM standings WHERE match = ?"
    with suppress(*_DAMAGE):
        standing = _with_occupants(json.decode(db.execute(query, (match,)).fetchone()[0]))
        query = "UPDATE standings SET standing = ? WHERE match = ?"
        db.execute(query, (json.encode(standing), match))
