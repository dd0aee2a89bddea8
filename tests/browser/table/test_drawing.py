"""The table is drawn when something changed, and its clocks run with no word from the server."""

from playwright.sync_api import expect

from tests.browser.helpers.pages import catch_up, next_frame
from tests.browser.helpers.player import Player

# Every draw says whether the Slap button is live.
COUNT_DRAWS = """() => {
  window.draws = 0;
  new MutationObserver((changes) => (draws += changes.length))
    .observe(document.querySelector(".near .main"), { attributeFilter: ["aria-disabled"] });
}"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_still_table_is_not_drawn_and_many_changes_are_drawn_once(open_page, server):
    page = Player(open_page(), server).start("computer").page
    catch_up(page)
    page.evaluate(COUNT_DRAWS)
    page.clock.run_for(3_000)
    assert page.evaluate("draws") == 0
    page.evaluate("for (let n = 0; n < 5; n++) dispatchEvent(new Event('resize'))")
    next_frame(page)
    assert page.evaluate("draws") == 1


def test_the_writer_is_warned_as_the_clocks_run_down(open_page, server):
    player = Player(open_page(), server).start("computer")
    page = player.page
    player.slap()
    player.await_phase("answering")
    for selector in (".paper.idle", ".timer.late"):
        expect(page.locator(selector)).to_have_count(0)
    page.clock.fast_forward(2_000)
    next_frame(page)
    assert page.locator(".aside .urgent").text_content() == "Keep going!"
    page.clock.fast_forward(9_000)
    next_frame(page)
    assert page.locator(".timer.late").count() == 1
    assert page.locator("#spoken").text_content().count("Keep going!") == 1


def test_play_stops_while_the_tab_is_out_of_sight(open_page, server):
    player = Player(open_page(), server).start("computer")
    # No timer of the page's fires, as in a phone that has been locked.
    player.page.evaluate("() => { window.setTimeout = () => 0 }")
    player.page.evaluate(HIDE, True)
    player.advance_until("paused", most_ms=500)
    player.page.evaluate(HIDE, False)
    player.await_cards()
