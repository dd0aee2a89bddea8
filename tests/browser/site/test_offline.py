"""With no network, and from one version to the next."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.player import Player
from tests.browser.helpers.site import SERVER, await_engine
from tools.site.build import publish

pytestmark = pytest.mark.parametrize("server", ["site as built"], indirect=True)

# The state in which a newer version's download ends.
LOOK_FOR_NEWER = """async () => {
  const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
  const newer = installing ?? waiting;
  while (newer.state === "installing") await new Promise((on) => (newer.onstatechange = on));
  return newer.state;
}"""


class InRealTime(Player):
    def sit_through_countdown(self):
        self.await_phase("thinking")


def visit_once(open_page):
    page = open_page()
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)
    return page


def test_after_one_visit_a_game_is_played_with_no_network(open_page, server):
    first = visit_once(open_page)
    context = first.context
    session = context.new_cdp_session(first)
    assert session.send("Page.getAppManifest")["errors"] == []
    session.send("Network.clearBrowserCache")
    # Not Pyodide's larger file, for which a private window's cache has no room.
    assert sum(path.endswith("library.bin") for path in server.asked) == 1
    first.close()
    server.close()
    context.set_offline(True)

    page = context.new_page()
    page.goto(server.url)
    player = InRealTime(page, server).start("same-screen", exactly="4", gentle="easy")
    player.win_round()
    player.next_cards()
    player.win_round()
    expect(page.get_by_role("heading", name="Gold wins!")).to_be_visible()
    page.goto(f"{server.url}?lang=es#/worksheet")
    expect(page.get_by_role("button", name="Imprimir")).to_be_visible()


def next_version(site, folder):
    """One whose table and home have changed."""
    (root,) = (site / "web").iterdir()
    web = shutil.copytree(root, folder / "source")
    for name in ("home/home.js", "table/menu.js"):
        with (web / name).open("a") as script:
            script.write("window.newer = true;\n")
    publish(web, folder / "site", SERVER)
    return folder / "site"


def test_a_new_version_comes_whole_and_takes_over_between_games(open_page, server, tmp_path):
    page = visit_once(open_page)
    player = InRealTime(page, server).start("same-screen")
    faces, server.folder = player.faces(), next_version(server.folder, tmp_path)

    # A host that is still being copied to, and then one that has a damaged file.
    for body in (None, b"// cut short"):
        server.altered = {"table/menu.js": body}
        assert page.evaluate(LOOK_FOR_NEWER) == "redundant"
    server.altered = {}
    server.asked.clear()
    assert page.evaluate(LOOK_FOR_NEWER) == "installed"
    assert {path.rpartition("/")[2] for path in server.asked} <= {
        "service-worker.js",
        "home.js",
        "menu.js",
    }

    page.reload()
    player.await_phase("thinking")
    assert player.faces() == faces
    assert page.evaluate("window.newer") is None

    page.goto("/")
    page.wait_for_function("() => window.newer", polling=100, timeout=60_000)
    await_engine(page)
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    player.press(page.locator(".unfinished a"))
    player.await_phase("thinking")
    assert player.faces() == faces
    (root,) = (server.folder / "web").iterdir()
    assert any(address.endswith("table/menu.js") for address in loaded)
    assert all(root.name in address for address in loaded)
    assert len(page.evaluate("caches.keys()")) == 1
