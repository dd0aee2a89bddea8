"""Leaving, coming back, two terminals at once, and trouble with the data folder."""

import sqlite3
import sys

import pytest

from tests.terminal.players import game, terminal
from twentyfour.storage import match_log
from twentyfour.terminal.saved_games import SavedGame, SavedGames


@pytest.mark.parametrize("key", ["ctrl+q", "ctrl+c"])
async def test_a_game_that_was_quit_is_resumed_with_the_same_cards(tmp_path, key):
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        table = players.view.table
        await players.pilot.press(key)
    assert players.app.return_code == 0
    async with terminal(tmp_path) as players:
        assert "Round 1 · 4 cards to 4" in players.screen
        await players.press("enter")
        await players.catch_up()
        assert "Paused" in players.screen
        await players.deal()
        assert players.view.table == table


async def test_an_answer_that_was_due_is_still_due(tmp_path):
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        await players.pilot.press("space", "ctrl+q")
    async with terminal(tmp_path) as players:
        await players.press("enter")
        await players.catch_up()
        await players.win_round()
        assert "You made 24" in players.screen


async def test_a_finished_game_leaves_the_menu(tmp_path):
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        await players.press("escape", "r", "y", "m")
        await players.catch_up()
        assert "None. Leave a game" in players.screen
    assert SavedGames(tmp_path).read() == ([], 0)


async def test_the_terminal_that_falls_behind_goes_back_to_the_menu(tmp_path):
    async with terminal(tmp_path, game()) as first:
        await first.deal()
        async with terminal(tmp_path) as second:
            await second.press("enter")
            await second.catch_up()
            await second.win_round()
        await first.press("space")
        await first.catch_up()
        assert "opened or changed elsewhere" in first.screen
        assert "2 cards to 6" in first.screen


async def test_a_full_disk_is_explained_and_costs_no_round(tmp_path, monkeypatch):
    def disk_full(*_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    async with terminal(tmp_path, game()) as players:
        await players.deal()
        await players.press("space")
        with monkeypatch.context() as patch:
            patch.setattr(match_log, "append_rows", disk_full)
            await players.press(*str(players.solution), "enter")
            assert "The disk is full" in players.screen
        await players.press("enter")
        assert "You made 24" in players.screen


async def test_a_token_that_cannot_be_saved_is_explained(tmp_path):
    (tmp_path / "terminal").write_text("in the way")
    async with terminal(tmp_path, game()) as players:
        assert "Cannot save the game" in players.screen


async def test_unreadable_files_are_reported_and_left_alone(tmp_path):
    async with terminal(tmp_path, game()):
        pass
    strange = {
        "cut": b'{"vers',
        "binary": b"\xff\0",
        "newer": b'{"version":2,"id":"a","token":"b"}',
    }
    for name, content in strange.items():
        (tmp_path / "terminal" / f"{name}.json").write_bytes(content)
    async with terminal(tmp_path) as players:
        assert "3 saved games could not be read" in players.screen
        assert "Not dealt yet" in players.screen
    for name, content in strange.items():
        assert (tmp_path / "terminal" / f"{name}.json").read_bytes() == content


def test_the_first_format_opens_and_unknown_fields_are_ignored(tmp_path):
    (tmp_path / "terminal").mkdir()
    (tmp_path / "terminal/ab.json").write_text('{"version":1,"id":"ab","token":"t","later":1}')
    assert SavedGames(tmp_path).read() == ([SavedGame(1, "ab", "t")], 0)


def test_two_terminals_keep_each_others_games(tmp_path):
    first, second = SavedGames(tmp_path), SavedGames(tmp_path)
    first.add("a", "1")
    second.add("b", "2")
    assert {saved.id for saved in first.read()[0]} == {"a", "b"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_a_saved_token_is_private(tmp_path):
    SavedGames(tmp_path).add("a", "1")
    assert (tmp_path / "terminal/a.json").stat().st_mode & 0o077 == 0
