"""Results go to the player who earned them, and none is lost unsaid."""

from datetime import UTC, date, datetime

from playwright.sync_api import expect

from tests.browser.helpers.household import add_player, is_playing, switch_to
from tests.browser.helpers.learner import Learner
from twentyfour.practice.daily import daily_hands

HANDS = daily_hands(date(2027, 1, 15))


def household(open_page, server, *names):
    """At home, with the last of them playing."""
    learner = Learner.arrive(open_page, server, "/")
    for name in names:
        add_player(learner, name)
    return learner


def second_tab(learner, path):
    tab = Learner(learner.page.context.new_page(), learner.server, "keyboard")
    tab.page.goto(path)
    return tab


def test_the_hands_that_one_lost_are_practised_as_theirs(open_page, server):
    learner = household(open_page, server, "Bo", "Ann")
    page = learner.page
    learner.start("same-screen", exactly="4")
    expect(learner.side(0)).to_contain_text("Ann")
    learner.win_round(0)
    page.goto(page.url.replace("/game/", "/review/"))
    page.get_by_role("link", name="hand Bo lost").click()
    learner.solve_and_go_on()
    page.goto("/charts")
    is_playing(learner, "Ann")
    expect(page.get_by_role("heading", name="Practice")).to_have_count(0)
    switch_to(learner, "Bo")
    learner.sees("1 hand solved")


def test_a_half_done_daily_asks_who_is_playing(open_page, server):
    learner = household(open_page, server, "Bo", "Ann")
    page = learner.page
    page.goto("/daily")
    learner.click("Start")
    learner.solve_and_go_on()
    learner.cards()
    page.reload()
    learner.sees("Who is playing?")
    expect(page.locator(".place").first).to_be_hidden()
    learner.assert_table_is_sound()
    learner.click("Bo")
    learner.click("Start")
    assert tuple(learner.cards()) == HANDS[0]
    switch_to(learner, "Ann")
    learner.click("Carry on")
    assert tuple(learner.cards()) == HANDS[1]


def test_a_daily_finished_in_one_tab_is_finished_in_the_other(open_page, server):
    learner = Learner.arrive(open_page, server, "/daily")
    learner.click("Start")
    learner.cards()
    other = second_tab(learner, "/daily")
    for name in ("Skip", "Sure", "Next hand"):
        other.click(name)
    for _ in range(4):
        other.solve_and_go_on()
    other.sees("4 of 5 on")
    learner.solve_and_go_on()
    learner.sees("4 of 5 on")

    learner.page.route("**/progress/profile", lambda route: route.abort())
    learner.page.reload()
    learner.sees("could not be read")
    expect(learner.button("Start")).to_have_count(0)
    learner.page.unroute("**/progress/profile")
    learner.click("Try again")
    learner.sees("4 of 5 on")


def test_a_first_visitors_hint_is_kept_and_is_a_figure_of_its_own(open_page, server):
    learner = Learner.arrive(open_page, server, "/daily")
    page = learner.page
    learner.click("Start")
    learner.click("Hint")
    learner.sees_a_hint()
    page.goto("/practice")
    learner.solve_and_go_on()
    page.goto("/daily")
    learner.sees_a_hint()
    for _ in range(5):
        learner.solve_and_go_on()
    for words in ("4 of 5 on", "1 with a hint"):
        learner.sees(words)
    page.goto("/charts")
    for words in ("5 hands solved", "1 with a hint"):
        learner.sees(words)


def test_a_set_begun_before_midnight_can_be_finished_after_a_reload(open_page, server):
    late = datetime(2027, 1, 15, 23, 50, tzinfo=UTC)
    learner = Learner.arrive(open_page, server, "/daily", at=late)
    learner.click("Start")
    for _ in range(4):
        learner.solve_and_go_on()
    learner.cards()
    learner.page.clock.fast_forward(11 * 60_000)
    learner.page.reload()
    learner.sees("Yesterday’s hands are not finished")
    learner.assert_table_is_sound()
    learner.click("Carry on")
    assert tuple(learner.solve_and_go_on()) == HANDS[4]
    learner.sees("5 of 5 on 15 January")
    learner.page.get_by_role("link", name="new hands").click()
    learner.sees("2 days in a row")


def test_a_skip_in_a_sprint_is_free(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice?sprint")
    learner.click("Go!")
    learner.click("Skip")
    with learner.page.expect_response("**/attempt"):
        learner.solve()
    learner.page.goto("/charts")
    learner.sees("1 of 1 easy hand solved")


def test_a_tab_whose_player_was_deleted_says_so(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice")
    learner.solve_and_go_on()
    add_player(learner, "Bo")
    learner.cards()
    other = second_tab(learner, "/player")
    other.click("Delete this player")
    other.click("Delete for good")
    is_playing(other, "Player 1")
    learner.solve()
    learner.sees("Not saved: that player is not on this device")

    learner.page.goto("/practice?player=2")
    learner.sees("not on this device")
    learner.click("New player")
    learner.page.get_by_label("Name").fill("player 1")
    learner.click("That is me")
    learner.sees("has that name already")
