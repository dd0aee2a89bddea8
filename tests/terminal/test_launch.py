"""`twentyfour play`, from its flags to its exit status."""

import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from twentyfour.cli import app
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.match_log import entries
from twentyfour.terminal import launch
from twentyfour.terminal.table.screen import TableScreen


def play(folder, *flags):
    return CliRunner().invoke(app, ["play", "--data-dir", str(folder), *flags])


@pytest.fixture
def opened(monkeypatch):
    """Stands in for a terminal: notes the first screen of each run, then quits."""
    screens = []

    async def run_until_quit(app):
        async with app.run_test() as pilot:
            screens.append(app.screen)
            await pilot.press("ctrl+q")

    monkeypatch.setattr(launch, "_require_terminal", lambda: None)
    monkeypatch.setattr(launch, "_run_until_quit", run_until_quit)
    return screens


def test_with_no_terminal_it_says_so_and_touches_nothing(tmp_path):
    result = play(tmp_path / "data")
    assert result.exit_code == 2
    assert "needs a terminal" in result.stderr
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--cards-each 7", "even number from 4 to 20"),
        ("--cards-each 0", "even number from 4 to 20"),
        ("--cards-each 28 --face-cards", "from 4 to 26"),
        ("--head-start 31", "0 to 30 seconds"),
        ("--opponent friend", "same-screen"),
        ("--pace slow", "relaxed"),
    ],
)
def test_bad_flags_are_explained(tmp_path, flags, says):
    result = play(tmp_path, *flags.split())
    assert result.exit_code == 2
    assert says in result.stderr


@pytest.mark.parametrize(
    ("flags", "skips"), [("", False), ("--seed 0", True), ("--face-cards", True)]
)
def test_any_game_flag_skips_the_menu(tmp_path, opened, flags, skips):
    result = play(tmp_path, *flags.split())
    assert result.exit_code == 0
    assert isinstance(opened[0], TableScreen) == skips
    assert ("Your game is saved" in result.stdout) == skips


def test_flags_reach_the_match(tmp_path, opened):
    flags = "--opponent same-screen --cards-each 6 --pace none --head-start 3 --gentle easy"
    play(tmp_path, *flags.split(), "--keep-close")
    view = opened[0].state.view
    assert (view.options.opponent, view.options.gentle) == ("same-screen", "easy")
    assert view.options.keep_close
    assert [(p.cards, p.pace, p.head_start) for p in view.players] == [
        (6, "none", 3),
        (6, "none", 0),
    ]


def test_a_seed_gives_the_same_shuffle(tmp_path, opened):
    for seed in "112":
        play(tmp_path, "--seed", seed)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        logs = [entries(db, number) for number in (1, 2, 3)]
    assert logs[0] == logs[1] != logs[2]


def test_damaged_saved_games_get_a_message(tmp_path, opened):
    (tmp_path / FILE_NAME).write_text("not a database, by any stretch")
    result = play(tmp_path)
    assert result.exit_code == 1
    assert "damaged" in result.stderr
