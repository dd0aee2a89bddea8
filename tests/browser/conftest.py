"""Real Chromium. Without one these tests are skipped, except in CI, where that is a failure."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.server import Server

LAPTOP = (1366, 650)
# A name that is not localhost, so the page runs as it does on a home network: not "secure".
LAN_NAME = "tablet.test"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); } })"""

expect.set_options(timeout=15_000)


def launch(playwright):
    found = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or next(filter(None, found), None),
        args=["--disable-quic", f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"],
    )


# Not for the whole session: while it lives, Playwright holds this thread's event loop.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except Error:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("No Chromium for the browser tests: install it, or set CHROMIUM to its path.")
        yield chromium
        chromium.close()


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path)
    yield running
    running.close()


@pytest.fixture
def open_page(browser, server):
    """Opens a path in a new browser. A script error or an outside request fails the test."""
    contexts, faults = [], []

    def note_request(request):
        if f":{server.port}/" not in request.url:
            faults.append(f"outside request: {request.url}")

    def note_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_it(path="/", size=LAPTOP, touch=False, script=None, **options):
        context = browser.new_context(
            **{"base_url": server.url, **options},
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
        )
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("request", note_request)
        context.on("console", note_console)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_it
    for context in contexts:
        context.close()
    assert faults == []
