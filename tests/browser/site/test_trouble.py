"""A slow or broken download, storage that is full or blocked, and a second tab."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.player import Player
from tests.browser.helpers.site import await_engine
from tests.browser.helpers.standard import assert_accessible

pytestmark = pytest.mark.parametrize("server", ["site"], indirect=True)

BLOCK_STORAGE = 'indexedDB.open = () => { throw new DOMException("No", "SecurityError"); };'
# Browsers report a full disk as the transaction ends, when its blocks have all been put.
FILL_DISK = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const [request, { transaction }] = [put.call(this, value, key), this];
    if (key !== "key") return request;
    const full = new DOMException("Full", "QuotaExceededError");
    Object.defineProperty(transaction, "error", { value: full });
    request.onsuccess = () => transaction.abort();
    return request;
  };
  self.freeSpace = () => (IDBObjectStore.prototype.put = put);
}"""
# Gives the stored blocks. SQLite keeps the format's number in byte 63 of the first.
ADD_TO_FORMAT = """async (more) => {
  const result = (request) => new Promise((on) => (request.onsuccess = () => on(request.result)));
  const database = await result(indexedDB.open((await indexedDB.databases())[0].name));
  const table = database.transaction("file", "readwrite").objectStore("file");
  const blocks = await result(table.getAll(IDBKeyRange.bound(0, Infinity)));
  blocks[0][63] += more;
  await result(table.put(blocks[0], 0));
  database.close();
  return new Blob(blocks).text();
}"""


def dialog(page):
    return page.get_by_role("dialog")


def test_a_tap_waits_through_a_slow_download_and_a_broken_one(open_page, server):
    server.awaits_engine = False
    server.flowing.clear()
    player = Player(open_page(size=(320, 568)), server)
    page = player.page
    page.get_by_role("button", name="Classic game").click()
    expect(dialog(page)).to_contain_text("Shuffling the cards")
    for _ in range(2):
        page.keyboard.press("Escape")
    expect(dialog(page)).to_contain_text("Shuffling the cards")
    page.wait_for_function("() => document.querySelector('progress').value > 0.3", polling=100)
    assert page.get_by_role("progressbar").evaluate("(bar) => bar.value") < 0.7
    assert_accessible(page)

    # The line goes silent.
    page.workers[0].evaluate("() => void advanceClock(30_000)")
    expect(dialog(page)).to_contain_text("The download broke off")
    # The one file that cannot be in the browser's cache yet.
    server.altered["pyodide.wasm"] = b"cut short"
    server.flowing.set()
    with page.expect_response("**/pyodide.wasm"):
        player.press(player.button("Try again"))
    expect(dialog(page)).to_contain_text("The download broke off")
    del server.altered["pyodide.wasm"]
    player.press(player.button("Try again"))
    await_engine(page)
    player.await_cards()
    assert player.held() == [20, 20]


def test_a_host_need_not_know_what_webassembly_is(open_page, server):
    server.knows_wasm = False
    player = Player(open_page(), server)
    player.press(player.button("Classic game"))
    player.await_cards()
    assert player.held() == [20, 20]


def test_an_old_browser_and_blocked_storage_are_told_what_to_do(open_page, server):
    server.awaits_engine = False
    page = open_page(script="delete window.DecompressionStream")
    expect(dialog(page)).to_contain_text("Use Safari 16.4")

    server.before_worker = BLOCK_STORAGE
    player = Player(open_page(), server)
    expect(dialog(player.page)).to_contain_text("Allow site data")
    player.press(player.button("Play without saving"))
    await_engine(player.page)
    player.start("same-screen", gentle="easy").win_round()


def test_nothing_unsaved_is_shown_and_only_the_newest_tab_and_version_write(open_page, server):
    persist = "if (navigator.storage) navigator.storage.persist = async () => (window.asked = true)"
    older = Player(open_page(script=persist), server).start("same-screen", gentle="easy")
    assert older.page.evaluate("window.asked")
    (worker,), faces = older.page.workers, older.faces()
    worker.evaluate(FILL_DISK)
    older.slap()
    expect(older.page.get_by_text("This device is full").first).to_be_visible()
    assert (older.phase, older.faces()) == ("thinking", faces)
    worker.evaluate("() => void freeSpace()")
    older.win_round()
    held = older.held()

    newer = Player(older.page.context.new_page(), server)
    newer.page.goto(older.page.url)
    expect(dialog(older.page)).to_contain_text("open in another tab")
    newer.await_phase("result|paused")
    assert newer.held() == held

    stored = newer.page.evaluate(ADD_TO_FORMAT, 1)
    older.press(older.button("Play here"))
    expect(dialog(newer.page)).to_contain_text("open in another tab")
    expect(dialog(older.page)).to_contain_text("saved by a newer Twenty-Four", timeout=90_000)
    assert newer.page.evaluate(ADD_TO_FORMAT, 0) == stored
