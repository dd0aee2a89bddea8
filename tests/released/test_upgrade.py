"""From version 1 to players who own their games, with nothing lost on the way."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.app.device import Device
from tests.released.samples import restore
from tests.server.rig import running
from twentyfour.game.published import occupants_for
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.thread_worker import open_database
from twentyfour.storage.errors import StorageError
from twentyfour.storage.migrations.schema import MIGRATIONS

COPY = "twentyfour.version-1.sqlite3"
# Stops for good at the first statement that has the given words in it.
STALLING_UPGRADE = """
import pathlib, sqlite3, sys, time
from twentyfour.storage.engines.sqlite.thread_worker import open_database

def stall(statement):
    if sys.argv[2] in statement:
        print("stalled", flush=True)
        time.sleep(60)

def connect(*arguments, real=sqlite3.connect, **options):
    connection = real(*arguments, **options)
    # So small that a transaction's pages reach the disk before its commit.
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(stall)
    return connection

sqlite3.connect = connect
open_database(pathlib.Path(sys.argv[1]))
"""


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], sorted(db.iterdump())


def browser(server, sample):
    kept = {name: json.loads(text) for name, text in sample["local_storage"].items()}

    def all_of(kind):
        return [value for name, value in kept.items() if name.startswith(f"twentyfour.{kind}.")]

    return Device(server, kept["twentyfour.progress.token"]), all_of("game"), all_of("unsent")


@pytest.mark.parametrize("words", ["VACUUM INTO", "RENAME COLUMN", "PRAGMA user_version ="])
def test_a_kill_in_mid_upgrade_loses_nothing(tmp_path, words):
    restore("1-devices", tmp_path)
    before = contents(tmp_path / FILE_NAME)
    command = [sys.executable, "-c", STALLING_UPGRADE, str(tmp_path), words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as upgrading:
        stalled = upgrading.stdout.readline()
        upgrading.kill()
    assert stalled == "stalled\n"

    open_database(tmp_path).close()
    assert contents(tmp_path / COPY) == before
    version, rows = contents(tmp_path / FILE_NAME)
    assert version == len(MIGRATIONS)
    kept = tuple(f'INSERT INTO "{table}"' for table in ("matches", "attempts"))
    old, new = ([row for row in each if row.startswith(kept)] for each in (before[1], rows))
    # A row may have gained columns at its end.
    for was, now in zip(old, new, strict=True):
        assert now == was or now.startswith(f"{was.removesuffix(');')},")
    assert {path.name for path in tmp_path.iterdir()} == {FILE_NAME, COPY, "terminal", "write.lock"}


def test_the_copy_is_named_and_a_new_folder_needs_none(tmp_path, caplog):
    (new := tmp_path / "new").mkdir()
    open_database(new).close()
    assert ({path.name for path in new.iterdir()}, caplog.text) == ({FILE_NAME, "write.lock"}, "")
    restore("1", tmp_path)
    open_database(tmp_path).close()
    assert str(tmp_path / COPY) in caplog.text


def test_without_a_copy_there_is_no_upgrade(tmp_path):
    restore("1", tmp_path)
    before = contents(tmp_path / FILE_NAME)
    (tmp_path / COPY).mkdir()
    with pytest.raises(StorageError, match="no copy could be kept"):
        open_database(tmp_path)
    assert contents(tmp_path / FILE_NAME) == before


async def test_a_browsers_players_games_and_unsent_results_come_through(tmp_path):
    sample = restore("1-devices", tmp_path)
    async with running(tmp_path) as server:
        server.host.clock.ms += 200_000_000
        phone, saved, (unsent,) = browser(server, sample)
        expired = {"id": "gone", "token": "x"}
        for _ in range(2):
            assert await phone.ask("players/adopt", player=1, games=[expired, *saved]) == {}
            await phone.ask("progress/attempt", key=unsent["key"], player=1, **unsent["body"])
        home = await phone.ask("home", player=1)
        players = [(each["name"], each["face"], each["best_sprint"]) for each in home["players"]]
        assert players == [("Zoë 🦊", "red-cat", 3), ("Dad", "yellow-lion", 0)]
        assert [game["id"] for game in home["games"]] == [
            sample[which]["id"] for which in ("invited", "unfinished")
        ]
        (dads,) = await phone.ask("players/games", player=2)
        assert (dads["id"], dads["won"]) == (sample["finished"]["id"], False)

        laptop = Device(server)
        await phone.bring(1, to=laptop)
        listed = {game["id"]: game for game in await laptop.ask("players/games", player=1)}
        for old in saved:
            new = listed[old["id"]]
            assert new["occupants"] == list(occupants_for(old["opponent"], "beginner"))
            for part in ("cards", "round", "game", "over", "won"):
                assert new[part] == old[part]
            for token in (old["token"], new["token"]):
                assert (await server.connect(old["id"], token)).view["round"] == old["round"]
        profile = await laptop.ask("progress/profile", player=1, day="2027-01-16")
        assert profile["history"].count(unsent["body"]["attempt"]) == 1
        assert profile["streak"] == {"days": 2, "best": 2}


async def test_deleting_reaches_the_logs_of_old_games_and_the_copy(tmp_path):
    sample = restore("1-devices", tmp_path)
    async with running(tmp_path) as server:
        phone, saved, _ = browser(server, sample)
        await phone.ask("players/adopt", games=saved)
        await phone.ask("players/delete", player=2)
        files = [path for path in tmp_path.iterdir() if path.is_file()]
        assert [path.name for path in files if b"Dad" in path.read_bytes()] == []
        shared = await server.connect(saved[0]["id"], saved[0]["token"])
        assert [each["name"] for each in shared.view["players"]] == ["Zoë 🦊", ""]


async def test_whoever_practised_with_no_name_is_the_one_who_played_under_a_name(tmp_path):
    sample = restore("1", tmp_path)
    async with running(tmp_path) as server:
        phone = Device(server, sample["learner"]["token"])
        ticket = await server.open("same-screen", name="Ann", other_name="Bo")
        await phone.ask("players/adopt", games=[{"id": ticket["id"], "token": ticket["token"]}])
        home = await phone.ask("home")
        players = [(each["name"], each["best_sprint"]) for each in home["players"]]
        assert players == [("Ann", 7), ("Bo", 0)]
        assert (home["player"], home["games"][0]["id"]) == (1, ticket["id"])


@pytest.mark.parametrize(("gold", "seat"), [("", 1), ("Xiomara", 0)])
async def test_an_old_game_with_no_second_player_goes_to_the_one_it_names_and_goes_with_them(
    tmp_path, gold, seat
):
    async with running(tmp_path) as server:
        phone = Device(server)
        player = await phone.add("Xiomara")
        ticket = await server.open("same-screen", name=gold, other_name="Xiomara")
        await phone.ask("players/adopt", games=[{"id": ticket["id"], "token": ticket["token"]}])
        (match,) = (await phone.ask("players/download", player=player))["matches"]
        await phone.ask("players/delete", player=player)
        assert not any(b"Xiomara" in path.read_bytes() for path in tmp_path.iterdir())
        assert match["seat"] == seat
