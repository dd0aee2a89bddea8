"""The migration that gives every match's log, standing and seats one form."""

import sqlite3
import tracemalloc
from contextlib import closing

import msgspec
import pytest

from tests.released.samples import restore
from twentyfour.game.summary import Standing, standing
from twentyfour.storage import match_log
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.thread_worker import open_database
from twentyfour.storage.errors import DamagedMatch
from twentyfour.storage.people import seats


def connect(folder):
    return closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None))


def upgrade(folder):
    open_database(folder).close()


def numbers(db):
    return [number for (number,) in db.execute("SELECT number FROM matches ORDER BY 1")]


@pytest.mark.parametrize("sample", ["1", "1-devices", "2", "2-terminal"])
def test_every_match_has_the_standing_and_seats_of_its_log(sample, tmp_path):
    restore(sample, tmp_path)
    upgrade(tmp_path)
    with connect(tmp_path) as db:
        stored = dict(db.execute("SELECT match, standing FROM standings"))
        assert list(stored) == numbers(db)
        for match in stored:
            state = match_log.load(db, match).state
            assert msgspec.json.decode(stored[match], type=Standing) == standing(state)
            people = [seat for seat in state.options.humans if state.names[seat] is not None]
            assert list(seats.taken(db, match)) == people
            query = "SELECT seat, name FROM seats WHERE match = ? AND player IS NULL"
            assert all(state.names[seat] == name for seat, name in db.execute(query, (match,)))


@pytest.mark.parametrize("sample", ["1", "2"])
@pytest.mark.parametrize(
    "damage",
    [
        "x'ff00'",
        "CAST(x'ff' AS TEXT)",
        "7",
        "'[7]'",
        """'[{"event": "opened", "options": null}]'""",
        """'[{"event": "joined", "seat": 1e999, "name": {}}]'""",
        """'[{"event": "joined", "seat": 99999999999999999999, "name": {}}]'""",
    ],
)
def test_a_damaged_log_is_kept_and_stops_nothing(sample, damage, tmp_path):
    restore(sample, tmp_path)
    first_entry = "SELECT CAST(events AS BLOB) FROM log WHERE match = 1 AND entry = 0"
    with connect(tmp_path) as db:
        db.execute(f"UPDATE log SET events = {damage} WHERE match = 1 AND entry = 0")
        before = db.execute(first_entry).fetchone()
    upgrade(tmp_path)
    with connect(tmp_path) as db:
        assert db.execute(first_entry).fetchone() == before
        with pytest.raises((DamagedMatch, sqlite3.OperationalError)):
            match_log.load(db, 1)
        assert all(match_log.load(db, match) for match in numbers(db)[1:])


def test_a_large_database_is_not_read_into_memory(tmp_path):
    restore("1", tmp_path)
    with connect(tmp_path) as db:
        db.execute("BEGIN")
        for number in range(100, 500):
            db.execute("INSERT INTO matches VALUES (?, ?, NULL, 0, 1)", (number, number))
            db.execute("INSERT INTO log SELECT ?, entry, events FROM log WHERE match = 1", [number])
        db.execute("COMMIT")
        (size,) = db.execute("SELECT sum(length(events)) FROM log").fetchone()
    tracemalloc.start()
    upgrade(tmp_path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < size / 4
