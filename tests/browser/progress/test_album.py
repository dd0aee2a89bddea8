import pytest
from playwright.sync_api import expect

from tests.browser.helpers.learner import Learner
from tests.browser.helpers.standard import assert_accessible, assert_fits


@pytest.mark.both_transports
def test_a_hand_chosen_in_the_album_and_solved_lights_up(open_page, server):
    learner = Learner.arrive(open_page, server, "/", "touch", size=(320, 568), touch=True)
    page = learner.page
    page.get_by_role("link", name="Me", exact=True).click()
    learner.sees("0 of 566 hands")
    page.get_by_role("link", name="My album").click()
    page.get_by_text("Spare cards").click()
    page.get_by_role("link", name="3, 4, 5, 8: not yet").click()
    assert sorted(learner.solve()) == [3, 4, 5, 8]
    learner.button("(Next hand|Finish|See how)").wait_for()
    page.wait_for_function("() => !Object.keys(localStorage).join().includes('unsent')")

    page.go_back()
    learner.sees("1 of 566 hands")
    page.get_by_text("Spare cards").click()
    expect(page.get_by_role("link", name=": solved")).to_have_text(["3458"])
    expect(page.get_by_role("link", name="Try 5 new hands")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="My progress").click()
    expect(page.locator(".album-cover .got")).to_have_count(1)
    assert_accessible(page)


def test_the_streak_shows_on_home(open_page, server):
    learner = Learner.arrive(open_page, server, "/daily", size=(320, 568))
    learner.click("Start")
    for _ in range(5):
        learner.cards()
        for name in ("Skip", "Sure", "(Next hand|See how)"):
            learner.click(name)
    learner.sees("1 day in a row")
    learner.page.goto("/")
    expect(learner.page.get_by_role("link", name="Daily")).to_have_text("Daily1 day in a row")
    assert_fits(learner.page)
