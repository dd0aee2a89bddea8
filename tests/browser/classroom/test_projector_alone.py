"""One hand together, with no class."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.learner import Learner
from tests.browser.helpers.standard import assert_accessible_on_phone_and_laptop, assert_fits
from twentyfour import solve


@pytest.mark.both_transports
def test_ways_are_called_out_and_turned_over_and_outlast_a_reload(open_page, server):
    teacher = Learner.arrive(open_page, server, "/together")
    page = teacher.page
    teacher.click("Another hand")
    page.get_by_label("Your own cards").fill("1 1 1 1")
    teacher.click("Deal")
    teacher.sees("Those cards cannot make 24")
    page.get_by_label("Your own cards").fill("1 2 3 4")
    teacher.click("Deal")
    expect(page.get_by_role("dialog")).to_have_count(0)
    ways = len(solve([1, 2, 3, 4]))
    for said, told in [
        ("1+2+3+4", "That makes 10"),
        ("4x3x2x1", f"{ways - 1} ways are still hidden"),
        ("1x2x3x4", "that is the same as"),
    ]:
        page.get_by_label("A way called out").fill(said)
        teacher.click("Check it")
        teacher.sees(told)
    assert_fits(page)
    assert_accessible_on_phone_and_laptop(page)

    page.reload()
    for _ in range(ways - 1):
        teacher.click("Turn one over")
    teacher.sees("That is every way!")
    assert len(set(page.locator("li b").all_text_contents())) == ways
