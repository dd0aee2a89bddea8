"""A terminal reports no key release, so a held key is a press, a gap, and a stream of presses."""

import pytest
from textual import events

from tests.terminal.players import game, terminal
from twentyfour.game.live.match import COUNTDOWN_MS


@pytest.mark.parametrize(
    "gaps", [[500, 30, 30], [660, 40, 40], [200, 350, 150, 600]], ids=["held", "x11", "mashed"]
)
@pytest.mark.parametrize(("opponent", "keys"), [("computer", ["space"]), ("same-screen", "wp")])
async def test_a_run_begun_before_the_cards_show_never_slaps(tmp_path, opponent, keys, gaps):
    async with terminal(tmp_path, game(opponent)) as players:
        await players.press("enter")
        await players.wait(COUNTDOWN_MS - 10)
        await players.press(*keys)
        for gap in gaps:
            await players.wait(gap)
            await players.press(*keys)
        assert players.view.phase == "thinking"
        assert "Let go of" in players.screen
        await players.wait(700)
        await players.press(keys[0])
        assert players.view.answering == 0


async def test_a_held_space_writes_nothing(tmp_path):
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        await players.press("space")
        await players.wait(500)
        await players.press(*["space"] * 30, *"10 + A")
        assert players.written == "10 + A"


async def test_two_players_mashing_write_nothing_and_the_first_answers(tmp_path):
    async with terminal(tmp_path, game("same-screen")) as players:
        await players.deal()
        await players.press("p")
        await players.wait(80)
        await players.type("wpwPWsl1p0wxqJk")
        assert (players.view.answering, players.written) == (1, "10xqJk")
        assert "first by 0.08\u00a0s" in players.screen


async def test_a_late_or_held_enter_does_not_skip_the_result(tmp_path):
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        await players.win_round()
        for gap in [500, 100, 100, 100, 100]:
            await players.wait(gap)
            await players.press("enter")
        assert "You made 24" in players.screen
        await players.wait(300)
        await players.press("enter")
        assert players.view.clocks.countdown


async def test_a_long_paste_is_cut_short_and_keeps_its_end_in_view(tmp_path):
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        await players.press("space")
        players.app.post_message(events.Paste("\x1b[bold]" + "1+" * 5_000))
        await players.catch_up()
        await players.press("backspace", "7")
        assert players.written.startswith("[bold]1+")
        assert len(players.written) <= 200
        assert players.written[-20:] in players.screen
