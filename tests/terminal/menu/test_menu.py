"""From the menu to the match that it starts."""

import pytest

from tests.terminal.players import terminal
from twentyfour.game.options import Options
from twentyfour.terminal.menu.choices import Choices


def test_the_menu_opens_on_the_usual_options():
    assert Choices().options() == Options("computer")


async def test_the_menu_starts_the_game_that_it_shows(tmp_path):
    async with terminal(tmp_path) as players:
        await players.press("down", "left")
        assert "at this level: Relaxed" in players.screen
        await players.press(*["down", "right"] * 6, "enter", "enter")
        await players.catch_up()
        options, you = players.view.options, players.view.players[0]
        assert (options.opponent, options.level, options.cards_each) == ("computer", "beginner", 6)
        assert (options.face_cards, options.gentle, options.keep_close) == (True, "easy", True)
        assert (you.pace, you.head_start) == ("relaxed", 2)


@pytest.mark.parametrize("name", ["[bold]x[/]", "😀 Ada", "שלום", "龍" * 500])
async def test_names_stay_text(tmp_path, name):
    async with terminal(tmp_path) as players:
        await players.press("right", "down", *name[:40], "down", *name[:40])
        assert players.app.screen.choices.given_names() == [name[:24]] * 2
        await players.press("enter")
        await players.deal()
        await players.win_round("w")
        assert players.screen.count(name[:7]) == 4
        assert "Round 1" in players.screen
        assert {row.cell_length for row in players.app.screen.widget.rows} == {80}
