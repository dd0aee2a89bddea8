"""Fingers and keys: what counts as a slap, and what does not."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.finger import MOMENT_MS
from tests.browser.helpers.player import Player

TABLET = (820, 1180)
# Keeps every sound context where a test can see it, and counts the sounds started.
LISTEN = """
  window.contexts = [];
  window.sounds = 0;
  const Real = AudioContext, start = OscillatorNode.prototype.start;
  window.AudioContext = class extends Real { constructor() { super(); contexts.push(this); } };
  OscillatorNode.prototype.start = function (at) { sounds++; start.call(this, at); };
"""


def centre(locator, finger):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": finger}


def touch(devtools, kind, *points):
    devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


def raw_key(page, key, code, **more):
    devtools = page.context.new_cdp_session(page)
    devtools.send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code, "text": key, **more}
    )
    devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", "key": key, "code": code})


def test_taps_count_while_another_finger_rests_on_the_glass(open_page, server):
    player = Player(open_page(size=TABLET, touch=True), server, "touch").start("same-screen")
    solution = player.find_solvable()
    devtools = player.page.context.new_cdp_session(player.page)
    resting = centre(player.side(0).locator(".nameplate"), 0)
    touch(devtools, "touchStart", resting)

    def tap(target):
        finger = centre(target, 1)
        touch(devtools, "touchStart", resting, finger)
        touch(devtools, "touchEnd", finger)

    player.press = tap
    player.slap(1)
    player.await_phase("answering")
    expect(player.side(1)).to_have_css("transform", "matrix(-1, 0, 0, -1, 0, 0)")
    expect(player.page.locator(".place .value").first).to_have_css(
        "transform", "matrix(-1, 0, 0, -1, 0, 0)"
    )
    player.tap_steps(solution.steps)
    player.await_phase("result")
    assert player.held() == [22, 18]


def test_two_hands_at_once_give_one_answerer_and_the_margin(open_page, server):
    player = Player(open_page(size=TABLET, touch=True), server, "touch").start("same-screen")
    devtools = player.page.context.new_cdp_session(player.page)
    blue, gold = centre(player.button("Slap", 1), 0), centre(player.button("Slap", 0), 1)
    touch(devtools, "touchStart", blue)
    touch(devtools, "touchStart", blue, gold)
    touch(devtools, "touchEnd")
    expect(player.side(0)).to_contain_text("Blue slapped first by")
    expect(player.page.locator(".signs")).to_have_count(1)


def test_fast_taps_neither_zoom_nor_select_but_pinching_is_allowed(open_page, server):
    page = open_page(size=(390, 844), touch=True)
    Player(page, server, "touch").start("computer")
    for _ in range(4):
        page.locator(".prompt").tap()
    page.locator(".prompt").dblclick()
    assert page.evaluate("[visualViewport.scale, `${getSelection()}`]") == [1, ""]
    expect(page.locator(".place").first).to_have_css("touch-action", "manipulation")
    assert "scal" not in page.locator("[name=viewport]").get_attribute("content").replace(
        "initial-scale", ""
    )


def count_down_again(player):
    player.win_round()
    player.take_a_moment()


def test_a_key_held_through_the_deal_never_slaps(open_page, server):
    player = Player(open_page(), server, "keyboard").start("computer")
    keyboard = player.page.keyboard
    count_down_again(player)
    keyboard.down("Space")
    player.await_cards()
    keyboard.down("Space")
    keyboard.up("Space")
    assert player.phase == "thinking"
    player.take_a_moment()
    keyboard.press("Space")
    player.await_phase("answering")


def test_mashing_through_the_deal_does_not_slap(open_page, server):
    player = Player(open_page(), server, "keyboard").start("same-screen")
    count_down_again(player)
    # In the page, so that a busy machine cannot leave a gap between presses.
    player.page.evaluate(
        """() => { window.mash = setInterval(() =>
          dispatchEvent(new KeyboardEvent("keydown", {key: "p", code: "KeyP"})), 30) }"""
    )
    player.sit_through_countdown()
    player.page.clock.run_for(MOMENT_MS)
    player.page.evaluate("clearInterval(mash)")
    assert player.phase == "thinking"


@pytest.mark.parametrize(("opponent", "keys"), [("same-screen", "wwpwpp"), ("computer", "    ")])
def test_mashing_does_not_type_into_the_answer(open_page, server, opponent, keys):
    player = Player(open_page(), server, "keyboard").start(opponent)
    player.page.keyboard.type(keys + "7+")
    expect(player.page.get_by_label("Type your answer")).to_have_value("7+")


@pytest.mark.parametrize(
    ("key", "code"),
    [("W", "KeyW"), ("w", "KeyZ"), ("ц", "KeyW")],
    ids=["caps", "azerty", "russian"],
)
def test_keys_work_on_any_layout(open_page, server, key, code):
    player = Player(open_page(), server, "keyboard").start("same-screen")
    page = player.page
    raw_key(page, "L", "KeyL")
    raw_key(page, '"', "Digit3")
    expect(player.side(1)).to_contain_text("stuck")
    raw_key(page, key, code)
    expect(player.table).to_have_attribute("data-writer", "0")
    page.get_by_label("Type your answer").blur()
    raw_key(page, "(", "Digit5")
    raw_key(page, "8", "Digit8", modifiers=8)
    raw_key(page, "*", "NumpadMultiply")
    raw_key(page, "3", "Numpad3")
    expect(page.get_by_label("Type your answer")).to_have_value("(8*3")


def test_a_head_start_shows_to_both_and_bars_one(open_page, server):
    player = Player(open_page(), server, "keyboard")
    player.start("same-screen", head_start="0", seconds="30")
    expect(player.side(0)).to_contain_text("You have a head start")
    expect(player.side(1)).to_contain_text("Gold has a head start")
    player.slap(1)
    player.slap(0)
    player.await_phase("answering")
    expect(player.table).to_have_attribute("data-writer", "0")


def test_the_slap_sounds_again_after_a_lock_and_can_be_muted(open_page, server):
    page = open_page(script=LISTEN)
    player = Player(page, server).start("computer")
    page.evaluate("contexts[0].suspend().then(() => { sounds = 0 })")
    player.slap()
    page.wait_for_function("() => contexts[0].state === 'running' && sounds > 0")

    player.press(player.button("Menu"))
    player.press(player.button("Sound: on"))
    page.reload()
    player.press(page.locator(".place").first)
    assert page.evaluate("sounds") == 0


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_motion_is_reduced(open_page, server, motion, moves):
    count = """const animate = Element.prototype.animate; window.moves = 0;
      Element.prototype.animate = function (...all) {
        if (!this.closest(".timer")) moves++;
        return animate.apply(this, all);
      }"""
    page = open_page(script=count, reduced_motion=motion)
    player = Player(page, server).start("computer", exactly="4")
    player.swap()
    for _ in range(2):
        player.next_cards()
        player.win_round()
    player.await_phase("over")
    assert page.evaluate("moves + document.getAnimations().length > 0") is moves
