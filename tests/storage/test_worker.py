import asyncio
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.clock import ManualClock
from tests.engines import look_into, open_inline, sqlite_only
from tests.storage.trouble import fill_disk, free_disk, locked
from twentyfour.app.play import seating
from twentyfour.game.events import Joined
from twentyfour.game.occupants import FAR_APART
from twentyfour.game.options import Options
from twentyfour.host.host import Host
from twentyfour.storage import epochs, match_log
from twentyfour.storage.database import Database
from twentyfour.storage.engines import threads
from twentyfour.storage.engines.choosing import open_database
from twentyfour.storage.engines.sqlite.file import DatabaseFile
from twentyfour.storage.engines.sqlite.inline_worker import InlineWorker
from twentyfour.storage.errors import StorageError, TakenOver


@pytest.fixture(params=[open_database, open_inline])
def database(request, place):
    with closing(request.param(place)) as database:
        yield database


def create(match_id):
    return lambda db: match_log.create(db, match_id, None, 0)


def append(number, entry):
    return lambda db: match_log.append_rows(
        db, [match_log.Change(number, entry, [Joined(0, f"entry {entry}")])]
    )


def stored_ids(place):
    with look_into(place) as db:
        return [row[0] for row in db.execute("SELECT id FROM matches ORDER BY id")]


async def in_one_batch(database, works):
    return await asyncio.gather(*map(database.write, works), return_exceptions=True)


async def test_a_finished_write_is_there_for_another_program(database, place):
    await database.write(create("a"))
    assert stored_ids(place) == ["a"]


async def test_a_commit_waits_for_the_disk(tmp_path, monkeypatch):
    monkeypatch.undo()
    query = "SELECT * FROM pragma_journal_mode, pragma_synchronous"
    with closing(open_database(tmp_path)) as database:
        assert await database.read(lambda db: db.execute(query).fetchone()) == ("wal", 2)


async def test_the_inline_worker_starts_no_thread(tmp_path):
    before = set(threading.enumerate())
    with closing(Database(InlineWorker(DatabaseFile(tmp_path)))) as database:
        for run in (database.read, database.read_long, database.write):
            assert await run(lambda db: threading.current_thread()) is threading.current_thread()
        assert set(threading.enumerate()) <= before


async def test_only_a_shared_commit_makes_the_next_one_wait(tmp_path, monkeypatch):
    waits = []
    clock = SimpleNamespace(monotonic=lambda: 0, sleep=waits.append)
    monkeypatch.setattr(threads, "time", clock)
    with closing(open_database(tmp_path)) as database:
        await in_one_batch(database, [create("a")])
        await in_one_batch(database, [create("b"), create("c")])
        await in_one_batch(database, [create("d")])
    assert waits == [0.005]


@sqlite_only
async def test_writes_that_wait_together_share_a_commit(database):
    statements = []
    await database.read(lambda db: db.set_trace_callback(statements.append))
    numbers = await in_one_batch(database, map(create, "abcde"))
    assert numbers == [1, 2, 3, 4, 5]
    assert statements.count("COMMIT") == 1


@pytest.mark.parametrize("statement", ["SELECT * FROM nowhere", "INSERT INTO log VALUES (9, 0, 1)"])
async def test_a_write_that_fails_is_undone_and_spares_the_others(database, place, statement):
    def half_done(db):
        create("b")(db)
        db.execute(statement)

    _, failure, _ = await in_one_batch(database, [create("a"), half_done, create("c")])
    assert isinstance(failure, StorageError)
    assert stored_ids(place) == ["a", "c"]


@sqlite_only
async def test_rows_share_a_statement_and_one_that_is_refused_spares_the_rest(database):
    def write_rows(entries):
        rows = [(1, entry, [Joined(0, str(entry))]) for entry in entries]
        writes = [database.write_row(match_log.append_rows, match_log.Change(*row)) for row in rows]
        return asyncio.gather(*writes, return_exceptions=True)

    await database.write(create("a"))
    statements = []
    await database.read(lambda db: db.set_trace_callback(statements.append))
    assert await write_rows(range(400)) == [None] * 400
    assert sum(each.startswith("INSERT") for each in statements) == 2
    first, twice, last = await write_rows([400, 7, 401])
    assert (first, type(twice), last) == (None, TakenOver, None)
    entries = await database.read(lambda db: match_log.entries(db, 1))
    assert [events[0].name for events in entries] == [str(entry) for entry in range(402)]


async def test_closing_finishes_what_was_asked_for_and_takes_no_more(place):
    database = open_database(place)
    database.write(create("a")).cancel()
    database.close()
    assert stored_ids(place) == ["a"]
    with pytest.raises(StorageError, match="closing"):
        database.write(create("b"))


@sqlite_only
async def test_a_full_disk_is_explained_logged_once_and_recovered_from(database, caplog):
    number = await database.write(create("a"))
    await database.write(append(number, 0))
    await fill_disk(database)
    for _ in range(3):
        with pytest.raises(StorageError, match="disk is full"):
            await database.write(append(number, 1))
    assert len(caplog.records) == 1
    assert len(await database.read(lambda db: match_log.entries(db, number))) == 1
    await free_disk(database)
    await database.write(append(number, 1))
    assert len(await database.read(lambda db: match_log.entries(db, number))) == 2


@sqlite_only
async def test_a_lock_held_by_another_program_is_explained(database, place):
    with locked(place):
        failures = await in_one_batch(database, [create("a"), create("b")])
    assert all("Another program has locked" in str(failure) for failure in failures)
    await database.write(create("c"))
    assert stored_ids(place) == ["c"]


async def test_an_entry_is_written_only_once(database):
    number = await database.write(create("a"))
    await database.write(append(number, 0))
    with pytest.raises(TakenOver):
        await database.write(append(number, 0))


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM log WHERE entry = 1",
        "DELETE FROM log",
        "UPDATE log SET events = ? WHERE entry = 1",
        "UPDATE log SET events = '7' WHERE entry = 1",
        """UPDATE log SET events = '[{"event": "from_the_future"}]' WHERE entry = 1""",
    ],
)
async def test_a_log_that_cannot_be_read_whole_is_refused(database, harm):
    number = await database.write(create("a"))
    for entry in range(3):
        await database.write(append(number, entry))
    await database.write(lambda db: db.execute(harm, [b"\xff\0"] * harm.count("?")))
    with pytest.raises(StorageError, match="damaged, or comes from a newer"):
        await database.read(lambda db: match_log.entries(db, number))


@sqlite_only
async def test_no_query_scans_a_table(database):
    """This is why an action costs the same however much is stored."""
    statements = []

    host = Host(database, ManualClock())
    await database.read(lambda db: db.set_trace_callback(statements.append))
    opened = await seating.open_as_guest(host, Options(FAR_APART))
    await host.id_for_code(opened.code)
    await database.read(seating.admit, opened.id, opened.token)
    await database.read(seating.read_invite, opened.id)
    await database.write(epochs.claim_match, opened.id, 0, None)
    await database.write(match_log.append_first_deal, match_log.Change(1, 1, []))
    await database.write(epochs.require_matches, [(1, 1)])
    await database.read(match_log.unstarted, 1, 10)
    await database.write(match_log.delete_unstarted, [opened.id])

    def plans(db):
        db.set_trace_callback(None)
        return [row[3] for each in statements for row in db.execute(f"EXPLAIN QUERY PLAN {each}")]

    steps = await database.read(plans)
    assert len(steps) >= 8
    assert [step for step in steps if step.startswith("SCAN")] == []


async def test_an_unreadable_value_is_logged_by_its_place_and_never_quoted(database, caplog):
    with pytest.raises(StorageError, match="record is damaged"):
        await database.read(lambda db: int("Xiomara"))
    assert "ValueError (" in caplog.text
    assert "test_worker.py:" in caplog.text
    assert "Xiomara" not in caplog.text
