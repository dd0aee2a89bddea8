from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.follower import follow_one_press, follow_to_the_medal
from tests.browser.helpers.household import add_player, is_playing, switch_in_another_tab, switch_to
from tests.browser.helpers.learner import Learner
from tests.browser.helpers.pages import NOON
from tests.browser.helpers.requests import hold_back
from tests.browser.helpers.standard import SIZES, assert_fits


@pytest.fixture
def arrive(open_page, server):
    def arrive(path, **options):
        options = {"by": "touch", "touch": True, "size": SIZES[0], **options}
        return Learner.arrive(open_page, server, path, **options)

    return arrive


def solve_one(learner):
    learner.button("Help me").wait_for()
    learner.answer(learner.solutions()[0])
    learner.sees("24! You")


def solve_alone(learner, hands):
    for left in reversed(range(hands)):
        solve_one(learner)
        learner.click("Next" if left else "Finish")


def test_a_child_who_only_follows_the_screen_wins_a_medal_and_goes_on(arrive):
    learner = arrive("/course")
    page = learner.page
    learner.sees("Eight ways")
    learner.assert_page_is_sound()
    page.get_by_role("link", name="Go!").tap()
    follow_to_the_medal(page)
    learner.assert_table_is_sound()
    page.get_by_role("link", name="See all the ways").tap()
    expect(page.get_by_role("link", name="Go!")).to_contain_text("Spare cards")
    expect(page.get_by_role("img", name="Medal for")).to_have_count(1)


def test_every_kind_of_step_fits_and_is_accessible(arrive):
    learner = arrive("/course/fractions")
    learner.sees("Show me")
    for words in ("Show me", "Cut 6 cakes", "Make 1/4 from the rest", "Two of", "from these"):
        while words not in learner.page.locator("main").text_content():
            assert follow_one_press(learner.page), f"The unit ended without {words}"
        learner.assert_table_is_sound()


@pytest.mark.both_transports
def test_three_hands_pass_a_unit_and_fill_the_album_and_it_comes_back(arrive):
    learner = arrive("/course/keep-one", by="keyboard", touch=False)
    page = learner.page
    page.get_by_role("link", name="I know this").click()
    solve_alone(learner, 3)
    learner.sees("Here is your medal")
    page.goto("/progress")
    learner.sees("3 of 566")
    page.clock.set_system_time(NOON + timedelta(days=3))
    page.goto("/course")
    page.get_by_role("link", name="2 more hands").click()
    learner.click("Try two hands")
    solve_alone(learner, 2)
    page.get_by_role("link", name="See all the ways").click()
    learner.sees("Eight ways")
    expect(page.get_by_role("link", name="2 more hands")).to_have_count(0)


def test_a_quick_pass_that_needs_help_leads_to_the_whole_unit(arrive):
    learner = arrive("/course/sums?quick")
    learner.click("Help me")
    learner.answer(learner.solutions()[0])
    learner.click("Next")
    learner.click("Show me")
    learner.sees("I know this")
    learner.page.goto("/course")
    expect(learner.page.get_by_role("link", name="Go!")).to_contain_text("Add them up")


def test_a_wrong_answer_is_mended_and_a_reload_loses_no_step(arrive):
    learner = arrive("/course/spares?quick")
    learner.button("Help me").wait_for()
    learner.page.keyboard.type("+".join(map(str, learner.values())))
    learner.page.keyboard.press("Enter")
    learner.sees("Undo and try again")
    assert_fits(learner.page)
    learner.click("↶")
    first, *rest = learner.solutions()[0].steps
    learner.tap_steps([first])
    learner.page.reload()
    learner.sees(str(first))
    held = hold_back(learner.page, "course/check")
    learner.tap_steps(rest)
    learner.sees("Every card is used.")
    held[0].continue_()
    learner.sees("24! You")


def test_a_medal_survives_a_reload_and_the_next_unit_is_the_same_players(arrive):
    learner = arrive("/course", by="keyboard", touch=False)
    page = learner.page
    for name in ("Bo", "Ann"):
        add_player(learner, name)
    page.goto("/course/sums?quick")
    for _ in range(2):
        solve_one(learner)
        learner.click("Next")
    solve_one(learner)
    learner.button("Finish").wait_for()
    page.reload()
    learner.sees("Here is your medal")
    learner.assert_table_is_sound()

    switch_in_another_tab(learner, "Bo")
    page.get_by_role("link", name="Next: Spare cards").click()
    learner.sees("I know this")
    is_playing(learner, "Ann")
    page.goto("/course/sums?again")
    learner.sees("Try two hands")
    switch_to(learner, "Bo")
    learner.sees("I know this")
