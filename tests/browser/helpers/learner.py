"""A person at the table for one."""

from playwright.sync_api import expect

from tests.browser.helpers.pages import resize
from tests.browser.helpers.player import Player
from tests.browser.helpers.standard import assert_accessible, assert_fits

TIGHT_SIZES = [(320, 568), (568, 320), (1366, 650)]


class Learner(Player):
    @classmethod
    def arrive(cls, open_page, server, path, by="keyboard", **options):
        return cls(open_page(path, **options), server, by)

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text)

    def sees_a_hint(self):
        expect(self.page.locator(".note b")).to_be_visible()

    def click(self, name):
        self.button(name).click()

    def cards(self):
        self.button("Skip").wait_for()
        return [int(value) for value in self.values()]

    def solve(self):
        cards = self.cards()
        self.answer(self.solutions()[0])
        return cards

    def solve_and_go_on(self):
        cards = self.solve()
        self.click("(Next hand|Finish|See how)")
        return cards

    def assert_table_is_sound(self):
        for width, height in TIGHT_SIZES:
            resize(self.page, width, height)
            assert_fits(self.page)
        assert_accessible(self.page)

    def assert_page_is_sound(self):
        # A page scrolls, so only the narrowest size can be too tight for it.
        resize(self.page, *TIGHT_SIZES[0])
        assert_accessible(self.page)
