"""Programs that share the data folder never write or checkpoint at the same moment."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.released.samples import restore
from tests.storage.trouble import connect
from twentyfour.storage.engines.sqlite.thread_worker import open_database
from twentyfour.storage.errors import StorageError
from twentyfour.storage.match_log import id_for_code

# Stops at a deletion's checkpoint, where SQLite itself holds no lock yet.
ABOUT_TO_CHECKPOINT = """
import asyncio, pathlib, sys
from twentyfour.storage.engines.sqlite.thread_worker import open_database
from twentyfour.storage.people import erasure

def stall(statement):
    if "wal_checkpoint" in statement:
        print("stalled", flush=True)
        sys.stdin.read()

async def delete(database):
    await database.read(lambda db: db.set_trace_callback(stall))
    await database.write(erasure.delete_player, 1)
    await database.wipe(may_hold_up_play=False)

asyncio.run(delete(open_database(pathlib.Path(sys.argv[1]))))
"""


async def test_a_write_waits_for_another_programs_checkpoint_but_not_past_its_death(tmp_path):
    command = [sys.executable, "-c", ABOUT_TO_CHECKPOINT, str(tmp_path)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with closing(open_database(tmp_path)) as database:
        with subprocess.Popen(command, **pipes) as other:  # noqa: ASYNC220
            assert other.stdout.readline().strip() == b"stalled"
            with pytest.raises(StorageError, match="locked"):
                await database.try_a_write()
            assert await database.read(id_for_code, "ACDEFH") is None
            other.kill()
        await database.try_a_write()


def test_the_lock_is_held_for_an_upgrade(tmp_path):
    restore("2", tmp_path)
    with closing(sqlite3.connect(tmp_path / "write.lock")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="locked"):
            open_database(tmp_path)
    with connect(tmp_path) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (2,)


def test_too_old_a_sqlite_is_named_and_touches_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    with pytest.raises(StorageError, match=r"needs SQLite 3\.27 or later.* has 3\.26\.0"):
        open_database(tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs root")
def test_a_lock_that_root_makes_belongs_to_the_folders_owner(tmp_path):
    os.chown(tmp_path, 1234, 1234)
    open_database(tmp_path).close()
    assert (tmp_path / "write.lock").stat().st_uid == 1234
