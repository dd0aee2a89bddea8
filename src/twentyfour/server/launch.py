"""Starting the server, telling the player where it is, and stopping it."""

import asyncio
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import segno
from yarl import URL

from twentyfour.app.limits import Limits
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import Text, listed, t
from twentyfour.host.host import Host
from twentyfour.locales.system import say_in_terminal
from twentyfour.server import interpreter, metrics
from twentyfour.server.app import make_app
from twentyfour.server.context import APPLICATION, Site
from twentyfour.server.log import log_uncaught, start_log
from twentyfour.server.net import addresses
from twentyfour.server.net.addresses import is_loopback
from twentyfour.server.net.listener import Listener
from twentyfour.server.other_devices import NetworkSwitch
from twentyfour.storage.database import Database
from twentyfour.storage.engines.choosing import Place, open_database
from twentyfour.storage.engines.sqlite.folder_lock import FolderLock, ServerAddress

# For the database, the event loop, and a connection that is being turned away.
_SPARE_FILES = 32
STAFF_KEY_VARIABLE = "TWENTYFOUR_STAFF_KEY"


class Settings(NamedTuple):
    host: str
    port: int | None
    public_url: str | None
    open_browser: bool
    keep_days: int | None = None
    metrics_port: int | None = None


def serve(wanted: Settings, place: Place) -> None:
    """Serve until interrupted. Raises Refusal or StorageError."""
    start_log()
    if wanted.public_url:
        wanted = wanted._replace(public_url=_origin(wanted.public_url))
    with suppress(KeyboardInterrupt):
        # A folder has one server. A PostgreSQL database has any number.
        if not isinstance(place, Path):
            _serve(wanted, place, None, lambda address: None)
            return
        with closing(FolderLock(place)) as lock:
            if lock.acquire():
                _serve(wanted, place, lock.last_address(), lock.note_address)
            else:
                last = lock.last_address()
                _use_running_server(last, is_loopback(wanted.host), wanted.open_browser)


def _serve(
    wanted: Settings,
    place: Place,
    last: ServerAddress | None,
    note_address: Callable[[ServerAddress], None],
) -> None:
    host = wanted.host
    with (
        metrics.serve_metrics(wanted.metrics_port) if wanted.metrics_port else nullcontext(),
        closing(open_database(place, may_hold_up_play=True)) as database,
    ):
        listening = _listen(host, wanted.port, last)
        port = int(listening.getsockname()[1])
        url = addresses.url("127.0.0.1" if host in addresses.EVERY_INTERFACE else host, port)
        note_address(ServerAddress(port, url, is_loopback(host)))
        site = Site(is_loopback(host), wanted.public_url, partial(addresses.lan_urls, host, port))
        _announce(url, site, place)
        if wanted.open_browser:
            _open_browser(url)

        def on_open() -> None:
            note_address(ServerAddress(port, url, loopback_only=False))
            # The terminal may have been closed since the start.
            with suppress(OSError):
                _announce_to_others(site)

        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(_run(database, site, listening, wanted, on_open))


def new_loop() -> asyncio.AbstractEventLoop:
    """uvloop's takes less CPU for each message, but it does not install everywhere."""
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def _run(
    database: Database,
    site: Site,
    listening: socket.socket,
    wanted: Settings,
    on_open: Callable[[], None],
) -> None:
    asyncio.get_running_loop().set_exception_handler(log_uncaught)
    files = addresses.raise_file_limit(Limits().connections + _SPARE_FILES)
    limits = Limits().within(files - _SPARE_FILES)
    stop = asyncio.Event()
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    host = Host(database, keep_days=wanted.keep_days)
    app = make_app(host, site, limits, _staff_key())
    if wanted.metrics_port:
        metrics.watch(app[APPLICATION])
    listener = Listener(app, listening)
    site.network_switch = NetworkSwitch(site, listener, on_open).turn_on
    await listener.open()
    interpreter.tune(host.clock, lambda: app[APPLICATION].limiters.sockets.total)
    try:
        # Ctrl+C cancels this wait, on Windows too.
        await stop.wait()
    finally:
        host.close()
        await listener.close()


def _staff_key() -> str:
    # Not an option, since any user of the machine can read a command line.
    return os.environ.get(STAFF_KEY_VARIABLE, "").strip()


def _listen(host: str, port: int | None, last: ServerAddress | None) -> socket.socket:
    if port is not None:
        return addresses.listen(host, [port])
    # A browser keeps its saved games for one address, so the same port is worth having again.
    usual = last.port if last and 0 < last.port < 65536 else addresses.DEFAULT_PORT
    nearby = range(addresses.DEFAULT_PORT, addresses.DEFAULT_PORT + 10)
    listening = addresses.listen(host, [usual, *nearby, 0])
    if last and listening.getsockname()[1] != usual:
        _say(
            t(
                "Port {port} is busy. For the games saved there, free it and pass --port {port}.",
                port=usual,
            )
        )
    return listening


def _use_running_server(
    address: ServerAddress | None, loopback_only: bool, open_browser: bool
) -> None:
    if address is None:
        message = t(
            "Twenty-Four is already running with this data folder."
            " Stop it first, or use --data-dir."
        )
        raise Refusal("running", message)
    if not open_browser or (address.loopback_only and not loopback_only):
        message = t(
            "Twenty-Four is already running at {url} with this data folder."
            " Stop it first, or use --data-dir.",
            url=address.url,
        )
        raise Refusal("running", message)
    _say(t("Twenty-Four is already running at {url}", url=address.url))
    if opening := _open_browser(address.url):
        opening.join(timeout=3)


def _origin(public_url: str) -> str:
    with suppress(ValueError):
        url = URL(public_url)
        if url.scheme in ("http", "https") and url.host and url.path_qs == "/":
            return str(url.origin())
    message = t(
        "--public-url must be like https://games.example.org, with no path, not {given}.",
        given=repr(public_url),
    )
    raise Refusal("bad_address", message)


def _announce(url: str, site: Site, place: Place) -> None:
    _say(t("Twenty-Four is at {url}", url=url))
    _announce_to_others(site)
    _say(t("Games are saved in {folder}", folder=str(place)))
    _say(t("Press Ctrl+C to stop."))


def _announce_to_others(site: Site) -> None:
    if site.public_url:
        _say(t("Invites use {url}", url=site.public_url))
        if not _staff_key():
            warning = t(
                "Anyone who reaches it can make a class. To ask for a key, set {variable}.",
                variable=STAFF_KEY_VARIABLE,
            )
            _say(warning)
    elif lan_urls := site.lan_urls():
        _say(t("Others on this network can open {urls}", urls=listed(lan_urls, "or")))
        with suppress(UnicodeEncodeError):
            segno.make_qr(lan_urls[0]).terminal(compact=True, border=2)
    elif not site.loopback_only:
        _say(t("This machine seems not to be on a network, so others cannot reach it yet."))


def _open_browser(url: str) -> threading.Thread | None:
    if not addresses.has_screen():
        _say(t("There is no browser to open here: open that address yourself."))
        return None
    # Some browsers keep `open` waiting until they are closed.
    opening = threading.Thread(target=webbrowser.open, args=(url,), daemon=True)
    opening.start()
    return opening


def _say(line: Text) -> None:
    encoding = sys.stdout.encoding or "ascii"
    print(say_in_terminal(line).encode(encoding, "replace").decode(encoding), flush=True)
