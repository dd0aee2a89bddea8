"""What is typed is what is judged, and a key meant for one moment does not act on the next."""

import pytest

from tests.terminal.players import game, terminal

WORDS = str.maketrans({"+": "plus", "−": "minus", "×": "times", "÷": "divided by"})
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


@pytest.mark.parametrize(("opponent", "slap"), [("computer", "space"), ("same-screen", "p")])
async def test_words_and_bare_steps_are_taken_as_typed(tmp_path, opponent, slap):
    async with terminal(tmp_path, game(opponent)) as players:
        await players.deal()
        steps = [str(step).partition(" =")[0].translate(WORDS) for step in players.solution.steps]
        await players.press(slap, *steps[0], "enter", *steps[1], "enter", *steps[2])
        assert players.written.splitlines() == steps
        await players.press("enter")
        assert "made 24" in players.screen


@pytest.mark.parametrize("keys", ["wl3", "lw3"])
async def test_the_other_players_keys_stay_out_of_the_answer(tmp_path, keys):
    async with terminal(tmp_path, game("same-screen")) as players:
        await players.deal()
        await players.type(f"{keys}4")
        assert players.written == "4"


@pytest.mark.parametrize("slap", "wp")
@pytest.mark.parametrize("text", ["six+1", "seven*3", "seis+2", "two less", "3plus1"])
async def test_a_word_typed_straight_after_a_slap_is_whole(tmp_path, slap, text):
    async with terminal(tmp_path, game("same-screen")) as players:
        await players.deal()
        await players.press(slap, *text)
        assert players.written == text


@pytest.mark.parametrize(("stray", "text"), [("s", "eight+1"), ("p", "one*3"), ("l", "uno+2")])
async def test_a_stray_key_stays_out_of_a_number(tmp_path, stray, text):
    async with terminal(tmp_path, game("same-screen")) as players:
        await players.deal()
        await players.press("w", stray, *text)
        assert players.written == text


async def test_a_late_slap_stays_out_of_the_answer_but_begins_a_word(tmp_path):
    async with terminal(tmp_path, game("same-screen")) as players:
        await players.deal()
        await players.press("w")
        await players.wait(1_500)
        await players.press(*"(2p+1)plus7px3")
        assert players.written == "(2+1)plus7x3"


async def test_full_width_keys_say_stuck_slap_and_answer(tmp_path):
    async with terminal(tmp_path, game("same-screen")) as players:
        await players.deal()
        answer = str(players.solution).translate(FULL_WIDTH)
        await players.type("ｌ３")
        assert "Blue is stuck" in players.screen
        await players.press("ｗ", *answer, "enter")
        assert "Gold made 24" in players.screen


async def test_typing_on_after_the_clock_leaves_each_verdict_to_be_read(tmp_path):
    async with terminal(tmp_path, game()) as players:
        for phase in ("result", "over"):
            await players.deal()
            await players.press("space")
            await players.until(phase)
            for key in ("m", "enter", "3", "enter"):
                await players.wait(500)
                await players.press(key)
            assert "You did not finish" in players.screen
            assert "stopped for too long" in players.screen
        assert "wins!" not in players.screen
        await players.see_who_won()
        await players.press("enter")
        assert "wins!" in players.screen


async def test_being_stuck_promises_no_slap_during_a_head_start(tmp_path):
    async with terminal(tmp_path, game("same-screen", head_start=(5, 0))) as players:
        await players.deal()
        await players.press("l", "3")
        assert "Blue is stuck" in players.screen
        assert "can still slap" not in players.screen


@pytest.mark.parametrize("step", ["{}+{}=99", "{} mas {} es 99"])
async def test_a_false_step_is_crossed_as_it_was_written(tmp_path, step):
    async with terminal(tmp_path, game("same-screen")) as players:
        await players.deal()
        written = step.format(*(card.value for card in players.view.table))
        await players.press("w")
        await players.wait(1_000)
        await players.type(written)
        await players.press("enter")
        assert "Gold missed" in players.screen
        assert written in players.screen
