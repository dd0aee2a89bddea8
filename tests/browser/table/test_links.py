"""What the table shows when a link fails, or a player looks away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.pages import catch_up, next_frame
from tests.browser.helpers.player import Player
from tests.browser.helpers.standard import assert_accessible, assert_fits
from tests.browser.table.test_friends import Pair
from twentyfour.game.live.breaks import CATCH_UP_MS

STRAY_STAMPS = """Object.defineProperty(
  Event.prototype, "timeStamp", { get: () => performance.now() + %d })"""

HOLD_MESSAGES = """() => {
  const [send, held] = [WebSocket.prototype.send, []];
  WebSocket.prototype.send = function (text) { held.push([this, text]); };
  window.releaseMessages = () => held.splice(0).forEach(([to, text]) => send.call(to, text));
}"""


@pytest.fixture
def pair(open_page, server):
    relay_url = server.open_relay()

    def open_invite_through_relay(path="/", **options):
        return open_page(path.replace(server.url, relay_url), **options)

    return Pair(open_invite_through_relay, server, exactly="6", gentle="hard")


def notice_the_silence(player):
    for ms in (3_500, 2_000):
        player.page.clock.fast_forward(ms)
    expect(player.page.locator(".side.near")).to_contain_text("Connection lost")


def test_both_are_told_of_a_silent_link_and_why_the_round_is_dealt_again(pair, server):
    ann, bob = pair.ann, pair.bob
    server.stall()
    ann.slap()
    catch_up(ann.page)
    server.advance(2_000)
    expect(ann.page.locator(".words.near")).to_contain_text("so that slap does not count")
    expect(ann.side(1)).to_contain_text("not connected")
    notice_the_silence(bob)
    for name in ("Waiting", "Stuck"):
        expect(bob.button(name)).to_have_attribute("aria-disabled", "true")
    server.resume()
    expect(bob.page.locator(".words.near")).to_contain_text("Your connection was lost")
    assert_accessible(bob.page)
    catch_up(bob.page)
    expect(ann.side(0)).to_contain_text("is back")
    expect(ann.side(0)).not_to_contain_text("paused")
    server.advance(CATCH_UP_MS)
    pair.await_cards()
    assert ann.held() == bob.held() == [6, 6]


def test_steps_written_into_a_silence_count_when_it_ends(pair, server):
    bob = pair.bob
    solution = bob.solutions()[0]
    pair.slap(bob)
    catch_up(bob.page)
    server.stall()
    bob.tap_steps(solution.steps[:1])
    server.advance(7_000)
    notice_the_silence(bob)
    bob.tap_steps(solution.steps[1:])
    expect(bob.page.locator(".paper.idle")).to_have_count(0)
    server.resume()
    expect(bob.page.locator(".words.near")).to_contain_text("You made 24")


def test_a_link_that_is_always_slow_keeps_its_slap(pair):
    bob = pair.bob
    catch_up(bob.page)
    bob.page.evaluate(HOLD_MESSAGES)
    for quiet_ms, label in ((3_500, "Waiting"), (0, "Waiting"), (3_500, "Slap")):
        for ms in (quiet_ms, 2_500):
            bob.page.clock.fast_forward(ms)
        next_frame(bob.page)
        assert bob.button(label).is_visible()
        bob.page.evaluate("releaseMessages()")
        bob.button("Slap").wait_for()


def test_a_link_that_keeps_stalling_is_not_taken_for_a_slow_one(pair, server):
    bob = pair.bob
    for _ in range(3):
        catch_up(bob.page)
        server.stall()
        for ms in (3_500, 2_500):
            bob.page.clock.fast_forward(ms)
        next_frame(bob.page)
        assert bob.button("Waiting").is_visible()
        server.resume()
        bob.button("Slap").wait_for()


def test_a_slap_that_a_pause_overtook_is_not_dropped_unsaid(pair, server):
    bob = pair.bob
    catch_up(bob.page)
    server.stall()
    bob.slap(1)
    server.advance(6_000)
    pair.ann.await_phase("paused")
    server.resume()
    expect(bob.side(1)).to_contain_text("paused before the slap arrived")
    pair.await_cards()
    pair.slap(bob)
    bob.button("Give up").wait_for()


def test_an_answer_that_could_not_be_heard_is_dealt_again(pair, server):
    bob = pair.bob
    pair.slap(bob)
    catch_up(bob.page)
    server.stall()
    server.advance(31_000)
    expect(pair.ann.page.locator(".words.near")).to_contain_text("connection while answering")
    server.resume(losing_packets=True)
    expect(bob.page.locator(".words.near")).to_contain_text("lost while you answered")
    assert pair.ann.held() == bob.held() == [6, 6]


def test_a_verdict_that_came_in_a_silence_is_shown_on_return(pair, server):
    ann, bob = pair.ann, pair.bob
    solution = ann.solutions()[0]
    pair.slap(ann)
    catch_up(bob.page)
    server.stall()
    ann.answer(solution)
    ann.await_phase("result")
    server.advance(5_000)
    server.resume()
    catch_up(bob.page)
    server.advance(2_000)
    expect(bob.page.locator(".words.near")).to_contain_text("Ann made 24")
    expect(bob.page.locator(".words.near")).to_be_visible()


def test_the_working_comes_back_after_a_slow_reload(pair, server):
    bob = pair.bob
    steps = bob.solutions()[0].steps
    pair.slap(bob)
    bob.tap_steps(steps[:1])
    catch_up(bob.page)
    bob.page.goto("about:blank")
    server.advance(9_000)
    bob.page.go_back()
    expect(bob.side(1)).to_contain_text(str(steps[0]))
    bob.tap_steps(steps[1:])
    expect(bob.page.locator(".words.near")).to_contain_text("You made 24")


def test_with_the_link_down_both_desks_say_so_and_no_move_is_lost_unsaid(open_page, server):
    page = open_page(server.open_relay(), size=(320, 568), touch=True)
    player = Player(page, server, "touch").start("same-screen")
    player.press(player.button("Menu"))
    player.press(player.button("Resign"))
    catch_up(page)
    server.stall()
    player.press(player.button("Gold resigns"))
    notice_the_silence(player)
    expect(player.side(1)).to_contain_text("Connection lost")
    expect(page.locator(".banner")).to_be_hidden()
    assert_fits(page)
    player.press(player.button("Menu"))
    expect(page.get_by_role("dialog")).to_contain_text("wait for the connection")
    player.press(player.button("Back"))
    server.resume(losing_packets=True)
    expect(player.side(0)).to_contain_text("may not have arrived")


def test_a_pause_that_is_refused_says_why(pair):
    ann = pair.ann
    ann.page.keyboard.press("Escape")
    ann.button("Pause").wait_for()
    pair.slap(pair.bob)
    ann.press(ann.button("Pause"))
    expect(ann.side(0)).to_contain_text("Nobody can pause")


def test_a_rematch_that_was_asked_for_outlasts_a_look_at_the_review(pair):
    ann, bob = pair.ann, pair.bob
    for name in ("Menu", "Resign", "Yes, resign", "Rematch"):
        bob.take_a_moment()
        bob.press(bob.button(name))
    expect(ann.button("Rematch")).to_contain_text("is ready")
    bob.press(bob.button("Review"))
    expect(ann.button("Rematch")).to_contain_text("has left the table")
    bob.page.go_back()
    expect(ann.button("Rematch")).to_contain_text("is ready")


def test_the_menu_stays_open_while_the_computer_writes_and_play_then_stops(open_page, server):
    player = Player(open_page(), server).start("computer")
    player.find_solvable()
    player.advance_until("answering")
    player.press(player.button("Menu"))
    expect(player.page.get_by_role("dialog")).to_be_visible()
    player.advance_until("paused")
    held = player.held()
    server.advance(20_000)
    assert (player.phase, player.held()) == ("paused", held)
    player.press(player.button("Back"))
    expect(player.page.locator(".words.near")).to_contain_text(re.compile("made 24|missed"))


def test_a_head_start_runs_on_in_a_tab_that_draws_no_frames(open_page, server):
    page = open_page()
    page.evaluate(
        """async () => {
          const { Clocks } = await import(document.querySelector("script[type=module]").src
            .replace("main.js", "table/clocks.js"));
          const clocks = new Clocks();
          clocks.set({ clocks: {}, table: [1, 2, 3, 4], deal: 1, elapsed_ms: 0 });
          window.firstFrame = () => (clocks.startReaction(), clocks.reaction());
        }"""
    )
    page.clock.fast_forward(9_000)
    assert page.evaluate("firstFrame()") >= 8_500


@pytest.mark.parametrize("stray_ms", [-3_600_000, 3_600_000])
def test_a_slap_is_timed_truly_though_its_time_stamp_has_strayed(open_page, server, stray_ms):
    page, claims = open_page(script=STRAY_STAMPS % stray_ms), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: claims.append(text)))
    player = Player(page, server, "keyboard").start("computer")
    player.slap()
    player.await_phase("answering")
    assert int(re.search(r'"reaction_ms":(\d+)', "".join(claims))[1]) < 600_000
