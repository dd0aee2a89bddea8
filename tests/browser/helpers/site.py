"""The built site, in a sub-folder of the plainest host there is: Python's `http.server`."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page

from tests.browser.helpers.pages import NOON

SUB_FOLDER = "/games/24/"
SERVER = "https://24.example.org"
_WORKER_CLOCK = Path(__file__).with_name("worker_clock.js").read_text("utf-8")


def await_engine(page):
    page.wait_for_function("() => window.engineIsReady", polling=100, timeout=90_000)


class StaticHost:
    """Stands where `Server` does. `folder` can be changed, as when a new version is published.

    With `manual_clock` the engine's time moves only by `advance`. That alters the worker's file,
    which the service worker would rightly refuse, so then it is not served.
    """

    def __init__(self, folder, manual_clock=False):
        self.folder, self.manual_clock = folder, manual_clock
        self.asked, self.pages = [], []
        # In place of the files whose names end so: other bytes, or None for "not found".
        self.altered = {"service-worker.js": b""} if manual_clock else {}
        # Whether a page load lasts until Python has started, and a script to run before the worker.
        self.awaits_engine, self.before_worker = True, ""
        self.knows_wasm = True
        # While this is clear, the download of Python stands still half way.
        self.flowing = threading.Event()
        self.flowing.set()
        self._elapsed_ms = 0
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.host = self
        # A closed browser breaks its connections.
        self._http.handle_error = lambda request, address: None
        self.ports = [self._http.server_port]
        self.url = f"http://127.0.0.1:{self._http.server_port}{SUB_FOLDER}"
        threading.Thread(target=self._http.serve_forever, args=[0.02], daemon=True).start()

    def link(self, address):
        return f"{self.url}#{address}" if address.startswith("/") else address

    def take_visits(self, monkeypatch):
        """`goto` takes a screen's address, and a page load lasts until Python has started."""
        goto, reload = Page.goto, Page.reload

        def visit(page, address):
            goto(page, self.link(address))
            if self.awaits_engine:
                await_engine(page)

        def visit_again(page):
            reload(page)
            if self.awaits_engine:
                await_engine(page)

        monkeypatch.setattr(Page, "goto", visit)
        monkeypatch.setattr(Page, "reload", visit_again)

    def advance(self, ms):
        self._elapsed_ms += ms
        for page in self.pages:
            for worker in page.workers:
                worker.evaluate("(ms) => advanceClock(ms)", ms)

    def close(self):
        self.flowing.set()
        self._http.shutdown()
        self._http.server_close()

    def stand_in(self, path):
        """The bytes to serve in a file's place, None for none, or False for the file itself."""
        if self.manual_clock and path.name == "worker.js":
            start = int(NOON.timestamp() * 1000) + self._elapsed_ms
            before = f"const STARTS_AT = {start};\n{_WORKER_CLOCK}{self.before_worker}\n"
            return before.encode() + path.read_bytes()
        return next((body for end, body in self.altered.items() if path.match(end)), False)


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.host.folder)
        inside = path.removeprefix(SUB_FOLDER[:-1]) if path.startswith(SUB_FOLDER) else "/outside"
        return super().translate_path(inside)

    def guess_type(self, path):
        unknown = path.endswith(".wasm") and not self.server.host.knows_wasm
        return "application/octet-stream" if unknown else super().guess_type(path)

    def do_GET(self):
        self.server.host.asked.append(self.path)
        body = self.server.host.stand_in(Path(self.translate_path(self.path)))
        if body is False:
            super().do_GET()
        elif body is None:
            self.send_error(404)
        else:
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()
            self.wfile.write(body)

    def copyfile(self, source, sink):
        if self.path.endswith(".wasm"):
            sink.write(source.read(Path(source.name).stat().st_size // 2))
            self.server.host.flowing.wait()
        super().copyfile(source, sink)

    def log_message(self, *arguments):
        pass
