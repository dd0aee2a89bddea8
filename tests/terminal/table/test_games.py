"""Whole games, and each turn that a round can take."""

from tests.terminal.players import game, terminal


async def test_a_whole_game_against_the_computer_and_a_rematch(tmp_path):
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        steps = players.solution.steps
        await players.win_round()
        assert "You made 24" in players.screen
        assert all(str(step) in players.screen for step in steps)
        await players.deal()
        await players.win_round()
        assert "You made 24" in players.screen
        await players.see_who_won()
        assert "You win!" in players.screen
        await players.deal()
        assert (players.view.game, players.view.round) == (2, 1)
        assert "Games 1–0" in players.screen


async def test_the_computer_writes_in_plain_sight_and_can_win(tmp_path):
    async with terminal(tmp_path, game(level="champion")) as players:
        await players.deal()
        await players.until("answering")
        while not players.view.working and players.view.phase == "answering":
            await players.wait(100)
        await players.type("77")
        assert "Owl writes it out" in players.screen
        assert players.view.working.splitlines()[0] in players.screen
        assert players.written == ""
        await players.press("escape")
        assert "Nobody can pause" in players.screen
        await players.until("over")
        await players.wait(9_000)
        assert "Owl wins!" in players.screen


async def test_a_whole_game_at_one_keyboard(tmp_path):
    async with terminal(tmp_path, game("same-screen")) as players:
        for slap, winner in [("w", "Gold"), ("P", "Blue"), ("p", "Blue")]:
            await players.deal()
            await players.win_round(slap)
            assert f"{winner} made 24" in players.screen
        await players.deal()
        await players.win_round("p")
        await players.see_who_won()
        assert "Blue wins!" in players.screen


async def test_steps_go_a_line_at_a_time_and_a_slip_can_be_mended(tmp_path):
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        first, second, third = map(str, players.solution.steps)
        await players.press("space", "enter", *first, "enter", "enter")
        assert players.written == f"{first}\n"
        assert "Keep going" in players.screen
        await players.press("(", *second, "enter")
        assert players.view.phase == "answering"
        assert "bracket" in players.screen
        await players.press("home", "delete", "enter", *third, "enter")
        assert "You made 24" in players.screen


async def test_a_miss_at_a_relaxed_pace_can_be_undone_or_given_up(tmp_path):
    async with terminal(tmp_path, game(pace="relaxed")) as players:
        await players.deal()
        a, b, c, d = (card.value for card in players.view.table)
        solution = players.solution
        await players.press("space", *f"{a}-{b}-{c}-{d}={a - b - c - d}", "enter")
        assert "Undo and try again" in players.screen
        await players.press("ctrl+u", "escape", "n")
        assert (players.written, players.view.phase) == ("", "answering")
        await players.press("escape", "y")
        assert "You gave up" in players.screen
        assert f"One way: {solution}" in players.screen


async def test_a_wrong_answer_loses_the_round_and_says_why(tmp_path):
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        await players.press("space", *"-".join(str(c.value) for c in players.view.table), "enter")
        assert "not 24" in players.screen
        assert "You take the cards" in players.screen


async def test_the_clock_shows_and_any_key_puts_off_the_warning(tmp_path):
    async with terminal(tmp_path, game()) as players:
        await players.deal()
        await players.press("space")
        assert "15 s" in players.screen
        await players.wait(3_000)
        assert "12 s" in players.screen
        assert "Keep going! 1 s" in players.screen
        await players.press("left")
        await players.wait(1_100)
        assert players.view.phase == "answering"
        assert "Keep going" not in players.screen
        await players.until("result")
        assert players.view.result.outcome == "stopped_writing"


async def test_both_stuck_swaps_the_cards_that_they_pick(tmp_path):
    async with terminal(tmp_path, game("same-screen")) as players:
        await players.deal()
        before = players.view.table
        await players.press("s", "escape", "1")
        assert players.view.players[0].stuck is None
        await players.press("s", "3", "2")
        assert "Gold is stuck" in players.screen
        await players.press("l", "3")
        assert "There was a way" in players.screen
        await players.until("thinking")
        assert players.view.table[::3] == before[::3]
        assert players.view.round == 1


async def test_a_head_start_is_shown_and_holds_the_other_player_back(tmp_path):
    async with terminal(tmp_path, game("same-screen", head_start=(0, 5))) as players:
        await players.deal()
        await players.wait(2_000)
        await players.press("w")
        assert players.view.phase == "thinking"
        assert "Blue has a head start of 5\u00a0s. 3 s left" in players.screen
        assert "Wait 3 s" in players.screen
        await players.wait(3_000)
        await players.press("w")
        assert players.view.answering == 0


async def test_keep_it_close_says_when_it_moves_the_head_start(tmp_path):
    async with terminal(tmp_path, game("same-screen", cards_each=20, keep_close=True)) as players:
        while not (players.view.round and players.view.players[1].head_start):
            await players.deal()
            await players.wait(6_000)
            await players.win_round("w")
        assert "Keeping it close. Blue has a head start" in players.screen


async def test_a_pause_covers_the_cards_and_either_player_can_resign(tmp_path):
    async with terminal(tmp_path, game("same-screen")) as players:
        await players.deal()
        table = players.view.table
        await players.press("escape")
        assert "Paused" in players.screen
        assert "█" not in players.screen
        await players.deal()
        assert players.view.table == table
        await players.press("escape", "r", "n", "2")
        assert players.view.phase == "paused"
        await players.press("r", "2")
        assert "Gold wins!" in players.screen
        assert "Blue resigned." in players.screen
