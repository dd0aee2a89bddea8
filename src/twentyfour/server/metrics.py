"""Figures for Prometheus. None has a name, an id or an address in it."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from twentyfour.app.caller import Application
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
_LAG_EVERY_SECONDS = 0.1

MOVES = Histogram("twentyfour_move_seconds", "From a command to its views", buckets=_SECONDS)
REFUSALS = Counter("twentyfour_refusals", "Refused requests and messages", ["code"])
_COMMITS = Histogram("twentyfour_commit_seconds", "From a write to its commit", buckets=_SECONDS)
_LAG = Histogram("twentyfour_loop_lag_seconds", "The wait for the event loop", buckets=_SECONDS)
_SOCKETS = Gauge("twentyfour_sockets", "Open WebSockets")
_MATCHES = Gauge("twentyfour_matches", "Matches in memory")
_LESSONS = Gauge("twentyfour_lessons", "Lessons in memory")


@contextmanager
def serve_metrics(port: int) -> Iterator[None]:
    """On a thread, so that they can be read when the event loop is stuck."""
    try:
        server, _ = start_http_server(port, "127.0.0.1")
    except OSError:
        message = t("Port {port} cannot be used for metrics. Choose another.", port=port)
        raise Refusal("bad_port", message) from None
    try:
        yield
    finally:
        server.shutdown()
        server.server_close()


def watch(app: Application) -> None:
    """Call it inside the running event loop."""
    _SOCKETS.set_function(lambda: app.limiters.sockets.total)
    _MATCHES.set_function(app.host.count_matches)
    _LESSONS.set_function(app.school.count_lessons)
    app.host.database.on_write = _time_commit
    _time_lag(None)


def _time_commit(write: asyncio.Future[object]) -> None:
    began = time.perf_counter()
    write.add_done_callback(lambda _: _COMMITS.observe(time.perf_counter() - began))


def _time_lag(due: float | None) -> None:
    # By the real time, since the host's clock leaves stalls out.
    now = time.perf_counter()
    if due is not None:
        _LAG.observe(max(0, now - due))
    asyncio.get_running_loop().call_later(_LAG_EVERY_SECONDS, _time_lag, now + _LAG_EVERY_SECONDS)
