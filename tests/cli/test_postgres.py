"""The commands with a database's address. Old keys and cards are tried in tests/released."""

import re
import shlex
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.engines import all_rows, is_stored, look_into
from tests.released.samples import restore
from tests.storage.trouble import connect, copy_as_if_killed, stored_bytes
from twentyfour import cli
from twentyfour.storage.engines.postgres import moving
from twentyfour.storage.engines.postgres.address import Address
from twentyfour.storage.engines.postgres.session import Session
from twentyfour.storage.engines.sqlite.folder_lock import FolderLock
from twentyfour.storage.people import players

MANUAL = Path(__file__).parents[2] / "docs/hosts/postgresql.md"


def run(*words, **env):
    return CliRunner().invoke(cli.app, list(map(str, words)), env=env)


def move(folder, address):
    return run("move", "--data-dir", folder, "--to", address.conninfo)


def is_empty(address):
    return [name for name, rows in all_rows(address).items() if rows] == ["site"]


@pytest.fixture
def folder(tmp_path):
    restore("3", tmp_path)
    return tmp_path


@pytest.mark.parametrize("version", ["1", "2", "3"])
def test_moving_changes_nothing_at_the_source_and_can_be_repeated(version, tmp_path, postgres):
    restore(version, tmp_path)
    before = stored_bytes(tmp_path)
    assert move(tmp_path, postgres).stdout.startswith("Copied")
    rows, again = all_rows(postgres), move(tmp_path, postgres)
    # Upgrading version 1 makes up an id, so its copies cannot be told from other data.
    assert (again.exit_code, "already" in again.output) == (version == "1", True)
    assert (stored_bytes(tmp_path), all_rows(postgres)) == (before, rows)


def test_a_killed_servers_last_change_moves_and_no_number_is_given_twice(folder, empty_postgres):
    with connect(folder) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("UPDATE sqlite_sequence SET seq = 900 WHERE name = 'players'")
    killed = copy_as_if_killed(folder, "UPDATE classes SET name = 'Otters'")
    before = stored_bytes(killed)
    assert move(killed, empty_postgres).exit_code == 0
    assert stored_bytes(killed) == before
    assert is_stored(empty_postgres, "Otters")
    with look_into(empty_postgres) as db:
        assert players.create(db, "Ada", "", 0) == 901


@pytest.mark.parametrize(
    ("trouble", "said"),
    [
        ("SELECT pg_terminate_backend(pg_backend_pid())", "Cannot use the database"),
        ("UPDATE players SET name = name || ' '", "failed its check"),
    ],
)
def test_a_move_that_goes_wrong_leaves_nothing(folder, postgres, monkeypatch, trouble, said):
    with monkeypatch.context() as patched:
        patched.setattr(moving, "_carry_on_numbering", lambda _, target: target.execute(trouble))
        failed = move(folder, postgres)
    assert (failed.exit_code, said in failed.stderr, is_empty(postgres)) == (1, True, True)
    assert move(folder, postgres).exit_code == 0


def test_moving_is_refused_beside_a_server_or_into_other_data(folder, postgres):
    with closing(FolderLock(folder)) as server:
        assert server.acquire()
        assert "using this data folder" in move(folder, postgres).stderr
    with closing(Session(postgres)) as session:
        assert "using that database" in move(folder, postgres).stderr
        session.write(lambda db: players.create(db, "Ada", "", 0))
    before = all_rows(postgres)
    assert "already holds data" in move(folder, postgres).stderr
    assert "no saved games" in move(folder / "typo", postgres).stderr
    assert all_rows(postgres) == before


def test_classes_are_listed_given_a_card_and_deleted(folder, postgres):
    def classes(*words):
        return run("classes", *words, TWENTYFOUR_DATABASE=postgres.conninfo)

    move(folder, postgres)
    listed = classes("list").stdout
    assert listed == run("classes", "list", "--data-dir", folder).stdout
    class_id, before = listed.splitlines()[1].split()[0], all_rows(postgres)["classes"]
    assert re.search(r"\w{4}(-\w{4}){3}", classes("card", class_id).stdout)
    assert set(all_rows(postgres)["classes"]) != set(before)
    assert classes("delete", "typo").exit_code == 2
    assert "not both" in classes("delete", class_id, "--data-dir", folder).stderr
    assert classes("delete", class_id).exit_code == 0
    assert not is_stored(postgres, class_id)


def test_the_manuals_backup_is_restored_whole(folder, postgres, postgres_server, empty_postgres):
    move(folder, postgres)
    pointer = run("backup", "copy", "--database", postgres.conninfo)
    assert (pointer.exit_code, "pg_dump" in pointer.stderr) == (1, True)
    commands = re.findall(r"^pg_(?:dump|restore) .*", MANUAL.read_text("utf-8"), re.MULTILINE)
    for line, address in zip(commands, (postgres, empty_postgres), strict=True):
        program, *words = shlex.split(re.sub(r"postgresql://\S+", address.conninfo, line))
        subprocess.run([postgres_server.programs / program, *words], cwd=folder, check=True)
    # `move` compares every row.
    assert "already" in move(folder, empty_postgres).stdout
    with closing(Session(empty_postgres)) as session:
        assert session.write(lambda db: players.create(db, "Ada", "", 0)) > 1


@pytest.mark.parametrize(
    "line",
    [
        "serve --database postgresql://twentyfour:{secret}@{server}/postgres",
        "classes list --database postgres://twentyfour@{server}/postgres?password={secret}",
        "classes list --database postgresql://twentyfour:a/{secret}@{server}/postgres",
        "classes list --database postgresql://twentyfour:%{secret}@{server}/postgres",
        "classes list --database postgresql://twentyfour;{secret}@{server}/postgres",
        "classes list --database password={secret}",
        "backup copy --database=postgresql://twentyfour:{secret}@{server}/postgres",
        "classes list --database postgresql://twentyfour@{server}/postgres&password={secret}",
        "classes list --database postgresql://twentyfour:my {secret}@{server}/postgres",
        "move --data-dir --to postgresql://twentyfour:{secret}@{server}/postgres",
        "move --data-dir --to=postgresql://twentyfour:{secret}@{server}/postgres",
        "move postgresql://twentyfour:{secret}@{server}/postgres",
        "serve --data-dir postgresql://twentyfour:{secret}@{server}/postgres",
    ],
)
def test_no_message_shows_a_password(line, postgres_server, monkeypatch, capfd, tmp_path):
    words = line.format(secret="hunter2", server=f"127.0.0.1:{postgres_server.port}").split()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["twentyfour", *words])
    monkeypatch.setattr("twentyfour.server.launch.start_log", lambda: None)
    with pytest.raises(SystemExit) as stopped:
        cli.main()
    said = "".join(capfd.readouterr())
    assert (stopped.value.code in (1, 2), len(said) > 20, "hunter2" in said) == (True, True, False)


def test_an_address_may_be_pasted_with_spaces_and_quotation_marks():
    pasted = Address(' "POSTGRES://ada:p%40ss@db:5433/games?sslmode=require"\n')
    assert (str(pasted), pasted.settings["password"]) == ("postgresql://ada@db:5433/games", "p@ss")
