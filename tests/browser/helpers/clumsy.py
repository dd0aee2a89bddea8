"""A person with real fingers, who holds touches, taps twice, and is slow to notice a change."""

from contextlib import contextmanager

from tests.browser.helpers.finger import hurrying
from tests.browser.helpers.learner import Learner
from tests.browser.helpers.pages import catch_up

PHONE = (390, 844)
HELD_MS = 110
DOUBLE_MS = 135
# Timers and frames go on, but the time that the page reads moves only when it is told to.
_STOP_TIME = """() => {
  const now = performance.now;
  window.stoppedAt = performance.now();
  performance.now = () => stoppedAt;
  window.startTime = () => { performance.now = now; window.stoppedAt = undefined; };
}"""
# The test's clock hides the browser's own record of the load.
_SAY_HOW_IT_LOADED = """performance.getEntriesByType = (type) =>
  __pwClock.builtins.performance.getEntriesByType(type)"""


class Clumsy(Learner):
    def __init__(self, page, server, by="touch"):
        super().__init__(page, server, by)
        self._devtools = page.context.new_cdp_session(page)

    @classmethod
    def on_a_phone(cls, open_page, server, path="/"):
        return cls(open_page(path, size=PHONE, touch=True), server)

    def press(self, target):
        if self.by == "touch":
            self.take_a_moment()
            self.touch(self.aim(target))
        else:
            super().press(target)

    def aim(self, target):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, point, meanwhile=None):
        self._finger("touchStart", point)
        self.spend(HELD_MS)
        if meanwhile:
            meanwhile()
        self._finger("touchEnd")

    def double_tap(self, target, between=None, gap_ms=DOUBLE_MS):
        """`between` waits for what the first tap brings, so that the second is sure to meet it."""
        self.take_a_moment()
        point = self.aim(target)
        self.in_quick_succession(lambda: self.touch(point), between, gap_ms - HELD_MS)

    def double_key(self, key, between=None):
        self.take_a_moment()
        self.in_quick_succession(lambda: self.page.keyboard.press(key), between, DOUBLE_MS)

    def in_quick_succession(self, press, between, gap_ms):
        with self.exact_time():
            press()
            (between or self.settle)()
            self.spend(gap_ms)
            press()
        self.settle()

    @contextmanager
    def exact_time(self):
        """Within this only `spend` passes time, so a busy machine stretches no gap."""
        self.page.evaluate(_STOP_TIME)
        with hurrying():
            yield
        self.page.evaluate("startTime()")

    def stop_time_in_new_pages(self, ms):
        """At this long after each began to load. The test's clock alone runs on through a load."""
        self.page.add_init_script(f"({_STOP_TIME})(); stoppedAt = {ms}")
        self.page.add_init_script(_SAY_HOW_IT_LOADED)

    def spend(self, ms):
        self.page.evaluate("(ms) => { if (window.stoppedAt) stoppedAt += ms }", ms)
        self.page.clock.fast_forward(ms)

    def settle(self):
        catch_up(self.page)

    def _finger(self, kind, *points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
