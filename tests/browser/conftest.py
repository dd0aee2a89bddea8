"""Real Chromium. Without one these tests are skipped, except in CI, where that is a failure."""

import os
import shutil
import time
from contextlib import closing

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.helpers.finger import slow_presses
from tests.browser.helpers.pages import LAN_NAME, LAPTOP, NOON, WATCH_SOCKET, WATCH_WORKER
from tests.browser.helpers.requests import finish_requests_before_jumps
from tests.browser.helpers.server import Server
from tests.browser.helpers.site import SERVER, StaticHost
from tools.site.build import build
from tools.site.engine import PYODIDE

expect.set_options(timeout=15_000)


def give_up(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def launch(playwright):
    # The headless shell comes first, since it costs far less to start and to open a page in.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    found = map(shutil.which, names)
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or next(filter(None, found), None),
        args=["--disable-quic", "--disable-gpu", f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"],
    )


# Not for the whole session: while it lives, Playwright holds this thread's event loop.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except Error:
            give_up("No Chromium for the browser tests: install it, or set CHROMIUM to its path.")
        yield chromium
        chromium.close()


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_transports"):
        metafunc.parametrize("server", ["server", "site"], indirect=True)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, worker_id):
    """Built once a run. The first of pytest's processes to need it builds it, and others wait."""
    if not (shutil.which("node") and PYODIDE.exists()):
        give_up("The static site is not tested: install Node.js, and run `npm ci`.")
    own = tmp_path_factory.getbasetemp()
    shared = (own if worker_id == "master" else own.parent) / "built"
    try:
        shared.mkdir()
    except FileExistsError:
        while not (shared / "done").exists():
            time.sleep(0.2)
    else:
        try:
            build(shared / "site", SERVER)
        finally:
            (shared / "done").touch()
    assert (shared / "site/index.html").exists(), "The site could not be built."
    return shared / "site"


@pytest.fixture
def server(request, tmp_path, monkeypatch):
    """Or, by a parameter, the static site: "site" under the test's clock, or "site as built"."""
    kind = getattr(request, "param", "server")
    if kind == "server":
        running = Server(tmp_path)
    else:
        running = StaticHost(request.getfixturevalue("built_site"), manual_clock=kind == "site")
        running.take_visits(monkeypatch)
    with closing(running):
        yield running


@pytest.fixture
def open_page(browser, server, monkeypatch):
    """Opens a path in a new browser. A script error or an outside request fails the test.

    The browser's clock starts at `at`, and `page.clock` moves it on.
    """
    contexts, faults = [], []
    slow_presses(monkeypatch, lambda: [page for each in contexts for page in each.pages])

    def note_request(request):
        if not any(f":{port}/" in request.url for port in server.ports):
            faults.append(f"outside request: {request.url}")

    def note_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_it(path="/", size=LAPTOP, touch=False, script=None, at=NOON, **options):
        context = browser.new_context(
            **{"base_url": server.url, "timezone_id": "UTC", "reduced_motion": "reduce", **options},
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
        )
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("request", note_request)
        context.on("console", note_console)
        context.clock.install(time=at)
        finish_requests_before_jumps(context)
        context.add_init_script(WATCH_SOCKET)
        if script:
            context.add_init_script(script)
        if isinstance(server, StaticHost):
            context.add_init_script(WATCH_WORKER)
            context.on("page", lambda page: server.pages.append(page))
        page = context.new_page()
        page.goto(path)
        return page

    yield open_it
    for context in contexts:
        context.close()
    assert faults == []
