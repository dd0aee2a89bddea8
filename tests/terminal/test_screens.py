"""The menu, and how the picture stands up to names, sizes and NO_COLOR."""

import pytest

from tests.terminal.players import game, terminal
from twentyfour.terminal.draw.card_faces import CARD_WIDTH
from twentyfour.terminal.draw.numerals import numeral


def test_every_value_has_its_own_numeral_that_fits_a_card():
    drawn = {numeral(value) for value in range(1, 14)}
    assert len(drawn) == 13
    assert max(len(row) for rows in drawn for row in rows) <= CARD_WIDTH - 2


async def test_the_menu_starts_the_game_that_it_shows(tmp_path):
    async with terminal(tmp_path) as players:
        await players.press("down", "left")
        assert "try the relaxed pace" in players.screen
        await players.press(*["down", "right"] * 6, "enter", "enter")
        await players.catch_up()
        options, you = players.view.options, players.view.players[0]
        assert (options.opponent, options.level, options.cards_each) == ("computer", "beginner", 6)
        assert (options.face_cards, options.gentle, options.keep_close) == (True, "easy", True)
        assert (you.pace, you.head_start) == ("relaxed", 2)


@pytest.mark.parametrize("name", ["[bold]x[/]", "😀 Ada", "שלום", "龍" * 500])
async def test_names_stay_text(tmp_path, name):
    async with terminal(tmp_path) as players:
        await players.press("right", "down", *name[:40], "down", *name[:40], "enter")
        await players.catch_up()
        assert players.view.players[0].name == name[:24]
        await players.deal()
        await players.win_round("w")
        assert players.screen.count(name[:7]) == 4
        assert "Round 1" in players.screen
        assert {row.cell_length for row in players.app.screen.widget.rows} == {80}


async def test_a_window_too_small_says_so_and_pauses(tmp_path):
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        for size in [(1, 1), (79, 24), (40, 10)]:
            await players.pilot.resize_terminal(*size)
        assert "Too small" in players.screen
        while players.view.phase != "paused":
            await players.pilot.pause(0.02)
        await players.pilot.resize_terminal(131, 41)
        assert "Paused" in players.screen
        await players.deal()
        assert "Make 24" in players.screen


async def test_no_color_paints_no_colour(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        await players.press("space")
        picture = players.app.screen.widget
        styles = {part.style for row in picture.render_lines(picture.size.region) for part in row}
        assert all(style.color.is_default and style.bgcolor.is_default for style in styles)
        assert any(style.reverse for style in styles)
