"""Version 2 stored an answer that ran out of time, or was given up, as a mistake."""

import json
import sqlite3
from contextlib import closing

import msgspec

from tests.released.samples import restore
from twentyfour.classroom.record import Record
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.thread_worker import open_database

PRODUCTS, SUMS = [1, 2, 3, 7], [1, 7, 8, 10]


def miss(hand, reason):
    return {"hand": hand, "reason": reason, "values": {}, "text": ""}


OLD = {
    "lessons": 1,
    "outcomes": {"solved": 1, "missed": 7},
    "missed_kinds": {"products": 4, "sums": 3},
    "slips": {"out_of_time": 3, "stopped_writing": 2, "gave_up": 1, "division_by_zero": 1},
    "misses": [
        *[miss(PRODUCTS, "out_of_time")] * 2,
        miss(SUMS, "division_by_zero"),
        miss(SUMS, "stopped_writing"),
        miss(PRODUCTS, "gave_up"),
    ],
    "misses_in_a_row": 7,
}


def test_they_are_counted_apart_after_the_upgrade(tmp_path):
    restore("2", tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        stored = (json.dumps(OLD).encode(),)
        db.execute("UPDATE lesson_records SET record = ? WHERE pupil = 4", stored)
        db.execute("UPDATE pupils SET record = ? WHERE player = 4", stored)
    open_database(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        query = "SELECT outcome FROM rounds WHERE reason = 'gave_up'"
        assert db.execute(query).fetchall() == [("gave_up",)]
        query = """SELECT record FROM pupils WHERE player = 4
            UNION ALL SELECT record FROM lesson_records WHERE pupil = 4"""
        total, lesson = (msgspec.json.decode(row, type=Record) for (row,) in db.execute(query))
    assert total == lesson
    assert total.outcomes == {"solved": 1, "missed": 1, "timed_out": 5, "gave_up": 1}
    assert (total.slips, total.missed_ideas) == ({"division_by_zero": 1}, {"sums": 1})
    assert (len(total.misses), total.misses_in_a_row, total.rounds) == (1, 1, 8)
