"""The standard, for a screen that scrolls."""

from tests.browser.standard import assert_accessible


def assert_accessible_on_phone_and_laptop(page):
    for width, height in [(320, 568), (1366, 650)]:
        page.set_viewport_size({"width": width, "height": height})
        assert_accessible(page)
