"""Whoever plays alone goes on after a reload from where they were."""

from playwright.sync_api import expect

from tests.browser.helpers.learner import Learner


def take_a_step(learner):
    steps = learner.solutions()[0].steps
    learner.tap_steps(steps[:1])
    return steps


def reload_and_finish(learner, steps):
    learner.page.reload()
    expect(learner.page.locator(".lines p")).to_have_text([str(steps[0])])
    learner.tap_steps(steps[1:])


def test_a_list_keeps_its_place_its_misses_and_its_working(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice?hands=3-3-8-8,1-1-3-8,1-2-3-4")
    learner.click("Skip")
    learner.sees("Hand 2 of 3")
    reload_and_finish(learner, take_a_step(learner))
    learner.sees("You made 24!")
    learner.page.reload()
    learner.sees("Hand 3 of 3")
    learner.solve_and_go_on()
    learner.page.reload()
    learner.click("Try those again")
    assert learner.cards() == [3, 3, 8, 8]
    learner.page.goto("/practice?hands=1-1-4-6")
    assert learner.cards() == [1, 1, 4, 6]


def test_practice_keeps_its_hand_and_does_not_forget_a_hint(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice")
    learner.click("Hint")
    learner.sees_a_hint()
    reload_and_finish(learner, take_a_step(learner))
    learner.sees("You got there!")


def test_a_sprint_keeps_its_score_and_its_time(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice?sprint")
    learner.click("Go!")
    learner.solve()
    learner.sees("1 solved")
    cards = learner.cards()
    learner.page.clock.fast_forward(65_000)
    learner.page.reload()
    learner.sees("Your sprint has 0:")
    learner.click("Carry on")
    assert learner.solve() == cards
    learner.sees("2 solved")
    learner.page.clock.fast_forward(60_000)
    learner.sees("2 hands in two minutes")
    learner.page.reload()
    learner.button("Go!").wait_for()


def test_the_solver_keeps_its_cards_and_working(open_page, server):
    learner = Learner.arrive(open_page, server, "/solver")
    learner.page.get_by_label("Or type them").fill("3-3-8-8")
    learner.click("Check an answer")
    reload_and_finish(learner, take_a_step(learner))
    expect(learner.page.get_by_role("heading", name="Right")).to_be_visible()
