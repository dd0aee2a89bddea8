"""What a deletion leaves in the data folder, and when that goes."""

import asyncio
import os
import sqlite3
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest

from tests.app.device import Device
from tests.app.rig import until
from tests.released.samples import restore
from tests.server.rig import running
from tests.storage.trouble import connect
from twentyfour.server.wiper import LOOK_EVERY_MS, WAIT_MS_A_MEGABYTE
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.thread_worker import open_database
from twentyfour.storage.people import erasure

NAME = "Xiomara"
DAY = 24 * 3600
# Dies between a deletion's commit and its wipe.
KILLED_AFTER_DELETING = """
import os
from twentyfour.host.host import Host

Host.after_erasure = lambda *arguments: os._exit(9)
"""


def files_naming(folder, name=NAME):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if name.encode() in path.read_bytes()]


def is_rebuild_owed(folder):
    with connect(folder) as db:
        return db.execute("SELECT vacuum_owed FROM site").fetchone()[0]


def make_large(folder, megabytes=9):
    folder.mkdir(exist_ok=True)
    open_database(folder).close()
    with connect(folder) as db:
        db.execute(f"CREATE TABLE ballast AS SELECT zeroblob({megabytes * 2**20})")


def copies(folder):
    return [*folder.glob("*.version-*")]


async def add_and_delete(server):
    phone = Device(server)
    assert await phone.ask("players/delete", player=await phone.add(NAME)) == {}


async def test_after_a_kill_the_name_is_wiped_before_the_server_says_where_it_is(
    launch, http, tmp_path
):
    make_large(folder := tmp_path / "data")
    killed = launch("serve", "--port", "0", first=KILLED_AFTER_DELETING)
    body = {"token": "a" * 48, "name": NAME}
    await http.post(f"{killed.url}/page/players/add", json=body)
    with suppress(Exception):
        await http.post(f"{killed.url}/page/players/delete", json={**body, "player": 1})
    assert killed.status() == 9
    assert files_naming(folder)
    assert launch("serve", "--port", "0").url
    assert files_naming(folder) == []
    assert not is_rebuild_owed(folder)


@pytest.mark.skipif(sys.platform != "linux", reason="lists open files through /proc")
@pytest.mark.parametrize("name", ["data", "Zoë's games", os.fsdecode(b"caf\xe9")], ids=range(3))
async def test_no_temporary_file_leaves_the_data_folder(tmp_path, name):
    def open_files():
        for link in Path("/proc/self/fd").iterdir():
            with suppress(OSError):
                yield link.readlink()

    make_large(folder := tmp_path / name)
    seen = set()
    with closing(open_database(folder)) as database:
        worker = database
        await worker.read(lambda db: db.set_progress_handler(lambda: seen.update(open_files()), 20))
        await database.write(erasure.delete_player, 1)
        await database.wipe(may_hold_up_play=True)
        for read in (worker.read, worker.read_long):
            assert await read(lambda db: db.execute("PRAGMA temp_store").fetchone()) == (2,)
    # That is how SQLite names them.
    homes = {path.parent for path in seen if path.name.startswith("etilqs_")}
    assert homes == ({folder} if name.isprintable() else set())
    assert not is_rebuild_owed(folder)


async def test_a_large_file_is_rebuilt_at_once_if_nobody_is_playing(tmp_path):
    make_large(tmp_path)
    async with running(tmp_path) as server:
        await add_and_delete(server)
        assert not is_rebuild_owed(tmp_path)


async def test_a_tab_left_open_does_not_keep_a_large_file_from_being_rebuilt(tmp_path):
    make_large(tmp_path)
    async with running(tmp_path) as server:
        left_open = await server.alone("friend")
        await add_and_delete(server)
        assert is_rebuild_owed(tmp_path)
        await server.wait(3 * LOOK_EVERY_MS)
        assert left_open.is_open
        assert not is_rebuild_owed(tmp_path)


async def test_a_server_that_is_never_quiet_waits_only_as_long_as_its_file_is_large(tmp_path):
    make_large(tmp_path, megabytes=10)
    async with running(tmp_path) as server:
        await server.alone("friend")
        for _ in range(2):
            await add_and_delete(server)
            waited = 0
            while is_rebuild_owed(tmp_path) and waited < 10 * LOOK_EVERY_MS:
                await server.open()
                await server.wait(LOOK_EVERY_MS)
                waited += LOOK_EVERY_MS
            assert 0 < waited - 10 * WAIT_MS_A_MEGABYTE <= 2 * LOOK_EVERY_MS


async def test_a_rebuild_that_was_put_off_is_done_as_the_server_stops(tmp_path):
    make_large(tmp_path)
    async with running(tmp_path) as server:
        await server.alone("friend")
        await add_and_delete(server)
        # As the terminal would, which must not hold up the server's games.
        await asyncio.to_thread(lambda: open_database(tmp_path).close())
        assert is_rebuild_owed(tmp_path)
    assert not is_rebuild_owed(tmp_path)


async def test_a_rebuild_that_fails_neither_fails_the_deletion_nor_spares_the_wal(server, tmp_path):
    def refuse_to_rebuild(action, *_):
        # A rebuild begins by attaching its new file.
        return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_ATTACH else sqlite3.SQLITE_OK

    worker = server.host.database
    await worker.read(lambda db: db.set_authorizer(refuse_to_rebuild))
    await add_and_delete(server)
    assert files_naming(tmp_path) == []
    assert is_rebuild_owed(tmp_path)
    await worker.read(lambda db: db.set_authorizer(None))
    await server.wait(LOOK_EVERY_MS)
    await until(lambda: not is_rebuild_owed(tmp_path))


async def test_every_copy_from_before_an_upgrade_goes_at_the_first_deletion_since(tmp_path):
    restore("2", tmp_path)
    with connect(tmp_path) as db:
        db.execute("UPDATE site SET vacuum_owed = 1, checkpoint_owed = 1")
    (tmp_path / "twentyfour.version-1.sqlite3").write_text(NAME)
    (own := tmp_path / "twentyfour.version-1.sqlite3.mine").touch()
    async with running(tmp_path) as server:
        assert len(copies(tmp_path)) == 3
        await add_and_delete(server)
        assert copies(tmp_path) == [own]


async def test_a_copy_that_will_not_go_is_named_once_and_tried_again(
    server, tmp_path, monkeypatch, caplog
):
    def refuse(*_, **__):
        raise PermissionError(13, "In use")

    (copy := tmp_path / "twentyfour.version-2.sqlite3").touch()
    os.utime(copy, (server.host.clock.epoch_seconds(),) * 2)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", refuse)
        await add_and_delete(server)
        await server.wait(LOOK_EVERY_MS)
    assert caplog.text.count(f"Could not delete {copy}") == 1
    await server.wait(LOOK_EVERY_MS)
    await until(lambda: not copy.exists())


@pytest.mark.parametrize(("days", "kept"), [(29, 1), (31, 0)])
async def test_the_copy_goes_after_30_days_running_or_not(tmp_path, days, kept):
    def age(now):
        (copy := tmp_path / FILE_NAME.replace(".", ".version-2.")).touch()
        os.utime(copy, (now - days * DAY,) * 2)

    age(time.time())
    async with running(tmp_path) as server:
        assert len(copies(tmp_path)) == kept
        age(server.host.clock.epoch_seconds())
        await server.wait(LOOK_EVERY_MS)
        assert len(copies(tmp_path)) == kept
