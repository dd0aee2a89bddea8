"""What only PostgreSQL does: a link that fails, and other processes on the same tables."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from tests.app.rig import until
from tests.engines import look_into
from tests.storage.postgres_link import Link
from twentyfour.storage import epochs, match_log
from twentyfour.storage.engines.choosing import open_database
from twentyfour.storage.engines.postgres import watchdog
from twentyfour.storage.engines.postgres.session import Session
from twentyfour.storage.errors import StorageError, Unreachable
from twentyfour.storage.migrations import schema
from twentyfour.storage.people import players


@pytest.fixture
def link(postgres):
    with Link(postgres) as link:
        yield link


@pytest.fixture
def database(link):
    with closing(open_database(link.address)) as database:
        yield database


def add_player(db):
    """Nothing but the engine keeps this from being done twice."""
    return players.create(db, "Ada", "", 0)


def stored_players(address):
    with look_into(address) as db:
        return [number for (number,) in db.execute("SELECT number FROM players")]


def late(pass_on):
    time.sleep(0.3)
    pass_on()


@pytest.mark.parametrize("fate", ["arrives", "arrives late", "is lost"])
async def test_a_commit_with_no_reply_is_made_exactly_once(database, link, postgres, fate):
    def lose(pass_on):
        link.go_down()
        link.come_back()

    link.at_commit = {"arrives": lambda pass_on: pass_on(), "arrives late": late}.get(fate, lose)
    number = await database.write(add_player)
    assert link.at_commit is None
    assert stored_players(postgres) == [number]


async def test_a_commit_in_doubt_waits_for_the_database_and_others_do_not(
    database, link, postgres, caplog
):
    def commit_then_go_down(pass_on):
        pass_on()
        while not stored_players(postgres):
            time.sleep(0.01)
        link.go_down()

    link.refuse_newcomers()
    link.at_commit = commit_then_go_down
    in_doubt = database.write(add_player)
    await until(lambda: "during a commit" in caplog.text)
    with pytest.raises(Unreachable):
        await database.try_a_write()
    assert not in_doubt.done()
    link.come_back()
    assert [await in_doubt] == stored_players(postgres)


async def test_work_that_is_left_in_doubt_is_not_run_again(database, link, postgres, monkeypatch):
    def fail_once(address):
        monkeypatch.undo()
        raise psycopg.OperationalError

    database.never_wait_in_doubt()
    monkeypatch.setattr(f"{Session.__module__}.connect", fail_once)
    link.at_commit = lambda pass_on: pass_on()
    for write in [database.write(add_player), database.write(add_player)]:
        with pytest.raises(Unreachable):
            await write
    await until(lambda: stored_players(postgres))
    assert len(stored_players(postgres)) == 2


async def test_an_outage_fails_each_write_and_then_all_is_well(database, link, postgres, caplog):
    link.go_down()
    for _ in range(3):
        with pytest.raises(Unreachable):
            await database.write(add_player)
    assert len(caplog.records) == 1
    link.come_back()
    await asyncio.sleep(0.1)
    assert [await database.write(add_player)] == stored_players(postgres)


async def test_a_server_that_says_nothing_is_given_up(link, monkeypatch):
    monkeypatch.setattr(watchdog, "SILENCE_SECONDS", 1)
    with closing(open_database(link.address)) as database:
        link.flowing.clear()
        link.refuse_newcomers()
        with pytest.raises(Unreachable):
            await database.write(add_player)


def test_writers_that_read_first_do_not_overwrite_each_other(postgres):
    def count_up(db):
        (sprint,) = db.execute("SELECT best_sprint FROM players").fetchone()
        db.execute("UPDATE players SET best_sprint = ?", (sprint + 1,))
        return sprint + 1

    def write_some(_):
        with closing(Session(postgres)) as session:
            return [session.write(count_up) for _ in range(10)]

    with look_into(postgres) as db:
        add_player(db)
    with ThreadPoolExecutor(3) as pool:
        counts = [count for some in pool.map(write_some, range(3)) for count in some]
    assert sorted(counts) == list(range(1, 31))


async def test_a_takeover_is_heard_by_another_process(database, postgres):
    heard = []
    database.listen(heard.append)
    await database.write(match_log.create, "abcdefgh2345", None, 0)
    # Again and again, since one that comes before the listener is ready is lost.
    async with asyncio.timeout(20):
        while not heard:
            with look_into(postgres) as db:
                epochs.claim_match(db, "abcdefgh2345", 0, None)
            await asyncio.sleep(0.02)
    assert heard[0] == "abcdefgh"


async def test_one_process_sweeps_until_it_stops(database, postgres):
    with closing(open_database(postgres)) as first:
        assert [await each.may_sweep("x") for each in (first, database, first)] == [1, 0, 1]
        assert await database.may_sweep("y")
    assert await database.may_sweep("x")


def start_together(address):
    together = threading.Barrier(4)

    def start(_):
        together.wait()
        return Session(address)

    with ThreadPoolExecutor(4) as pool:
        for session in list(pool.map(start, range(4))):
            session.close()


def test_tables_are_made_and_upgraded_once_and_never_under_an_older_process(
    empty_postgres, monkeypatch
):
    start_together(empty_postgres)
    later = ["ALTER TABLE players ADD COLUMN hat TEXT", add_player]
    with closing(Session(empty_postgres)):
        monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, later])
        with pytest.raises(StorageError, match="older Twenty-Four is still running"):
            Session(empty_postgres)
    start_together(empty_postgres)
    assert stored_players(empty_postgres) == [1]
    monkeypatch.undo()
    with pytest.raises(StorageError, match="newer Twenty-Four"):
        Session(empty_postgres)


def test_another_programs_database_is_left_alone(empty_postgres):
    with look_into(empty_postgres) as db:
        db.execute("CREATE TABLE marks (pupil text)")
        with pytest.raises(StorageError, match="belongs to another program"):
            Session(empty_postgres)
        query = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        assert db.execute(query).fetchall() == [("marks",)]
