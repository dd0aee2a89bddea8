"""Playing with two switches, next and choose, and nothing else."""

import random
from statistics import median

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.finger import hurrying
from tests.browser.helpers.learner import Learner
from tests.browser.helpers.pages import next_frame
from twentyfour import hands

FOCUS = """() => {
    const place = [...document.querySelectorAll(".place")].indexOf(document.activeElement);
    return place < 0 ? document.activeElement.textContent : place;
}"""


class SwitchUser(Learner):
    presses = 0
    choose_key = "Enter"

    def reach(self, *wanted):
        """Next until the focus is on one of these places or labels, and then choose."""
        for _ in range(30):
            focus = self.page.evaluate(FOCUS)
            self.presses += 1
            if focus in wanted or str(focus).startswith(tuple(w for w in wanted if w == str(w))):
                self.page.keyboard.press(self.choose_key)
                return focus
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Next never reaches {wanted}")

    def places_of(self, value, but=None):
        return [at for at, each in enumerate(self.values()) if each == value and at != but]

    def answer(self, solution):
        """As it is written, with no step turned round to save presses."""
        chosen = None
        for step in solution.steps:
            if chosen not in self.places_of(step.left):
                chosen = self.reach(*self.places_of(step.left))
            self.reach(step.operator)
            chosen = self.reach(*self.places_of(step.right, but=chosen))


def test_an_answer_takes_a_median_of_under_25_presses(open_page, server):
    sample = random.Random(24).sample(hands(), 20)
    listed = ",".join("-".join(map(str, hand)) for hand in sample)
    user = SwitchUser.arrive(open_page, server, f"/practice?hands={listed}")
    counts = []
    for _ in sample:
        user.cards()
        user.presses = 1  # In a game, the slap.
        user.answer(user.solutions()[0])
        counts.append(user.presses)
        user.button("(Next hand|Finish|See how)").wait_for()
        user.page.keyboard.press("Enter")
    print(f"Median {median(counts)} of {sorted(counts)}")
    assert median(counts) < 25


@pytest.mark.parametrize(("touch", "key"), [(False, "Enter"), (True, "Space")])
def test_a_swap_a_slip_and_a_round_at_the_table(open_page, server, touch, key):
    user = SwitchUser(open_page(touch=touch), server, "mouse")
    user.start("computer", "None")
    user.choose_key = key
    user.reach("Stuck")
    next_frame(user.page)
    assert user.page.evaluate(FOCUS) == 0
    user.reach(1)
    expect(user.button("Slap")).to_be_focused()
    user.advance_until("result")
    user.next_cards()
    solution = user.find_solvable()
    user.reach("Slap")
    user.await_phase("answering")

    for slip in (0, "+", 1, "↶"):
        user.reach(slip)
    user.page.keyboard.press("Tab")
    assert user.page.evaluate(FOCUS) == 0
    user.answer(solution)
    user.await_phase("result")
    user.sees("You made 24")
    expect(user.button("Next cards")).to_be_focused()


def test_a_bounced_switch_chooses_once_and_the_rest_of_the_page_is_in_reach(open_page, server):
    user = SwitchUser.arrive(open_page, server, "/practice?hands=1-2-3-4")
    user.cards()
    user.reach(0)
    with hurrying():
        user.page.keyboard.press("Enter")
    expect(user.page.locator(".signs [aria-pressed=true]")).to_have_count(0)
    user.reach("Hint")
    user.sees_a_hint()
    user.page.keyboard.press("Tab")
    assert user.page.evaluate(FOCUS) == "+"
    user.reach("←")
    user.button("Classic game").wait_for()
