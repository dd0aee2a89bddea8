"""A child in the course who knows nothing, in any language: they do what the screen points at."""

from tests.browser.helpers.finger import take_a_moment

# Of those that show, the first is pressed.
_TO_PRESS = [
    ".solo-controls button.primary",
    ".unit-pick:not([data-found])",
    ".next-tap",
    ".solo-tools button:visible",
]


def follow_one_press(page):
    """False once there is nothing left but the medal."""
    page.locator(", ".join([*_TO_PRESS, ".unit-medals"])).first.wait_for()
    for selector in _TO_PRESS:
        if page.locator(selector).count():
            take_a_moment(page)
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
