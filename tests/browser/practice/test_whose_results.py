"""Results are saved to the player on the screen, however many have had to wait."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.household import (
    add_player,
    is_playing,
    make_card,
    switch_in_another_tab,
    switch_to,
)
from tests.browser.helpers.learner import Learner

QUEUE = """for (let at = 0; at < 230; at++) {
  const key = at.toString(16).padStart(8, "0");
  const attempt = { cards: [1, 1, 3, 8], mode: "chosen", outcome: "solved", ms: 900 };
  const unsent = { key, at, route: "attempt", player: null, body: { day: "2027-01-15", attempt } };
  localStorage[`twentyfour.unsent.${key}`] = JSON.stringify(unsent);
}"""
NONE_WAITS = "() => !Object.keys(localStorage).some((key) => key.includes('unsent'))"


def test_other_hands_are_practised_by_the_player_who_is_shown(open_page, server):
    learner = Learner.arrive(open_page, server, "/")
    for name in ("Bo", "Ann"):
        add_player(learner, name)
    learner.page.goto("/practice?hands=1-1-3-8&player=1")
    is_playing(learner, "Bo")
    learner.click("Skip")
    learner.page.get_by_role("link", name="Practise other hands").click()
    learner.cards()
    is_playing(learner, "Bo")


def test_a_first_visit_is_not_saved_to_a_card_entered_in_another_tab(open_page, server):
    owner = Learner.arrive(open_page, server, "/")
    add_player(owner, "Ann")
    key = make_card(owner)
    learner = Learner.arrive(open_page, server, "/practice")
    learner.cards()
    tab = Learner(learner.page.context.new_page(), server, "keyboard")
    tab.page.goto("/card")
    tab.page.get_by_label("Key").fill(key)
    tab.click("Find my player")
    tab.sees("Hello")
    learner.solve_and_go_on()
    learner.solve_and_go_on()
    tab.page.goto("/charts")
    is_playing(tab, "Ann")
    tab.sees("Nothing here yet")
    switch_to(tab, "Player 1")
    tab.sees("2 hands solved")


def test_no_result_is_dropped_from_a_long_queue(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice?hands=1-1-3-8")
    learner.cards()
    learner.page.evaluate(QUEUE)
    learner.solve()
    learner.sees("You made 24!")
    learner.page.wait_for_function(NONE_WAITS, timeout=60_000)
    learner.page.goto("/charts")
    expect(learner.page.locator(".big-count").first).to_have_text("231 hands solved")


@pytest.mark.parametrize(
    ("path", "link"),
    [("/progress", "Practise"), ("/progress", "My games"), ("/games", "Play the computer")],
)
def test_a_link_keeps_the_player_who_is_shown_whoever_another_tab_chose(
    open_page, server, path, link
):
    learner = Learner.arrive(open_page, server, "/")
    for name in ("Bo", "Ann"):
        add_player(learner, name)
    learner.page.goto(path)
    is_playing(learner, "Ann")
    switch_in_another_tab(learner, "Bo")
    followed = learner.page.get_by_role("link", name=link)
    followed.click()
    expect(followed).to_have_count(0)
    is_playing(learner, "Ann")


def test_a_game_from_options_and_the_next_one_are_the_shown_players(open_page, server):
    learner = Learner.arrive(open_page, server, "/")
    for name in ("Bo", "Ann"):
        add_player(learner, name)
    learner.page.goto("/new/computer")
    is_playing(learner, "Ann")
    ann = int(learner.page.locator(".chip").get_attribute("data-player"))
    for start in ("Deal", "Next: "):
        switch_in_another_tab(learner, "Bo")
        with learner.page.expect_response("**/page/matches") as opened:
            learner.click(start)
        assert opened.value.json()["player"] == ann
        learner.await_cards()
        for name in ("Menu", "Resign", "Yes, resign"):
            learner.click(name)
        learner.await_phase("over")
        learner.page.clock.fast_forward(1000)
