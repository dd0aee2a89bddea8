"""A person at the table for one."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.standard import assert_accessible, assert_fits

TIGHT_SIZES = [(320, 568), (568, 320), (1366, 650)]
NOON = datetime(2027, 1, 15, 12, tzinfo=UTC)


class Learner(Player):
    @classmethod
    def arrive(cls, open_page, server, path, by="keyboard", at=NOON, **options):
        """In a new browser, whose clock starts at `at` and can be moved on."""
        page = open_page("/healthz", **{"timezone_id": "UTC", **options})
        page.clock.install(time=at)
        page.goto(path)
        return cls(page, server, by)

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text)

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
            self.page.set_viewport_size({"width": width, "height": height})
            assert_fits(self.page)
        assert_accessible(self.page)

    def assert_page_is_sound(self):
        # A page scrolls, so only the narrowest size can be too tight for it.
        width, height = TIGHT_SIZES[0]
        self.page.set_viewport_size({"width": width, "height": height})
        assert_accessible(self.page)
