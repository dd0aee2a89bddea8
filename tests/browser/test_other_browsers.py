"""Short games in Firefox and WebKitGTK, and what a browser that is too old is told."""

import json
import shutil
import socket
import time
from contextlib import ExitStack
from urllib.request import Request, urlopen

import pytest
from marionette_driver.marionette import Marionette
from playwright.sync_api import expect
from pyvirtualdisplay import Display
from selenium import webdriver

from tests.browser.conftest import give_up
from tests.browser.helpers.finger import MOMENT_MS
from tests.browser.helpers.player import SIGN_NAMES
from tests.browser.helpers.server import Server
from twentyfour import solve

WIDTH, HEIGHT = 1024, 768
# A verdict ignores presses at first.
VERDICT_S = 1


def installed(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        give_up(f"This test needs {names[0]}, which is not installed.")
    return path


class Firefox:
    """Through Mozilla's Marionette, which needs no geckodriver: Debian has none."""

    def __init__(self, folder, closing):
        path = installed("firefox-esr", "firefox")
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        log = str(folder / "firefox.log")
        driver = Marionette(
            bin=path, port=port, headless=True, workspace=str(folder), gecko_log=log
        )
        closing.callback(driver.cleanup)
        driver.start_session()
        driver.set_window_rect(width=WIDTH, height=HEIGHT)
        self.open = driver.navigate
        self.read = lambda expression: driver.execute_script(f"return {expression}", sandbox=None)
        self.click = lambda selector: driver.find_element("css selector", selector).click()
        self.photograph = lambda path: path.write_bytes(driver.screenshot(format="binary"))


class WebKit:
    """Through Selenium, since Playwright drives only a WebKit of its own."""

    def __init__(self, folder, closing):
        service = webdriver.WebKitGTKService(installed("WebKitWebDriver"))
        installed("Xvfb")
        closing.enter_context(Display(size=(WIDTH, HEIGHT)))
        driver = closing.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))
        self.open, self.photograph = driver.get, driver.save_screenshot
        self.read = lambda expression: driver.execute_script(f"return {expression}")
        self.click = lambda selector: driver.find_element("css selector", selector).click()


@pytest.fixture(params=[Firefox, WebKit])
def window(request, server, tmp_path):
    with ExitStack() as closing:
        opened = request.param(tmp_path, closing)
        yield opened
        opened.photograph(tmp_path / "last.png")


def await_true(window, expression):
    deadline = time.monotonic() + 60
    while not window.read(f"Boolean({expression})"):
        assert time.monotonic() < deadline, (
            f"Never {expression}: {window.read('document.body.innerText')}"
        )
        time.sleep(0.05)


def await_element(window, selector):
    await_true(window, f"document.querySelector({json.dumps(selector)})")


def await_still_table(window):
    """While a slap shakes the table, the cards' offsets are measured from it and not the page."""
    shakes = "(each) => each.effect.target.querySelector('.place')"
    await_true(window, f"!document.getAnimations().some({shakes})")


def press(window, selector):
    await_element(window, selector)
    # These browsers keep real time, and the page takes quicker presses for double taps.
    time.sleep(MOMENT_MS / 1000)
    window.click(selector)


def of_each(window, selector, expression):
    every = f"[...document.querySelectorAll({json.dumps(selector)})]"
    return window.read(f"{every}.map((each) => {expression})")


def values(window):
    labels = of_each(window, ".place", "each.getAttribute('aria-label')")
    return [label.split()[0].replace("−", "-") for label in labels]


def place(at):
    return f".place:nth-child({at + 1})"


def sit_down(window, server):
    options = {"opponent": "same-screen", "cards_each": 4, "gentle": "easy"}
    headers = {"Content-Type": "application/json"}
    with urlopen(
        Request(f"{server.url}/api/v1/matches", json.dumps(options).encode(), headers)
    ) as reply:
        ticket = json.load(reply)
    window.open(server.url)
    await_element(window, "h1")
    window.read(
        f"history.pushState({json.dumps({'token': ticket['token']})}, '', '/game/{ticket['id']}')"
    )
    window.read("dispatchEvent(new Event('popstate'))")


def win_round(window, server):
    # The static site keeps real time.
    if isinstance(server, Server):
        await_element(window, ".count")
        server.advance(1200)
    await_element(window, "[data-phase=thinking]")
    measure_cards = "each.offsetLeft + ' ' + each.offsetTop + ' ' + each.offsetWidth"
    dealt = of_each(window, ".place", measure_cards)
    assert min(of_each(window, ".place", "each.offsetWidth")) > 100

    solution = solve(map(int, values(window)))[0]
    press(window, '.side[data-seat="0"] .main')
    await_element(window, "[data-phase=answering]")
    await_still_table(window)
    assert of_each(window, ".place", measure_cards) == dealt
    for step in solution.steps:
        lying = values(window)
        first = lying.index(str(step.left))
        lying[first] = None
        press(window, place(first))
        press(window, f'.signs [aria-label^="{SIGN_NAMES[step.operator]}"]')
        press(window, place(lying.index(str(step.right))))
        await_element(window, f"{place(first)} .empty, [data-phase=over], [data-phase=result]")


def play_to_the_end(window, server):
    win_round(window, server)
    await_element(window, "[data-phase=result]")
    time.sleep(VERDICT_S)
    press(window, '.side[data-seat="0"] .main')
    win_round(window, server)
    await_element(window, "[data-phase=over]")
    assert of_each(window, ".side[data-seat='0'] .pile", "each.textContent") == ["0"]


def test_a_short_game_is_played_to_its_end(window, server):
    sit_down(window, server)
    play_to_the_end(window, server)


@pytest.mark.parametrize("server", ["site as built"], indirect=True)
def test_a_short_game_on_the_static_site_is_played_and_kept(window, server):
    window.open(server.link("/new/same-screen?cards_each=4&gentle=easy&pace=relaxed"))
    press(window, ".send .primary")
    play_to_the_end(window, server)
    window.open(f"{server.url}?again#/games")
    await_element(window, ".past-games a")


def test_a_browser_that_is_too_old_is_told_so(open_page):
    page = open_page()
    message = page.get_by_text("This browser is too old")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(message).to_be_hidden()

    def with_a_feature_unknown(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=reply.text().replace("plus-lighter", "unheard-of"))

    page.route("**/base.css", with_a_feature_unknown)
    page.reload()
    expect(message).to_be_visible()
    expect(page.locator("main")).to_be_hidden()
