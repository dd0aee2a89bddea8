"""Part of the migration to version 3: the album, filled from the games and practice still stored.

It works on plain JSON, so that it stays right when the game's own types change.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec import json

from twentyfour.storage.connection import Connection
from twentyfour.storage.migrations.match_logs import DAMAGE
from twentyfour.storage.people import album


def fill_from_match(db: Connection, match: int) -> None:
    """For the players who are now in its seats. A game of version 1 gets its players later."""
    album.add_by_seat(db, [(match, *each) for each in _solved_alone(db, match)])


def _solved_alone(db: Connection, match: int) -> Iterator[tuple[int, list[int]]]:
    """Each seat and its cards, as far as the log can be read."""
    query = "SELECT CAST(events AS BLOB) FROM log WHERE match = ? ORDER BY entry"
    entries = db.execute(query, (match,)).fetchall()
    unaided: list[int] = []
    with suppress(*DAMAGE):
        for event in (event for (stored,) in entries for event in json.decode(stored)):
            if event["event"] == "dealt":
                unaided = [int(value) for value, _ in event["table"]]
            elif event["event"] == "hinted":
                unaided = []
            elif event["event"] == "judged" and event["outcome"] == "correct" and unaided:
                yield int(event["loser"] == 0), unaided


def _fill(db: Connection) -> None:
    for (match,) in db.execute("SELECT DISTINCT match FROM seats WHERE player IS NOT NULL"):
        fill_from_match(db, match)
    for player, stored in db.execute("SELECT player, CAST(attempt AS BLOB) FROM attempts"):
        with suppress(*DAMAGE):
            if (attempt := json.decode(stored))["outcome"] == "solved":
                album.add(db, player, [int(value) for value in attempt["cards"]])


STEPS: list[str | Callable[[Connection], None]] = [
    # `hand` is four values in rising order, such as "3 3 8 8".
    """CREATE TABLE album (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        hand TEXT NOT NULL,
        PRIMARY KEY (player, hand)
    ) WITHOUT ROWID""",
    _fill,
]
