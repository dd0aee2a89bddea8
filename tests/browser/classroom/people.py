"""A teacher and her pupils, who go only by what their pages show."""

from playwright.sync_api import expect

from tests.browser.helpers.pages import catch_up
from tests.browser.helpers.player import Player
from tests.pseudo_language import as_english
from twentyfour.host.school.live_lesson import TICK_MS


class Teacher(Player):
    def click(self, *names):
        """These buttons, in the topmost dialog if one is open."""
        # Looked for afresh at each try, since a dialog may be about to open or close.
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        for name in names:
            within.get_by_role("button", name=name).first.click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text)

    def make_class(self, name, roster=""):
        self.page.get_by_label("Class name").fill(name)
        self.page.get_by_label("Paste your list").fill(roster)
        self.click("Next")
        if roster:
            self.click("Make the class")
        self.sees("Ready when you are")
        return self

    def open_lesson(self):
        """Gives its code."""
        self.click("Open a lesson")
        return self.page.locator(".desk-code").text_content()

    def projector_link(self):
        return self.page.get_by_role("link", name="Open the projector").get_attribute("href")

    def row(self, name):
        return self.page.get_by_role("row").filter(has=self.page.get_by_role("button", name=name))

    def tile(self, name):
        return self.page.locator(".desk-tile").filter(has=self.page.locator("bdi", has_text=name))

    def open_pupil(self, name):
        buttons = self.page.locator(".pupil-name, .pupil-list button, .desk-tile")
        buttons.filter(has=self.page.locator("bdi", has_text=name)).click()
        self.page.get_by_role("dialog", name=name).wait_for()

    def close_dialog(self):
        self.click("Close")


class Pupil(Player):
    def __init__(self, page, server):
        super().__init__(page, server, "keyboard")

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text)

    def tap(self, name):
        self.page.get_by_role("button", name=name).first.click()
        return self

    def enter_code(self, code):
        self.page.get_by_label("Code").fill(code)
        return self.tap("Go")

    def type_name(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.tap("Ask to join").sees("Your teacher will let you in")

    def write(self, text):
        self.page.get_by_label("Type your answer").fill(text)
        self.page.keyboard.press("Enter")

    def partner(self):
        return as_english(self.page.locator(".side.far .who b").text_content())

    def wait_for_cards(self, most_ms=30_000):
        # The server's time must not run out while the page is still signing in.
        self.page.wait_for_function("() => isLinked()", polling=50)
        for _ in range(most_ms // TICK_MS):
            catch_up(self.page)
            if self.page.locator('.table[data-phase="thinking"]').count():
                return
            self.server.advance(TICK_MS)
        self.await_phase("thinking")

    def play_round(self, right=True):
        """Gives the cards."""
        self.wait_for_cards()
        self.take_a_moment()
        while "Wait" in self.page.locator(".near .main").text_content():
            self.server.advance(1000)
            self.page.clock.fast_forward(1000)
            catch_up(self.page)
        cards, solution = [int(value) for value in self.values()], self.solutions()[0]
        self.slap()
        self.advance_until("answering")
        if right:
            self.answer(solution)
        else:
            self.write("-".join(map(str, cards)))
            # At the relaxed pace it is judged only once it has been left standing.
            self.advance_until("result")
        self.await_phase("result")
        return cards
