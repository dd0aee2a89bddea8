"""A right idea never loses the round to the way in which it was entered."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.learner import Learner
from tests.browser.helpers.pages import resize
from tests.browser.helpers.player import SIGN_NAMES, Player

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
LINES_OF_THE_SUM = """({ firstChild: text }) => {
  const sum = new Range();
  sum.setStart(text, text.data.indexOf("(9"));
  sum.setEnd(text, text.data.lastIndexOf("2") + 1);
  return sum.getClientRects().length;
}"""


def at_the_table(open_page, server, **more):
    player = Player(open_page(), server).start("same-screen", gentle="easy", **more)
    return player, player.solutions()[0], player.page.get_by_label("Type your answer")


def bare(step):
    return str(step).partition(" =")[0]


def test_clicks_then_keys_and_bare_steps_win_the_round(open_page, server):
    player, solution, field = at_the_table(open_page, server)
    first, second, third = solution.steps
    player.slap()
    player.await_phase("answering")
    player.press(player.page.locator(".place").nth(player.values().index(first.left)))
    player.press(player.button(SIGN_NAMES[first.operator]))
    player.page.keyboard.type(f"{first.right}\n")
    expect(player.side(0).locator(".paper p")).to_have_text([str(first)])
    player.page.keyboard.type(f"{bare(second)}\n")
    expect(field).to_have_value("")
    assert player.faces().count("Empty") == 2
    player.page.keyboard.type(f"{bare(third)}\n")
    expect(player.page.get_by_role("heading", name="Gold made 24")).to_be_visible()


def test_arrow_keys_count_as_writing_and_leave_the_message(open_page, server):
    player, solution, _ = at_the_table(open_page, server)
    keyboard = player.page.keyboard
    player.slap()
    keyboard.type(f"({solution}\n")
    message = player.page.locator(".note.urgent")
    expect(message).to_contain_text("bracket")
    for key in ("ArrowLeft", "ArrowRight", "ArrowLeft", "Home"):
        server.advance(3000)
        player.page.clock.fast_forward(600)
        keyboard.press(key)
        assert player.phase == "answering"
    expect(message).to_contain_text("bracket")
    keyboard.press("Delete")
    keyboard.press("Enter")
    expect(player.page.get_by_role("heading", name="Gold made 24")).to_be_visible()


def test_a_typed_miss_can_be_undone_at_the_relaxed_pace(open_page, server):
    player, solution, _ = at_the_table(open_page, server, other_pace="relaxed")
    miss = "-".join(map(str, player.values()))
    player.slap(1)
    player.page.keyboard.type(f"{miss}\n")
    expect(player.side(1)).to_contain_text("Undo and try again")
    player.press(player.button("↶ Undo"))
    player.page.keyboard.type(f"{solution}\n")
    expect(player.page.get_by_role("heading", name="Blue made 24")).to_be_visible()


def test_a_miss_that_stands_through_a_restart_is_judged_as_it_stands(open_page, server):
    player, _, _ = at_the_table(open_page, server, other_pace="relaxed")
    player.slap(1)
    player.page.keyboard.type("-".join(map(str, player.values())) + "\n")
    expect(player.side(1)).to_contain_text("Undo and try again")
    server.stop()
    expect(player.side(1)).to_contain_text("Connection lost")
    server.start()
    expect(player.side(1)).not_to_contain_text("Connection lost", timeout=15_000)
    expect(player.side(1)).to_contain_text("Undo and try again")
    # After a restart no gap ends the answer, only its whole time.
    server.advance(14_000)
    assert player.phase == "answering"
    server.advance(18_000)
    expect(player.page.get_by_role("heading", name="Blue missed")).to_be_visible()


@pytest.mark.parametrize(("opponent", "code"), [("same-screen", "KeyW"), ("computer", "Space")])
def test_a_round_is_played_through_a_chinese_input_method(open_page, server, opponent, code):
    player = Player(open_page(), server).start(opponent, gentle="easy")
    devtools = player.page.context.new_cdp_session(player.page)
    first, *rest = (str(step).translate(FULL_WIDTH) for step in player.solutions()[0].steps)

    def key(code):
        taken = {"key": "Process", "code": code, "windowsVirtualKeyCode": 229}
        devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **taken})

    def compose(text):
        key("Digit1")
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        devtools.send("Input.imeSetComposition", {"text": text, **caret})
        key("Enter")
        devtools.send("Input.insertText", {"text": text})

    key("KeyS")
    key("Digit1")
    expect(player.side(0)).to_contain_text("stuck")
    # The input method gives its letter to whichever field has the focus once the key is handled.
    player.page.evaluate(
        "addEventListener('keydown', () => (window.taker = document.activeElement.tagName))"
    )
    key(code)
    assert player.page.evaluate("taker") != "TEXTAREA"
    player.await_phase("answering")
    key(code)
    compose(first)
    assert player.phase == "answering"
    field = player.page.get_by_label("Type your answer")
    expect(field).to_have_value(first)
    player.page.keyboard.press("Enter")
    expect(field).to_have_value("")
    assert player.faces().count("Empty") == 1
    compose("，".join(rest))
    player.page.keyboard.press("Enter")
    expect(player.page.get_by_role("heading", name="made 24")).to_be_visible()


def test_being_stuck_promises_no_slap_during_the_others_head_start(open_page, server):
    player, _, _ = at_the_table(open_page, server, head_start="0", seconds="30")
    player.say_stuck(1)
    expect(player.side(1)).to_contain_text("You can slap when the head start ends.")


def test_the_tutorial_tells_the_truth_after_an_undo_and_teaches_the_clock(open_page, server):
    learner = Learner.arrive(open_page, server, "/learn", "mouse")
    learner.click("Turn them over")
    learner.click("Slap")
    learner.page.keyboard.type("8+7\n")
    learner.sees("Tap 10, then −, then 1.")
    for name in ("10 of", "Minus", "1 of"):
        learner.click(name)
    learner.sees("The 9 is chosen. Tap +, then 15.")
    for name in ("Times", "15", "↶ Undo"):
        learner.click(name)
    learner.sees("Tap 9, then +, then 15.")
    learner.page.clock.fast_forward(8000)
    learner.sees("a long stop loses the round")
    learner.assert_table_is_sound()


def test_a_chinese_sign_goes_on_from_a_tapped_card(open_page):
    page = open_page("/practice?hands=8-2-2-3")
    devtools, field = page.context.new_cdp_session(page), page.get_by_label("Type your answer")
    taken = {"type": "rawKeyDown", "key": "Process", "windowsVirtualKeyCode": 229}
    for card, typed, line in [("8 of", "、2", "8 ÷ 2 = 4"), ("4", "乘以2", "4 × 2 = 8")]:
        page.get_by_role("button", name=re.compile(f"^{card}")).click()
        devtools.send("Input.dispatchKeyEvent", taken)
        expect(field).to_be_focused()
        devtools.send("Input.insertText", {"text": f"{typed}等于{line[-1]}"})
        page.keyboard.press("Enter")
        expect(page.locator(".lines p").last).to_have_text(line)


def test_a_false_step_is_crossed_as_it_was_written(open_page, server):
    player = Player(open_page(), server, "keyboard").start("computer")
    first, second, *_ = player.values()
    player.slap()
    player.await_phase("answering")
    player.page.keyboard.type(f"{first}+{second}=99\n")
    player.await_phase("result")
    expect(player.page.locator(".paper")).to_have_text(f"{first}+{second}=99✗")


@pytest.mark.parametrize("language", ["en", "es", "zh"])
def test_a_slips_sum_stays_on_one_line_at_any_phones_width(open_page, server, language):
    page = open_page("/practice?hands=9-5-3-2", locale=language)
    field = page.locator(".paper input, .paper textarea")
    field.wait_for()
    page.keyboard.type("9-5*3*2\n")
    note = page.locator(".note.urgent")
    expect(note).to_contain_text("(9 − 5) × 3 × 2")
    for width in range(320, 431, 10):
        resize(page, width, width * 16 // 9)
        assert note.evaluate(LINES_OF_THE_SUM) == 1, width
        box = note.bounding_box()
        assert box["y"] + box["height"] <= field.bounding_box()["y"], width
