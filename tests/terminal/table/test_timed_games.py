from tests.terminal.players import game, terminal


async def test_a_timed_game_shows_its_clock_a_hint_the_frog_and_a_good_moment(tmp_path):
    options = game(level="beginner", minutes=1, cards_each=20, pace="none")
    async with terminal(tmp_path, options) as players:
        assert "1:00 left" in players.screen
        assert "Frog: “Ribbit!" in players.screen
        await players.deal()
        await players.wait(1_000)
        assert "0:59 left" in players.screen
        await players.press("h")
        assert players.view.hint in players.screen
        await players.press("space")
        await players.wait(60_000)
        assert "Last round!" in players.screen
        await players.win_round()
        await players.see_who_won()
        for words in ("You win!", "Time is up: 18 cards against 22.", "and made 24."):
            assert words in players.screen
