"""A person at the page, who goes only by what it shows."""

import re
from contextlib import nullcontext
from fractions import Fraction

from playwright.sync_api import expect

from tests import pseudo_language
from tests.browser.helpers.finger import hurrying, take_a_moment
from tests.browser.helpers.pages import catch_up, next_frame
from twentyfour import solve

SIGN_NAMES = {"+": "Plus", "−": "Minus", "×": "Times", "÷": "Divided by"}
# From home to each setup: a button, and then a link.
WAYS = {
    "computer": ("Change", "Options"),
    "same-screen": ("Play with someone", "Two on this screen"),
    "friend": ("Play with someone", "Invite a friend"),
}


class Player:
    """`by` is "touch", "mouse" or "keyboard"."""

    def __init__(self, page, server, by="mouse"):
        self.page, self.server, self.by = page, server, by
        self.table = page.locator(".table")

    def press(self, target):
        if self.by == "touch":
            target.tap()
        elif self.by == "mouse":
            target.click()
        else:
            self.tab_to(target)
            self.page.keyboard.press("Enter")

    def tab_to(self, target):
        target.wait_for()
        for _ in range(30):
            if target.evaluate("(each) => each === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def button(self, name, seat=None):
        within = self.page if seat is None else self.side(seat)
        return within.get_by_role("button", name=re.compile(f"^{name}"))

    def side(self, seat):
        return self.page.locator(f'.side[data-seat="{seat}"]')

    def open_setup(self, opponent):
        button, link = WAYS[opponent]
        self.press(self.button(button))
        self.press(self.page.get_by_role("link", name=link))

    def start(self, opponent, *radios, **more):
        """From home to the first cards, or to the invite. `more` are fields by name.

        But for what is asked, it is the classic game at the standard pace.
        """
        self.open_setup(opponent)
        self.page.get_by_role("radio", name="No limit").check()
        if not self.page.locator("details[open]").count():
            self.page.get_by_text("More options").click()
        self.page.get_by_role("radio", name="Standard").check()
        if opponent == "computer":
            self.page.locator('[name="gentle"]').select_option("")
        for radio in radios:
            self.page.get_by_role("radio", name=radio).check()
        for name, value in more.items():
            field = self.page.locator(f'[name="{name}"]')
            if value is True:
                field.check()
            elif name in ("name", "other"):
                field.fill(value)
            else:
                field.select_option(value)
        self.press(self.button("Get the invite" if opponent == "friend" else "Deal"))
        if opponent != "friend":
            self.await_cards()
        return self

    def take_the_tutorial(self):
        for name in ("Turn them over", "Slap!"):
            self.press(self.button(name))
        self.tap_steps(solve([10, 1, 8, 7])[0].steps)
        self.button("What else").wait_for()
        self.take_a_moment()
        self.press(self.button("What else"))

    @property
    def phase(self):
        """Once all that was pressed so far has had its effect."""
        catch_up(self.page)
        return self.table.get_attribute("data-phase")

    def take_a_moment(self):
        take_a_moment(self.page)

    def await_phase(self, phase):
        expect(self.table).to_have_attribute("data-phase", re.compile(phase))

    def see_who_won(self):
        """If the round just played has decided the game, go on from its verdict."""
        catch_up(self.page)
        if self.button("See who won").count():
            self.take_a_moment()
            self.button("See who won").first.click()
            self.await_phase("over")

    def sit_through_countdown(self):
        self.page.locator(".count").first.wait_for()
        self.server.advance(1200)
        self.await_phase("thinking")
        next_frame(self.page)

    def await_cards(self):
        self.sit_through_countdown()
        self.take_a_moment()

    def faces(self):
        next_frame(self.page)
        labels = self.page.locator(".place").evaluate_all("(all) => all.map((p) => p.ariaLabel)")
        return [pseudo_language.as_english(label).split(":")[0] for label in labels]

    def values(self):
        words = [face.split()[0].replace("−", "-") for face in self.faces()]
        return [None if word == "Empty" else Fraction(word) for word in words]

    def solutions(self):
        return solve(map(int, self.values()))

    def held(self):
        next_frame(self.page)
        return [int(self.side(seat).locator(".pile").text_content()) for seat in (0, 1)]

    def is_shared(self):
        return self.table.get_attribute("data-seating") != "alone"

    def slap(self, seat=0):
        if self.by == "keyboard":
            self.page.keyboard.press("wp"[seat] if self.is_shared() else "Space")
        else:
            self.press(self.button("Slap", seat))

    def tap_steps(self, steps):
        places = self.page.locator(".place")
        for step in steps:
            values = self.values()
            first = values.index(step.left)
            values[first] = None
            self.press(places.nth(first))
            # Two quick presses of Enter would be taken for a bounce.
            with nullcontext() if self.by == "keyboard" else hurrying():
                self.press(self.button(SIGN_NAMES[step.operator]))
                self.press(places.nth(values.index(step.right)))

    def answer(self, solution):
        if self.by == "keyboard":
            self.page.keyboard.type(str(solution).translate(str.maketrans("−×÷", "-*/")))
            self.page.keyboard.press("Enter")
        else:
            self.tap_steps(solution.steps)

    def say_stuck(self, seat):
        if self.by == "keyboard":
            self.page.keyboard.press("sl"[seat] if self.is_shared() else "s")
            self.page.keyboard.press(str(seat * 2 + 1))
        else:
            self.press(self.button("Stuck", seat))
            self.press(self.page.locator(".place").nth(seat * 2))

    def swap(self):
        """Be stuck, with the other seat on this screen or with the computer."""
        self.say_stuck(0)
        expect(self.side(0)).to_contain_text("stuck")
        if self.is_shared():
            self.say_stuck(1)
        else:
            self.advance_until("result")
        self.await_phase("result")

    def advance_until(self, phase, most_ms=120_000):
        for _ in range(most_ms // 500):
            if re.search(phase, self.phase or ""):
                return
            self.server.advance(500)
        self.await_phase(phase)

    def next_cards(self):
        self.take_a_moment()
        if self.by == "keyboard":
            self.page.keyboard.press("w" if self.is_shared() else "Space")
        else:
            self.press(self.button("Next cards").first)
        self.await_cards()

    def find_solvable(self):
        while not self.solutions():
            self.swap()
            self.next_cards()
        return self.solutions()[0]

    def win_round(self, seat=0):
        solution = self.find_solvable()
        self.slap(seat)
        self.await_phase("answering")
        self.answer(solution)
        self.await_phase("result|over")
        self.see_who_won()
