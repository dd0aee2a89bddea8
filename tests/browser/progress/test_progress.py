from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.household import add_player
from tests.browser.helpers.learner import Learner
from tests.storage.trouble import connect
from twentyfour.arithmetic.ideas.hands import first_idea

A_DAY_MS = 24 * 3600 * 1000
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main *")]
  .filter((each) => each.checkVisibility() && each.firstChild?.data?.trim())
  .map((each) => parseFloat(getComputedStyle(each).fontSize) * (each.getCTM?.().a ?? 1)))"""


@pytest.mark.both_transports
def test_progress_is_charted_day_by_day(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice?hands=1-1-1-8,1-2-2-8")
    page = learner.page
    learner.solve_and_go_on()
    page.clock.fast_forward(A_DAY_MS)
    learner.click("Skip")
    learner.sees("That is all of them")

    page.goto("/progress")
    learner.sees("Play some more, and see which idea")
    page.get_by_role("link", name="My charts").click()
    page.get_by_text("The same as a table").click()
    expect(page.locator("tbody th")).to_have_text(["15 Jan 2027", "16 Jan 2027"])
    expect(page.locator("tbody td:nth-child(2)")).to_have_text(["1 of 1", "0 of 1"])
    expect(page.locator("svg rect + text")).to_have_text(["100", "0"])
    expect(page.locator("svg:has(rect + text) .date")).to_have_text(["15", "Jan", "16"])
    learner.assert_page_is_sound()
    assert page.evaluate(SMALLEST_TEXT) >= 10
    Learner.arrive(open_page, server, "/progress").sees("Nothing here yet")


def test_games_count_and_the_next_idea_is_one_tap_away(open_page, server):
    learner = Learner(open_page(), server).start("computer", "Frog", exactly="10")
    page = learner.page
    learner.win_round()
    while learner.phase != "over":
        learner.next_cards()
        learner.win_round()
    page.goto("/practice?hands=3-3-8-8,1-3-4-6,1-5-5-5,3-3-7-7,4-4-7-7")
    for number in range(1, 6):
        learner.sees(f"Hand {number} of 5")
        with page.expect_response("**/attempt"):
            learner.click("Skip")

    page.goto("/games")
    record = page.locator(".records li")
    expect(record).to_have_text("Frog1 won · 0 lost")
    expect(record.get_by_role("img", name="Stars: 3 of 3")).to_be_visible()
    learner.assert_page_is_sound()
    page.goto("/charts")
    expect(page.get_by_role("img", name="Seconds to slap")).to_be_visible()
    learner.assert_page_is_sound()
    assert page.evaluate(SMALLEST_TEXT) >= 10
    page.get_by_role("link", name="My progress").click()
    page.get_by_role("link", name="Next idea: Fractions").click()
    expect(page.locator("header")).to_contain_text("Fractions")
    assert first_idea(tuple(sorted(learner.cards()))) == "fractions"


@pytest.mark.parametrize(
    ("zone", "days"),
    [("America/Los_Angeles", ["14 Jan 2027"]), ("Asia/Kathmandu", ["15 Jan 2027"]), ("UTC", [])],
)
def test_speed_goes_by_the_players_own_day(open_page, server, zone, days):
    learner = Learner.arrive(open_page, server, "/", timezone_id=zone)
    add_player(learner, "Ann")
    midnight = int(datetime(2027, 1, 15, tzinfo=UTC).timestamp())
    with connect(server.folder) as db:
        db.executemany("INSERT INTO speeds VALUES (1, ?, 1, 3)", [(midnight - 900,), (midnight,)])
        db.commit()
    learner.page.goto("/charts")
    learner.sees("Seconds to slap" if days else "Too few rounds")
    expect(learner.page.locator("tbody th")).to_have_text(days)
