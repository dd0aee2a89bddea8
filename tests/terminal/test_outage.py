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


async def until(players, is_so):
    async with asyncio.timeout(20):
        while not is_so():
            await players.catch_up()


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
        await until(players, lambda: "cannot be reached" not in players.screen)
        await players.press(*answer[3:], "enter")
        assert players.view.result.outcome == "correct"


async def test_an_answer_handed_in_during_an_outage_is_judged_after_it(tmp_path, link):
    async with terminal(tmp_path, game(), address=link.address) as players:
        await players.deal()
        await players.press("space")
        link.go_down()
        await players.wait(FOLLOW_EVERY_MS)
        await players.press(*str(players.solution).translate(KEYBOARD_SIGNS), "enter")
        link.come_back()
        await until(players, lambda: players.view.result)
        assert players.view.result.outcome == "correct"


@pytest.mark.parametrize("arrives", [True, False])
async def test_a_commit_in_doubt_freezes_nothing_and_counts_once(tmp_path, link, arrives):
    def go_down(pass_on):
        if arrives:
            pass_on()
        else:
            link.go_down()

    async with terminal(tmp_path, game(), address=link.address) as players:
        await players.deal()
        await players.press("space", *str(players.solution).translate(KEYBOARD_SIGNS))
        link.refuse_newcomers()
        link.at_commit = go_down
        # So that a terminal that does freeze fails the test, and does not hang it.
        rescue = asyncio.get_running_loop().call_later(20, link.come_back)
        await players.press("enter")
        await until(players, lambda: "The database cannot be reached" in players.screen)
        rescue.cancel()
        link.come_back()
        await until(players, lambda: players.view.result)
        assert (players.view.result.outcome, players.view.round) == ("correct", 1)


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
