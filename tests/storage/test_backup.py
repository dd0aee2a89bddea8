"""`twentyfour backup`: a good copy, or an error and no harm."""

import shutil
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tests.storage.trouble import connect, copy_as_if_killed, locked, stored_bytes
from twentyfour.cli import app
from twentyfour.storage.engines.sqlite import backup
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.thread_worker import open_database
from twentyfour.storage.migrations import schema
from twentyfour.terminal.saved_games import SavedGames

ADD_A_GAME = "INSERT INTO matches (id, opened_at) VALUES ('a', 0)"


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "games #1 é%20").mkdir()
    open_database(folder).close()
    return folder


@pytest.fixture
def older(tmp_path):
    (tmp_path / "backups").mkdir()
    (older := tmp_path / "backups" / FILE_NAME).write_bytes(b"an older backup")
    return older


def run(target, folder):
    return CliRunner().invoke(app, ["backup", str(target), "--data-dir", str(folder)])


def assert_fails_harmlessly(target, folder, words, older):
    before = stored_bytes(folder) if folder.exists() else None
    result = run(target, folder)
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr
    assert stored_bytes(older.parent) == {older.name: b"an older backup"}
    assert (stored_bytes(folder) if folder.exists() else None) == before


def test_what_is_only_in_the_wal_is_saved_and_the_source_is_not_altered(folder, older):
    killed = copy_as_if_killed(folder, ADD_A_GAME)
    before = stored_bytes(killed)
    result = run(older, killed)
    assert (result.exit_code, result.stdout.endswith("Games: 1.\n")) == (0, True)
    assert stored_bytes(killed) == before
    assert list(older.parent.iterdir()) == [older]
    assert sys.platform == "win32" or older.stat().st_mode & 0o077 == 0


def test_a_backup_does_not_wait_for_a_writer(folder, older):
    with locked(folder):
        assert run(older, folder).exit_code == 0


def test_an_older_format_is_copied_as_it_is(folder, older, monkeypatch):
    version, before = len(schema.MIGRATIONS), stored_bytes(folder)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["DROP TABLE log"]])
    assert run(older, folder).exit_code == 0
    assert stored_bytes(folder) == before
    with connect(older.parent) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (version,)


def test_the_terminals_games_come_back_once_with_a_restored_backup(folder, older, tmp_path):
    SavedGames(folder).add("a", "token")
    run(older, folder)
    (restored := tmp_path / "restored").mkdir()
    shutil.copy(older, restored)
    open_database(restored).close()
    assert SavedGames(restored).read() == SavedGames(folder).read() != ([], 0)
    SavedGames(restored).forget("a")
    open_database(restored).close()
    assert SavedGames(restored).read() == ([], 0)


def test_a_backup_can_put_no_file_outside_the_terminals_folder(folder):
    with connect(folder) as db:
        db.execute("CREATE TABLE terminal_keys AS SELECT '../out.json' name, '{}' contents")
    with closing(open_database(folder)):
        assert list(folder.rglob("*.json")) == []


def test_a_wrong_folder_is_an_error(tmp_path, older):
    wrong = tmp_path / "wrong"
    assert_fails_harmlessly(older, wrong, "no saved games", older)
    wrong.mkdir()
    assert_fails_harmlessly(older, wrong, "no saved games", older)
    (wrong / FILE_NAME).touch()
    assert_fails_harmlessly(older, wrong, "no saved games", older)
    with connect(wrong) as db:
        db.execute("CREATE TABLE recipes (name)")
    assert_fails_harmlessly(older, wrong, "another program", older)


def test_a_damaged_source_replaces_nothing(folder, older):
    path = folder / FILE_NAME
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)
    assert_fails_harmlessly(older, folder, "damaged", older)


def test_a_copy_that_is_spoilt_replaces_nothing(folder, older, monkeypatch):
    def spoil(copy, keys):
        copy.execute("PRAGMA ignore_check_constraints = ON")
        copy.execute("CREATE TABLE spoilt (number CHECK (number > 0))")
        copy.execute("INSERT INTO spoilt VALUES (0)")
        copy.execute("PRAGMA ignore_check_constraints = OFF")

    monkeypatch.setattr(backup.terminal_keys, "pack", spoil)
    assert_fails_harmlessly(older, folder, "failed its check", older)


@pytest.mark.parametrize("name", [FILE_NAME, f"{FILE_NAME}-wal", "server.lock", ".", "no/such"])
def test_a_target_that_will_not_do_is_an_error(folder, older, name):
    assert_fails_harmlessly(folder / name, folder, "No backup was saved", older)


def test_a_folder_that_does_not_exist_yet_is_not_made_into_a_file(folder, older):
    assert_fails_harmlessly(f"{folder / 'backups'}/", folder, "names a folder", older)
    assert not (folder / "backups").exists()


def test_another_servers_database_is_not_written_over(folder, older):
    other = copy_as_if_killed(folder, ADD_A_GAME)
    assert_fails_harmlessly(other / FILE_NAME, folder, "in use", older)
