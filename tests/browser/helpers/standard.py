"""What every screen must meet."""

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

from tests.browser.helpers.pages import next_frame, resize

SIZES = [(320, 568), (390, 844), (568, 320), (820, 1180), (1280, 720), (1366, 650)]

_SMALL_TARGETS = """() => [...document.querySelectorAll(
  "a, button, input, select, summary, textarea")]
  .filter((each) => each.checkVisibility())
  .map((each) => [each.outerHTML.slice(0, 90), each.getBoundingClientRect()])
  .filter(([, box]) => box.width < 43.5 || box.height < 43.5)
  .map(([html, box]) => `${box.width} x ${box.height} ${html}`)"""

_OUT_OF_SIGHT = """() => [...document.querySelectorAll("main :is(button, .card, .paper, h2, p)")]
  .filter((each) => each.checkVisibility() && !each.closest(".lines"))
  .filter((each) => {
    const box = each.getBoundingClientRect();
    return box.left < -1 || box.top < -1 || box.right > innerWidth + 1
      || box.bottom > innerHeight + 1;
  }).map((each) => each.outerHTML.slice(0, 90))"""

_COVERED_CARDS = """() => [...document.querySelectorAll(".place")]
  .filter((place) => place.checkVisibility())
  .filter((place) => {
    const { x, y, width, height } = place.getBoundingClientRect();
    return [0.06, 0.5, 0.94].some((across) => [0.06, 0.5, 0.94].some((down) =>
      !place.contains(document.elementFromPoint(x + width * across, y + height * down))));
  }).map((place) => place.ariaLabel)"""


def wait_until_still(page):
    next_frame(page)
    # A clock's bar never stands still.
    page.wait_for_function(
        """() => document.getAnimations()
          .every((each) => each.playState !== "running" || each.effect.target.closest(".timer"))"""
    )


def assert_accessible(page):
    """No axe-core violation, no small touch target and no sideways scrolling."""
    wait_until_still(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    # Only the violations come back: the passes are far more, and slow to describe and to carry.
    found = page.evaluate("async () => (await axe.run({ resultTypes: ['violations'] })).violations")
    results = AxeResults({"violations": found})
    assert results.violations_count == 0, results.generate_report()
    small = page.evaluate(_SMALL_TARGETS)
    assert not small, small
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def assert_accessible_on_phone_and_laptop(page):
    """For a screen that scrolls."""
    for size in [(320, 568), (1366, 650)]:
        resize(page, *size)
        assert_accessible(page)


def assert_fits(page):
    """For a table: all of it shows with no scrolling, and nothing covers a card."""
    wait_until_still(page)
    assert page.evaluate(_OUT_OF_SIGHT) == []
    assert page.evaluate(_COVERED_CARDS) == []
    small = page.evaluate(_SMALL_TARGETS)
    assert not small, small
    assert page.evaluate("document.documentElement.scrollHeight") <= page.viewport_size["height"]
