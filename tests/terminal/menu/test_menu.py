"""From the menu to the match that it starts."""

import json

import pytest

from tests.terminal.players import terminal
from twentyfour.game.setup.presets import classic
from twentyfour.terminal.menu.choices import Choices
from twentyfour.terminal.menu.saved_choices import load_choices

CLASSIC = classic()


def test_the_menu_opens_on_the_classic_game():
    assert Choices().options() == CLASSIC


async def test_the_pace_starts_relaxed_and_then_follows_whoever_plays(tmp_path):
    async def paces(*keys):
        async with terminal(tmp_path) as players:
            await players.press("tab", *keys, "enter")
            return [each.pace for each in players.view.players]

    chosen = {"opponent": "same-screen", "name": "Ada", "gentle": "easy"}
    (tmp_path / "terminal-menu.json").write_text(json.dumps(chosen))
    async with terminal(tmp_path) as players:
        await players.press("enter")
        assert "relaxed pace" in players.screen
        for _ in range(3):
            await players.deal()
            await players.wait(3_000)
            await players.win_round("w")
        await players.press("ctrl+q")
    assert await paces() == ["quick", "relaxed"]
    assert await paces("down", "m") == ["relaxed", "relaxed"]


async def test_the_menu_starts_the_game_that_it_shows(tmp_path):
    async with terminal(tmp_path) as players:
        await players.press("down", "left")
        await players.press(*["down", "right"] * 7, "enter", "enter")
        await players.catch_up()
        options, you = players.view.options, players.view.players[0]
        assert (options.occupants, options.cards_each) == (("here", "beginner"), 6)
        assert (options.face_cards, options.gentle, options.even) == (True, "sums", True)
        assert options.minutes == 3
        assert (you.pace, you.head_start) == ("quick", 2)


async def test_make_it_even_chooses_what_is_left_off_and_can_only_keep_it_close(tmp_path):
    async with terminal(tmp_path) as players:
        await players.press("up", "right")
        assert "No limit" not in players.screen
        even = players.app.screen.choices.options()
        await players.press("right")
        assert "No limit" in players.screen
        close = players.app.screen.choices.options()
    assert (even.even, even.minutes) == (True, 5)
    assert (close.even, close.keep_close, close.minutes) == (False, True, None)


async def test_the_menu_remembers_the_last_game_that_it_started(tmp_path):
    async with terminal(tmp_path) as players:
        await players.press("right", "down", *"Ada", "down", *["down", "right"] * 7)
        chosen = players.app.screen.choices.options()
        await players.press("enter")
    async with terminal(tmp_path) as players:
        choices = players.app.screen.choices
        assert (choices.options(), choices.given_names()) == (chosen, ["Ada", ""])
        assert (chosen.minutes, chosen.head_start) == (3, (2, 0))


@pytest.mark.parametrize("saved", [b"{", b"[]", b"\xff", b'{"minutes": 99, "name": 1, "new": 2}'])
def test_saved_choices_that_make_no_sense_are_passed_over(tmp_path, saved):
    (tmp_path / "terminal-menu.json").write_bytes(saved)
    assert load_choices(tmp_path).options() == CLASSIC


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
