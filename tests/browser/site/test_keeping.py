"""What the site keeps in a browser, and finds there again."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.household import add_player, is_playing
from tests.browser.helpers.learner import Learner
from tests.browser.helpers.pages import BLOCK_STORAGE
from tests.browser.helpers.site import await_engine
from twentyfour.app.people import device_players
from twentyfour.host.keys import token_hash
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.thread_worker import open_database

pytestmark = pytest.mark.parametrize("server", ["site"], indirect=True)

KEY = "24" * 24
# As the first release of the site stores them. Never change these names.
STORE_GAMES = """async ([file, key]) => {
  const opening = indexedDB.open("twentyfour /games/24/", 1);
  opening.onupgradeneeded = () => {
    const table = opening.result.createObjectStore("file");
    for (let block = 0; block * 4096 < file.length; block++)
      table.put(new Uint8Array(file.slice(block * 4096, (block + 1) * 4096)), block);
    table.put({ stamp: 0.5, size: file.length }, "head");
    table.put(key, "key");
  };
  await new Promise((done) => (opening.onsuccess = done));
  opening.result.close();
}"""


def test_games_that_an_earlier_release_stored_open_with_no_local_storage(
    open_page, server, tmp_path
):
    open_database(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = DELETE")
        device_players.add(db, token_hash(KEY), "Zoë", 0)
    server.awaits_engine = False
    page = open_page(f"{server.url}web/", script=BLOCK_STORAGE)
    page.evaluate(STORE_GAMES, [list((tmp_path / FILE_NAME).read_bytes()), KEY])

    # The page makes a new key at each load.
    server.awaits_engine = True
    page.goto("/")
    is_playing(Learner(page, server), "Zoë")
    page.reload()
    is_playing(Learner(page, server), "Zoë")


def test_a_stale_home_is_mended_and_another_folder_has_its_own(open_page, server):
    learner = Learner.arrive(open_page, server, "/", by="mouse")
    page = learner.page
    add_player(learner, "Zoë")
    page.wait_for_function("() => JSON.stringify(localStorage).includes('Zoë')", polling=100)
    names = page.evaluate("Object.keys(localStorage)")
    assert "twentyfour /games/24/ progress.player" in names
    assert all(name.startswith("twentyfour /games/24/ ") for name in names)

    page.evaluate("""() => Object.entries(localStorage)
      .forEach(([name, kept]) => (localStorage[name] = kept.replaceAll("Zoë", "Stale")))""")
    server.awaits_engine = False
    server.flowing.clear()
    # With a route, the browser's cache is not used.
    page.context.route("**/pyodide.wasm", lambda route: route.continue_())
    page.reload()
    is_playing(learner, "Stale")
    learner.click("Play with someone")
    server.flowing.set()
    await_engine(page)
    page.wait_for_function("() => JSON.stringify(localStorage).includes('Zoë')", polling=100)
    learner.take_a_moment()
    expect(page.get_by_role("link", name="Two on this screen")).to_be_visible()
    page.keyboard.press("Escape")
    is_playing(learner, "Zoë")
