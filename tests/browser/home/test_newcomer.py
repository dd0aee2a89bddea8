"""From the first screen to a finished game, and on to the next."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.pages import resize
from tests.browser.helpers.player import Player
from tests.browser.helpers.standard import SIZES, assert_accessible, assert_fits
from twentyfour.base.faces import FACES
from twentyfour.game.computer.characters import CHARACTERS

SMALL_PHONE = (320, 568)


def test_a_newcomer_learns_plays_to_the_bell_and_sees_what_to_do_next(open_page, server):
    page = open_page(size=SMALL_PHONE, touch=True)
    child = Player(page, server, "touch")
    tutorial = page.get_by_role("link", name="New here?")
    tutorial.wait_for()
    for size in [(568, 320), SMALL_PHONE]:
        resize(page, *size)
        assert_fits(page)
    assert_accessible(page)
    began = server.clock.now()
    child.press(tutorial)
    child.take_the_tutorial()
    child.press(child.button("Now play a game"))
    child.await_cards()

    clock = page.get_by_role("timer", name="Time left")
    expect(clock).to_have_text(re.compile("5:00|4:5"))
    expect(child.side(1)).to_contain_text("Frog")
    assert child.side(1).locator(".bubble").text_content() in CHARACTERS["beginner"].thinking
    child.press(child.button("Hint"))
    expect(child.side(0).locator(".hinted")).to_be_visible()
    assert_fits(page)
    # The child stays a little ahead, and otherwise lets the time run.
    while (phase := child.phase) != "over":
        stuck = "stuck" in child.side(1).text_content()
        if phase == "thinking" and (stuck or child.held()[0] > 14):
            child.take_a_moment()
            child.win_round()
        else:
            server.advance(5000)
        assert server.clock.now() - began < 7 * 60_000
    assert server.clock.now() - began >= 5 * 60_000

    ending = page.get_by_role("region", name="The result")
    for words in ("You win!", "Time is up", "Last round", "A new star!", "Next: "):
        expect(ending).to_contain_text(words)
    expect(ending.get_by_role("img", name="Stars: 1 of 3")).to_be_visible()
    expect(ending.locator(".moment")).to_have_count(1)
    assert_accessible(page)
    for size in SIZES:
        resize(page, *size)
        assert_fits(page)

    resize(page, *SMALL_PHONE)
    child.press(child.button("Home"))
    child.button("Change").wait_for()
    expect(tutorial).to_have_count(0)
    assert_fits(page)
    child.press(child.button("Change"))
    expect(child.button("Frog").get_by_role("img", name="Stars: 1 of 3")).to_be_visible()
    assert_fits(page)


@pytest.mark.both_transports
def test_two_wins_lead_on_to_the_next_opponent(open_page, server):
    player = Player(open_page(size=SMALL_PHONE), server)
    player.start("computer", "Frog", exactly="4", gentle="easy")
    for game in (1, 2):
        player.win_round()
        player.next_cards()
        player.win_round()
        player.page.locator(".ending .stars").wait_for()
        player.take_a_moment()
        if game == 1:
            expect(player.button("Next: ")).to_be_visible()
            player.press(player.button("Rematch"))
            player.await_cards()
    assert_fits(player.page)
    player.press(player.button("Next: Rabbit"))
    player.await_cards()
    expect(player.side(1)).to_contain_text("Rabbit")
    assert player.held() == [20, 20]


@pytest.mark.both_transports
def test_classic_is_one_tap_and_no_opponent_is_locked(open_page, server):
    player = Player(open_page(), server, "keyboard")
    page = player.page
    player.press(player.button("Change"))
    assert_accessible(page)
    player.press(player.button("Owl"))
    expect(page.get_by_role("heading", name="Owl")).to_be_visible()
    assert_accessible(page)
    player.button("Classic game").click()
    player.await_cards()
    expect(player.side(1)).to_contain_text("Owl")
    assert player.held() == [20, 20]
    expect(page.get_by_role("timer", name="Time left")).to_have_count(0)
    expect(player.button("Hint")).to_have_count(0)


def test_every_face_and_mood_has_a_picture_of_its_own(open_page):
    moods = ["calm", "thinking", "slapping", "pleased", "sorry"]
    wanted = [[who.face, mood] for who in CHARACTERS.values() for mood in moods]
    wanted += [[face] for face in FACES]
    page = open_page("/oops")
    page.get_by_role("heading").wait_for()
    page.evaluate(
        """async (wanted) => {
          const { face } = await import(new URL("faces/face.js", document.scripts[0].src));
          document.body.append(...wanted.map((each) => face(...each)));
        }""",
        wanted,
    )
    expect(page.locator(".avatar > svg")).to_have_count(len(wanted))
    pictures = page.locator(".avatar").evaluate_all("(all) => all.map((each) => each.outerHTML)")
    assert len(set(pictures)) == len(wanted)


def test_a_loss_still_says_what_to_play_next(open_page, server):
    player = Player(open_page(size=SMALL_PHONE), server).start("computer", "Frog")
    for name in ("Menu", "Resign", "Yes, resign"):
        player.press(player.button(name))
    player.button("Next: Frog again").wait_for()
    player.take_a_moment()
    player.press(player.button("Next: Frog again"))
    player.await_cards()
    expect(player.page.get_by_role("timer", name="Time left")).to_be_visible()
