import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.household import make_card
from tests.browser.helpers.learner import Learner
from tests.browser.helpers.pages import LAN_NAME
from twentyfour import check
from twentyfour.arithmetic.ideas.hints import hints
from twentyfour.practice.daily import daily_hands
from twentyfour.server.context import Site

# 23:00 on the 15th in Los Angeles, when it is already the 16th in Greenwich.
LATE = {"at": datetime(2027, 1, 16, 7, tzinfo=UTC), "timezone_id": "America/Los_Angeles"}


@pytest.mark.both_transports
def test_a_set_survives_reloads_and_turns_over_at_the_players_midnight(open_page, server):
    learner = Learner.arrive(open_page, server, "/daily", **LATE)
    page, hands = learner.page, daily_hands(date(2027, 1, 15))
    learner.sees("15 January")
    learner.assert_table_is_sound()
    learner.click("Start")
    assert tuple(learner.solve_and_go_on()) == hands[0]

    learner.click("Hint")
    hint = page.locator(".note b").text_content()
    page.clock.fast_forward(100_000)
    page.reload()
    learner.sees(hint)
    learner.assert_table_is_sound()
    assert tuple(learner.solve_and_go_on()) == hands[1]

    learner.click("Skip")
    learner.click("Sure")
    learner.sees("Here is how it goes")
    lines = page.locator(".paper p").all_text_contents()
    assert check("\n".join(lines), hands[2]).outcome == "correct"
    page.reload()
    assert [tuple(learner.solve_and_go_on()) for _ in range(2)] == list(hands[3:])

    learner.sees("1 day in a row")
    page.reload()
    shared = re.compile(
        r"^Twenty-Four, 15 Jan 2027\n✅💡➖✅✅\n3 of 5 in [12]:\d\d\n1 more with a hint.$"
    )
    expect(page.get_by_label("Your result")).to_have_value(shared)
    learner.assert_page_is_sound()

    page.clock.fast_forward(3_600_000)
    page.get_by_role("link", name="new hands").click()
    learner.sees("2 days in a row")
    learner.click("Start")
    assert tuple(learner.cards()) == daily_hands(date(2027, 1, 16))[0]


def test_copying_on_plain_http_says_only_what_is_true(open_page, server):
    server.restart(Site(loopback_only=False))
    learner = Learner.arrive(open_page, server, f"http://{LAN_NAME}:{server.port}/daily")
    learner.click("Start")
    for _ in range(5):
        learner.solve_and_go_on()
    assert learner.page.evaluate("navigator.clipboard") is None
    learner.click("Copy")
    learner.sees("Copied")
    learner.page.evaluate("document.execCommand = () => false")
    learner.click("Copy")
    learner.sees("That did not copy")


def test_a_set_that_is_all_skipped_keeps_the_streak_even_if_the_link_then_fails(open_page, server):
    learner = Learner.arrive(open_page, server, "/daily")
    learner.click("Start")
    for hand in range(5):
        learner.cards()
        if hand == 4:
            learner.page.route("**/page/progress/*", lambda route: route.abort())
        for name in ("Skip", "Sure", "(Next hand|See how)"):
            learner.click(name)
    learner.sees("1 day in a row")
    learner.page.unroute("**/page/progress/*")
    learner.page.reload()
    learner.sees("1 day in a row")


def test_show_asks_first_and_counts_on_every_device(open_page, server):
    learner = Learner.arrive(open_page, server, "/daily", size=(320, 568))
    learner.click("Start")
    learner.solve_and_go_on()
    key = make_card(learner)
    other = Learner.arrive(open_page, server, "/card")
    other.page.get_by_label("Key").fill(key)
    other.click("Find my player")
    other.sees("Hello")
    for device in (learner, other):
        device.page.goto("/daily")
        device.cards()

    for name, words in [
        ("Hint", hints(learner.cards()).hints[0].advice),
        ("Hint", " is 24"),
        ("Hint", "first step"),
        ("Show", "Tap again to see"),
    ]:
        learner.click(name)
        learner.sees(words)
    with learner.page.expect_response(lambda it: '"rung":3' in (it.request.post_data or "")):
        learner.click("Sure")
    learner.sees("Watch the cards")
    other.solve()
    other.sees("The first go counts")
    expect(other.page.locator(".outcome-dot").nth(1)).to_have_attribute("data-outcome", "missed")

    other.click("Next hand")
    with other.page.expect_response("**/progress/hint"):
        other.click("Hint")
    learner.page.reload()
    learner.sees(hints(other.cards()).hints[0].advice)


def test_a_set_whose_first_hand_is_in_play_at_midnight_outlasts_a_reload(open_page, server):
    learner = Learner.arrive(open_page, server, "/daily", at=datetime(2027, 1, 15, 23, tzinfo=UTC))
    learner.click("Start")
    cards = learner.cards()
    learner.page.clock.fast_forward(3_600_000)
    learner.page.reload()
    learner.sees("hands are not finished")
    learner.click("Carry on")
    assert learner.cards() == cards
