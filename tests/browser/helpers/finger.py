"""Every scripted press comes at a person's pace, so that it meets the page's press guard."""

from contextlib import contextmanager
from functools import wraps

from playwright.sync_api import Keyboard, Locator

# Long enough to see that the screen has changed. The page takes anything quicker for a stray press.
MOMENT_MS = 650

_hurrying = False


@contextmanager
def hurrying():
    """Within this, presses come as quickly as the script makes them."""
    global _hurrying
    before, _hurrying = _hurrying, True
    try:
        yield
    finally:
        _hurrying = before


def take_a_moment(page):
    page.clock.fast_forward(MOMENT_MS)


def slow_presses(monkeypatch, pages):
    """`pages` gives the pages that are open, since a keyboard does not know its own."""

    def after_a_look(press):
        @wraps(press)
        def slowly(target, *arguments, **options):
            if not _hurrying:
                target.wait_for(state="attached")
                take_a_moment(target.page)
            return press(target, *arguments, **options)

        return slowly

    for name in ("click", "tap", "dblclick", "check", "uncheck", "press"):
        monkeypatch.setattr(Locator, name, after_a_look(getattr(Locator, name)))

    press_key = Keyboard.press

    def press_key_slowly(keyboard, key, **options):
        if key in ("Enter", "Space") and not _hurrying:
            take_a_moment(next(page for page in pages() if page.keyboard is keyboard))
        press_key(keyboard, key, **options)

    monkeypatch.setattr(Keyboard, "press", press_key_slowly)
