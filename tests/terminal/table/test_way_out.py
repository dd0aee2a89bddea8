from tests.terminal.players import game, terminal
from twentyfour.terminal.table.way_out import STEP_MS, lasts_ms, scene

CARDS = [3, 8, 3, 8]
STEPS = ["8 ÷ 3 = 8/3", "3 − (8/3) = 1/3", "8 ÷ (1/3) = 24"]


def test_the_cards_join_a_step_at_a_time_and_then_come_back():
    assert scene(CARDS, STEPS, 0) == ({}, set(), {1: "8 ÷ …", 0: "… ÷ 3"})
    assert scene(CARDS, STEPS, STEP_MS - 1) == ({0: "8/3"}, {1}, {0: "8 ÷ 3"})
    made, gone, _ = scene(CARDS, STEPS, 3 * STEP_MS)
    assert (made[0], gone) == ("24", {1, 2, 3})
    assert scene(CARDS, STEPS, lasts_ms(STEPS)) == ({}, set(), {})


async def test_a_lost_round_is_played_on_the_table(tmp_path):
    async with terminal(tmp_path, game(level="beginner", pace="none", gentle="easy")) as players:
        await players.deal()
        await players.press("space")
        await players.wait(1_000)
        await players.press("escape")
        await players.press("y")
        left, sign, *_ = players.view.way_out[0].split()
        assert f"{left} {sign} …" in players.screen
