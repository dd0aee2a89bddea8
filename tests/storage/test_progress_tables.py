"""Version 2's speeds and streaks, in version 3."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from twentyfour.storage.migrations.version_3 import PROGRESS as STEPS

VERSION_2 = Path(__file__).parent.parent / "released" / "2.sql"


def at(day, hour, minute=0):
    return int(datetime(2027, 1, day, hour, minute, tzinfo=UTC).timestamp())


@pytest.fixture
def db():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(VERSION_2.read_text(encoding="utf-8"))
        connection.execute("PRAGMA foreign_keys = OFF")
        for table in ("rounds", "speeds", "attempts", "streak_days"):
            connection.execute(f"DELETE FROM {table}")
        yield connection


def play_round(db, time, slowness):
    db.execute(
        """INSERT INTO rounds (player, match, at, game, round, hand, outcome, hinted, reason, text,
        slowness, doubt) VALUES (1, 1, ?, 1, 1, '', 'solved', 0, '', '', ?, 1)""",
        (time, slowness),
    )


def migrate(db):
    for step in STEPS:
        db.execute(step)


def speeds(db):
    return db.execute("SELECT at, slowness, rounds FROM speeds ORDER BY at").fetchall()


def test_a_days_speed_is_split_up_if_its_rounds_are_still_there(db):
    for time, slowness in [(at(14, 1), 9), (at(14, 23), 8)]:
        play_round(db, time, slowness)
    db.execute("DELETE FROM rounds WHERE slowness = 9")
    for time, slowness in [(at(15, 2, 1), 7), (at(15, 2, 14), 6), (at(15, 20, 50), 5)]:
        play_round(db, time, slowness)
    migrate(db)
    play_round(db, at(15, 20, 59), 4)
    assert speeds(db) == [(at(14, 11), 8, 2), (at(15, 2), 6, 2), (at(15, 20, 45), 4, 2)]


def test_speeds_stop_growing(db):
    migrate(db)
    for quarter in range(510):
        play_round(db, quarter * 900, 1)
    assert [time // 900 for time, *_ in speeds(db)] == list(range(10, 510))


def test_a_whole_set_that_was_all_missed_joins_the_streak(db):
    for day, count in [("2027-01-14", 5), ("2027-01-15", 4)]:
        db.executemany(
            "INSERT INTO attempts (player, key, day, mode, attempt) VALUES (1, ?, ?, 'daily', x'')",
            [(f"{day} {hand}", day) for hand in range(count)],
        )
    migrate(db)
    assert db.execute("SELECT day FROM streak_days").fetchall() == [("2027-01-14",)]
