"""A long read delays no write."""

import asyncio
import threading
from contextlib import closing
from random import Random

import pytest

from tests.app.rig import until
from tests.clock import ManualClock
from twentyfour.game.occupants import FAR_APART
from twentyfour.game.options import Options
from twentyfour.game.rules import open_match
from twentyfour.host.host import Host
from twentyfour.storage import match_log
from twentyfour.storage.engines.choosing import open_database
from twentyfour.storage.errors import StorageError


@pytest.fixture
async def database(place):
    """With two matches, "long" and "short"."""
    with closing(open_database(place)) as database:
        events = open_match(Options(FAR_APART), [], Random(24))
        for match_id in ("long", "short"):
            await database.write(match_log.add, match_log.Opening(match_id, events, ()), None, 0)
        await asyncio.gather(
            *(
                database.write_row(match_log.append_rows, match_log.Change(1, entry, []))
                for entry in range(1, 500)
            )
        )
        yield database


def count(db):
    return db.execute("SELECT count(*) FROM log").fetchone()[0]


async def test_other_matches_move_and_load_while_a_long_one_is_replayed(database, monkeypatch):
    begun, finish, replay = threading.Event(), threading.Event(), match_log.replay

    def slow_once(events):
        if not begun.is_set():
            begun.set()
            finish.wait(20)
        return replay(events)

    monkeypatch.setattr(match_log, "replay", slow_once)
    host = Host(database, ManualClock())
    loading = asyncio.create_task(host.read("long"))
    await until(begun.is_set)
    await database.write_row(match_log.append_rows, match_log.Change(2, 1, []))
    assert (await host.read("short")).entries == 2
    assert not loading.done()
    finish.set()
    assert (await loading).entries == 500


async def test_a_long_read_sees_earlier_writes_and_no_later_ones(database):
    begun, written = threading.Event(), threading.Event()

    def count_twice(db):
        before = count(db)
        begun.set()
        written.wait(20)
        return before, count(db)

    database.write_row(match_log.append_rows, match_log.Change(2, 1, []))
    reading = asyncio.create_task(database.read_long(count_twice))
    await until(begun.is_set)
    await database.write_row(match_log.append_rows, match_log.Change(2, 2, []))
    written.set()
    assert await reading == (502, 502)


async def test_a_long_read_cannot_write(database):
    with pytest.raises(StorageError):
        await database.read_long(lambda db: db.execute("DELETE FROM log"))
    assert await database.read(count) == 501
