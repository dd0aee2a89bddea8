"""Opening a data folder: migrations, and files that must be left alone."""

import sys
from contextlib import closing

import pytest

from tests.storage.trouble import connect, copy_as_if_killed, stored_bytes
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.folder_lock import FolderLock, ServerAddress
from twentyfour.storage.engines.sqlite.thread_worker import open_database
from twentyfour.storage.errors import StorageError
from twentyfour.storage.folder import data_folder
from twentyfour.storage.migrations import schema


@pytest.fixture
def folder(tmp_path):
    """With today's schema and some matches."""
    open_database(tmp_path).close()
    with connect(tmp_path) as db:
        db.execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500)"
            " INSERT INTO matches (id, opened_at) SELECT 'match ' || i, 0 FROM n"
        )
    return tmp_path


def ask(folder, query):
    with connect(folder) as db:
        return db.execute(query).fetchone()


def assert_refused_and_untouched(folder, words):
    path = folder / FILE_NAME
    before = path.read_bytes()
    with pytest.raises(StorageError, match=words) as refusal:
        open_database(folder)
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


def test_a_new_file_has_the_latest_version(folder):
    assert ask(folder, "PRAGMA user_version") == (len(schema.MIGRATIONS),)


def test_only_the_missing_migrations_are_run_in_order(folder, monkeypatch):
    later = [["ALTER TABLE matches ADD colour"], ["UPDATE matches SET colour = 'green'"]]
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, *later])
    open_database(folder).close()
    open_database(folder).close()
    assert ask(folder, "SELECT count(*) FROM matches WHERE colour = 'green'") == (500,)
    assert ask(folder, "PRAGMA user_version") == (len(schema.MIGRATIONS),)


def test_a_migration_that_fails_changes_nothing(folder, monkeypatch):
    later = [["DELETE FROM matches"], ["DROP TABLE nowhere"]]
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, *later])
    assert_refused_and_untouched(folder, "could not be used")


def test_a_newer_file_is_left_alone(folder):
    ask(folder, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    assert_refused_and_untouched(folder, "newer Twenty-Four")


def test_another_programs_file_is_left_alone(tmp_path):
    ask(tmp_path, "CREATE TABLE recipes (name)")
    assert_refused_and_untouched(tmp_path, "another program")


@pytest.mark.parametrize(
    "harm",
    [
        lambda whole: b"These are not the saved games.\n" * 50,
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:50],
        lambda whole: whole[:1],
        lambda whole: bytes(100) + whole[100:],
        lambda whole: whole[:-4096] + b"\xff" * 4096,
        lambda whole: whole.replace(b"CREATE TABLE log", b"CREATE \xff\xfeBLE log"),
    ],
    ids=["text", "half", "stub", "one byte", "no header", "bad page", "bad schema"],
)
def test_a_damaged_file_is_left_alone(folder, harm):
    path = folder / FILE_NAME
    path.write_bytes(harm(path.read_bytes()))
    assert_refused_and_untouched(folder, "damaged")


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096),
        lambda path: path.write_bytes(b""),
        lambda path: path.unlink(),
    ],
    ids=["last page", "emptied", "missing"],
)
def test_after_a_kill_a_damaged_file_and_its_wal_are_left_alone(folder, harm):
    killed = copy_as_if_killed(folder, "INSERT INTO undated VALUES (1, 0)")
    harm(killed / FILE_NAME)
    before = stored_bytes(killed)
    with pytest.raises(StorageError, match="damaged"):
        open_database(killed)
    assert stored_bytes(killed) == before


def test_after_a_kill_what_is_only_in_the_wal_is_kept(folder):
    killed = copy_as_if_killed(folder, "INSERT INTO undated VALUES (1, 0)")
    open_database(killed).close()
    assert ask(killed, "SELECT count(*) FROM undated") == (1,)


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
def test_the_data_folder_is_named_by_its_real_path(tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "link").symlink_to("real")
    assert data_folder(tmp_path / "link" / "games") == tmp_path.resolve() / "real" / "games"


def test_a_locked_file_is_left_alone(folder):
    before = (folder / FILE_NAME).read_bytes()
    with connect(folder) as other:
        other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StorageError, match="locked"):
            open_database(folder)
    assert (folder / FILE_NAME).read_bytes() == before


def test_a_file_that_cannot_be_opened_is_explained(tmp_path):
    (tmp_path / FILE_NAME).mkdir()
    with pytest.raises(StorageError, match="cannot be written"):
        open_database(tmp_path)


def test_the_data_folder_is_made_or_refused(tmp_path):
    assert data_folder(tmp_path / "a" / "b").is_dir()
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="as the data folder"):
        data_folder(tmp_path / "file")


def test_a_folder_has_one_server_at_a_time(tmp_path):
    address = ServerAddress(1234, "http://127.0.0.1:1234", True)
    with closing(FolderLock(tmp_path)) as second:
        with closing(FolderLock(tmp_path)) as first:
            assert first.acquire()
            first.note_address(address)
            assert not second.acquire()
        assert second.acquire()
        assert second.last_address() == address


@pytest.mark.parametrize("note", [b"", b"[]", b'{"port": "x"}', b'{"url": "\xff"}'])
def test_a_spoilt_note_of_the_address_is_ignored(tmp_path, note):
    (tmp_path / "server.json").write_bytes(note)
    with closing(FolderLock(tmp_path)) as lock:
        assert lock.last_address() is None
