"""The static site in Chromium: its size, its start, its moves, and what killing its tab loses.

python benchmarks/site.py [size] [start] [moves] [kills] [--site FOLDER] [--chromium PATH]

The browser has a profile on disk, which holds a year of daily games. It exits with 1 if a target is
missed. Killing needs Linux or macOS.
"""

import argparse
import gzip
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any, ClassVar

from player_file import add_daily_player
from playwright.sync_api import BrowserContext, Page, sync_playwright

from twentyfour import solve
from twentyfour.app.people.file import format as file_format
from twentyfour.app.people.file import moving
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.thread_worker import open_database

REPOSITORY = Path(__file__).parents[1]
PROBE = Path(__file__).with_name("site_probe.js")
PLAIN_PAGE = """<script>new Worker("worker.js", {type: "module"}).onmessage =
  () => dispatchEvent(new Event("engine-ready"))</script>"""
PLAIN_WORKER = 'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(0)'
OPEN_FILE = """async (text) => {
  const root = document.querySelector("script[type=module]").src;
  const { askOnceAsDevice } = await import(new URL("../lib/application.js", root));
  const { choosePlayer } = await import(new URL("../lib/device.js", root));
  choosePlayer((await askOnceAsDevice("/page/players/open-file", { text })).player);
}"""
FETCHED_FOR_HOME = """performance.getEntriesByType("resource")
  .filter((each) => each.startTime < probe.drawnAt).map((each) => new URL(each.name).pathname)"""

View = dict[str, Any]


class Handler(SimpleHTTPRequestHandler):
    sent: ClassVar[list[str]] = []

    def log_request(self, code: int | str = "", size: int | str = "") -> None:
        if code == 200:
            self.sent.append(self.path)


@contextmanager
def hosted(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}"
        host.shutdown()


def year_of_games(folder: Path) -> str:
    open_database(folder).close()
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        return file_format.write(moving.gather(db, add_daily_player(db, 365, 10))).decode()


def visit(browser: BrowserContext, address: str) -> Page:
    page = browser.new_page()
    page.goto(address)
    page.wait_for_function("() => probe.readyAt", polling=100)
    return page


def report(what: str, figure: float, most: float, unit: str = "") -> bool:
    print(f"{what}: {figure:.3g}{unit} (at most {most}{unit})", flush=True)
    return figure <= most


def measure_size(first_visit: Page, hosted_in: Path) -> bool:
    def zipped(paths: Iterable[Path]) -> int:
        return sum(len(gzip.compress(path.read_bytes())) for path in paths if path.is_file())

    fetched = ["/site/index.html", *first_visit.evaluate(FETCHED_FOR_HOME)]
    whole = zipped(hosted_in / path[1:] for path in ["/site/index.html", *Handler.sent])
    home = zipped({hosted_in / path[1:] for path in fetched})
    return report("A first visit, with all that it keeps, gzipped", whole / 1e6, 7, " MB") & report(
        "Fetched before home is drawn, gzipped", home / 1e3, 100, " KB"
    )


def measure_start(browser: BrowserContext, visits: int) -> bool:
    """By turns, each in a new tab. The first turn only fills the browser's caches."""
    times: dict[str, list[float]] = {"/site/": [], "/plain/": []}
    for _ in range(visits + 1):
        for address, taken in times.items():
            with visit(browser, address) as page:
                taken.append(page.evaluate("probe.readyAt"))
    ours, plain = (median(taken[1:]) for taken in times.values())
    print(f"Median start: the site {ours:.0f} ms, Pyodide alone {plain:.0f} ms")
    return report("The site's start ÷ Pyodide's", ours / plain, 0.7)


def sit_down(browser: BrowserContext) -> Page:
    page = visit(browser, "/site/#/new/same-screen?gentle=easy")
    page.click(".send .primary")
    await_phase(page, "thinking")
    return page


def await_phase(page: Page, *phases: str) -> View:
    view: View = page.evaluate("(it) => probe.await(it)", phases)
    return view


def next_cards(page: Page) -> View:
    phase = page.evaluate("probe.view.phase")
    if phase in ("result", "paused", "over"):
        page.evaluate("(it) => probe.send(it)", {"type": "rematch" if phase == "over" else "ready"})
    return await_phase(page, "thinking", "answering")


def measure_moves(browser: BrowserContext, rounds: int) -> bool:
    """Each round has three stored moves: one seat is stuck, and the other slaps and answers."""
    times = []
    with sit_down(browser) as page:
        for count in range(rounds):
            view, seat = next_cards(page), count % 2
            way = solve(card["value"] for card in view["table"])[0]
            for move in (
                {"type": "stuck", "seat": 1 - seat, "card": 2 - 2 * seat},
                {"type": "slap", "seat": seat, "reaction_ms": 0},
                {"type": "answer", "seat": seat, "text": str(way)},
            ):
                times.append(page.evaluate("(it) => probe.time(it)", move | {"deal": view["deal"]}))
            await_phase(page, "result", "over")
    print(f"{len(times)} moves: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
    p99 = quantiles(times, n=100, method="inclusive")[98]
    return report("A move saved and shown, p99", p99, 50, " ms")


def measure_kills(browser: BrowserContext, kills: int) -> bool:
    """Seat 0 gives up each round, so its pile only grows. The tab dies as that is being saved."""

    def standing(view: View) -> tuple[int, int]:
        return view["game"], view["players"][0]["cards"]

    assert browser.browser
    processes, rng = browser.browser.new_browser_cdp_session(), Random(24)
    page, lost, unseen, undone = sit_down(browser), 0, 0, 0
    for count in range(1, kills + 1):
        view = next_cards(page)
        move, address = {"seat": 0, "deal": view["deal"]}, page.url
        running = processes.send("SystemInfo.getProcessInfo")["processInfo"]
        if view["phase"] == "thinking":
            page.evaluate("(it) => probe.send(it)", move | {"type": "slap", "reaction_ms": 0})
        before = shown = standing(await_phase(page, "answering"))
        page.evaluate("(it) => probe.send(it)", move | {"type": "give_up"})
        if count % 2:
            shown = standing(await_phase(page, "result", "over"))
            assert shown > before
        else:
            time.sleep(rng.uniform(0, 0.06))
        for process in running:
            if process["type"] == "renderer":
                os.kill(process["id"], signal.SIGKILL)
        page.close()
        page = visit(browser, address)
        kept = standing(await_phase(page, "thinking", "answering", "paused", "result", "over"))
        lost, unseen, undone = (
            lost + (kept < shown),
            unseen + (kept > shown),
            undone + (kept == before),
        )
        if count % 10 == 0 or count == kills:
            print(
                f"{count} kills: {lost} lost. Mid-move, {unseen} kept and {undone} not", flush=True
            )
    page.close()
    return report("Moves shown and then lost", lost, 0)


def lay_out(folder: Path, built: Path | None) -> None:
    """The site, and beside it Pyodide as npm ships it."""
    if built:
        shutil.copytree(built, folder / "site")
    else:
        build = [sys.executable, "-m", "tools.site", str(folder / "site")]
        subprocess.run(build, cwd=REPOSITORY, check=True, stdout=subprocess.DEVNULL)
    plain = shutil.copytree(REPOSITORY / "node_modules" / "pyodide", folder / "plain")
    (plain / "index.html").write_text(PLAIN_PAGE)
    (plain / "worker.js").write_text(PLAIN_WORKER)


def measure(folder: Path, asked: argparse.Namespace) -> bool:
    lay_out(folder, asked.site)
    with hosted(folder) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            folder / "profile",
            executable_path=asked.chromium,
            base_url=url,
            args=["--disable-gpu"],
            reduced_motion="reduce" if asked.reduced_motion else "no-preference",
        )
        browser.set_default_timeout(120_000)
        browser.add_init_script(path=PROBE)
        with visit(browser, "/site/") as page:
            page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
            met = ["size" not in asked.parts or measure_size(page, folder)]
            page.evaluate(OPEN_FILE, year_of_games(folder))
        for part, run, count in [
            ("start", measure_start, asked.visits),
            ("moves", measure_moves, asked.rounds),
            ("kills", measure_kills, asked.kills),
        ]:
            if part in asked.parts:
                met.append(run(browser, count))
        browser.close()
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["size", "start", "moves", "kills"])
    parser.add_argument("--site", type=Path, help="one that is already built")
    parser.add_argument("--chromium", default=shutil.which("chromium-headless-shell"))
    parser.add_argument("--reduced-motion", action="store_true", help="leaves out the animations")
    parser.add_argument("--visits", type=int, default=7)
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--kills", type=int, default=100)
    with tempfile.TemporaryDirectory() as name:
        sys.exit(0 if measure(Path(name), parser.parse_args()) else 1)
