"""Giving up on a server that is still connected and says nothing, as a frozen one is."""

import socket
import threading
import time
from contextlib import suppress
from typing import Any

import psycopg

# Longer than the wait for a lock, so that the server reports that itself.
SILENCE_SECONDS = 10.0


class Watchdog:
    """Cuts the link when a reply is overdue. Whoever is waiting then gets a lost link's error."""

    def __init__(self) -> None:
        self._link: socket.socket | None = None
        self._due: float | None = None
        self._lock, self._closed = threading.Lock(), threading.Event()
        threading.Thread(target=self._watch, name="database watchdog", daemon=True).start()

    def guard(self, connection: psycopg.Connection[Any]) -> None:
        """In place of the last one."""
        # A handle of its own, since the number of a closed one may be given to a player's socket.
        self._hold(socket.socket(fileno=socket.dup(connection.fileno())))

    def expect_reply(self) -> None:
        self._due = time.monotonic() + SILENCE_SECONDS

    def rest(self) -> None:
        self._due = None

    def close(self) -> None:
        self._closed.set()
        self._hold(None)

    def _hold(self, link: socket.socket | None) -> None:
        with self._lock:
            if self._link:
                self._link.close()
            self._link, self._due = link, None

    def _watch(self) -> None:
        while not self._closed.wait(SILENCE_SECONDS / 20):
            with self._lock, suppress(OSError):
                if self._link and (due := self._due) and time.monotonic() > due:
                    self._link.shutdown(socket.SHUT_RDWR)
