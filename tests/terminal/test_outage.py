"""The terminal's PostgreSQL goes away in the middle of a game."""

import asyncio

import pytest

from tests.storage.postgres_link import Link
from tests.terminal.players import KEYBOARD_SIGNS, game, terminal
from twentyfour.host.host import FOLLOW_EVERY_MS
from twentyfour.terminal.table import screen


@pytest.fixture
def link(postgres, monkeypatch):
    monkeypatch.setattr(screen, "SIT_AGAIN_SECONDS", 0.02)
    with Link(postgres) as link:
        yield link


async def test_the_table_waits_and_keeps_what_was_written(tmp_path, link):
    async with terminal(tmp_path, game(), address=link.address) as players:
        await players.deal()
        answer = str(players.solution).translate(KEYBOARD_SIGNS)
        await players.press("space", *answer[:3])
        link.go_down()
        await players.wait(FOLLOW_EVERY_MS + 90_000)
        await players.catch_up()
        assert "The database cannot be reached" in players.screen
        link.come_back()
        async with asyncio.timeout(20):
            while "cannot be reached" in players.screen:
                await players.catch_up()
        await players.press(*answer[3:], "enter")
        assert players.view.result.outcome == "correct"


async def test_the_menu_does_not_call_the_saved_games_damaged(tmp_path, link):
    async with terminal(tmp_path, game(), address=link.address) as players:
        await players.deal()
        link.go_down()
        await players.wait(FOLLOW_EVERY_MS)
        await players.app.on_table_screen_left()
        await players.app._show_menu()
        await players.catch_up()
        assert "The database cannot be reached" in players.screen
        assert "damaged" not in players.screen
