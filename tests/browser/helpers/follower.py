"""A child in the course who knows nothing, in any language: they do what the screen points at."""

from contextlib import contextmanager, nullcontext

from playwright.sync_api import expect

from tests.browser.helpers.finger import take_a_moment

_HELP_ME = ".solo-tools button:visible"
# Of those that show, the first is pressed.
_TO_PRESS = [
    ".solo-controls button.primary",
    ".unit-pick:not([data-found])",
    ".next-tap",
    _HELP_ME,
]


@contextmanager
def waiting_for_help(page):
    """Around a press of Help me. A pupil's help shows only once the server has counted it."""
    bubble = page.locator(".unit-bubble")
    says = bubble.locator("strong").text_content()
    new_words = bubble.filter(has_not=page.get_by_text(says, exact=True))
    yield
    expect(new_words.or_(page.locator(".next-tap")).first).to_be_visible()


def follow_one_press(page):
    """False once there is nothing left but the medal."""
    page.locator(", ".join([*_TO_PRESS, ".unit-medals"])).first.wait_for()
    for selector in _TO_PRESS:
        if page.locator(selector).count():
            take_a_moment(page)
            with waiting_for_help(page) if selector == _HELP_ME else nullcontext():
                page.locator(selector).first.tap()
            return True
    return not page.locator(".unit-medals").count()


def follow_to_the_medal(page, look=lambda: None):
    """`look` is called after each press."""
    for _ in range(200):
        if not follow_one_press(page):
            return
        look()
    raise AssertionError("The unit never ends")
