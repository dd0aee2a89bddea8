"""A way to 24, played with the cards. The other browser tests ask for less motion."""

from playwright.sync_api import expect

from tests.browser.helpers.learner import Learner
from tests.browser.helpers.player import Player

SHOWING = '.way-pile:not([data-part="used"], [data-part="sign"]) .value:first-child'


def values_after(page, ms):
    page.clock.run_for(ms)
    return sorted(page.locator(SHOWING).all_text_contents())


def test_show_joins_the_cards_a_step_at_a_time_and_can_be_watched_again(open_page, server):
    path = "/practice?hands=5-1-8-1"
    learner = Learner.arrive(open_page, server, path, "mouse", reduced_motion="no-preference")
    page = learner.page
    for name, words in [("Hint", "Keep the 8"), ("Hint", "Make 3"), ("Hint", "Try"), ("Show", "")]:
        learner.click(name)
        learner.sees(words)
    learner.click("Watch again")
    seen = [values_after(page, 400) for _ in range(22)]
    changes = [now for before, now in zip([None, *seen], seen, strict=False) if now != before]
    dealt = ["1", "1", "5", "8"]
    assert changes[-4:] == [["1", "4", "8"], ["3", "8"], ["24"], dealt]
    expect(page.locator(".way-later")).to_have_count(0)
    learner.click("Now you try")
    learner.solve()
    learner.sees("Now you know it!")


def test_a_lost_round_plays_its_way_out(open_page, server):
    page = open_page("/new/computer?level=beginner&gentle=easy", reduced_motion="no-preference")
    player = Player(page, server)
    player.press(player.button("Deal"))
    player.await_cards()
    player.advance_until("result")
    page.locator(".round-verdict .way-out").wait_for()
    assert ["24"] in [values_after(page, 300) for _ in range(20)]
