"""One SQLite connection on one thread, so that the event loop never waits for the disk.

Writes from one turn of the loop, and those that arrive while the disk is busy, share a commit.
"""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from twentyfour.storage import schema
from twentyfour.storage.errors import StorageError, damaged, explain, is_everyones_trouble

FILE_NAME = "twentyfour.sqlite3"
_LOCK_WAIT_SECONDS = 1.0

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Job:
    future: asyncio.Future[Any]
    work: Callable[..., Any]
    writes: bool
    # Only for `write_row`.
    row: Any = None
    result: Any = None
    error: Exception | None = None


class Database:
    """Opening, reading and writing raise StorageError. Use it from one event loop."""

    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        try:
            self._connection = _open(path)
        except StorageError as error:
            raise StorageError(f"{error} The file is {path}") from error
        self._asked: list[_Job] = []
        self._batches: SimpleQueue[list[_Job] | None] = SimpleQueue()
        self._closed = False
        self._trouble: str | None = None
        self._thread = threading.Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    def read(self, work: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        return self._submit(work, writes=False)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        """Done once the work is on disk; if it raises, none of it is. It may be run twice."""
        return self._submit(work, writes=True)

    def write_row(
        self, work: Callable[[sqlite3.Connection, list[T]], None], row: T
    ) -> asyncio.Future[None]:
        """Like `write`, but `work` is called once for all of its rows that share a commit.

        Every statement passes the interpreter's lock to the loop and back, which on a busy
        server costs more than the statement.
        """
        return self._submit(work, writes=True, row=row)

    def close(self) -> None:
        """Finishes the work already asked for."""
        self._closed = True
        self._hand_over()
        self._batches.put(None)
        self._thread.join()
        self._connection.close()

    def _submit(self, work: Callable[..., T], writes: bool, row: Any = None) -> asyncio.Future[T]:
        if self._closed:
            raise StorageError("Twenty-Four is closing.")
        loop = asyncio.get_running_loop()
        if not self._asked:
            loop.call_soon(self._hand_over)
        future: asyncio.Future[T] = loop.create_future()
        self._asked.append(_Job(future, work, writes, row))
        return future

    def _hand_over(self) -> None:
        self._batches.put(self._asked)
        self._asked = []

    def _serve(self) -> None:
        while True:
            batches = [self._batches.get()]
            batches += [self._batches.get() for _ in range(self._batches.qsize())]
            jobs = [job for batch in batches for job in batch or ()]
            self._run([job for job in jobs if job.writes], transaction=True)
            for job in jobs:
                if not job.writes:
                    self._run([job], transaction=False)
            if None in batches:
                return

    def _run(self, jobs: list[_Job], transaction: bool) -> None:
        if not jobs:
            return
        try:
            with self._connection as connection:
                if transaction:
                    connection.execute("BEGIN IMMEDIATE")
                _do(jobs, connection)
            if transaction:
                self._trouble = None
        except Exception as error:
            if len(jobs) > 1 and not is_everyones_trouble(error):
                # One job's own fault must not fail the others that shared its commit.
                for job in jobs:
                    self._run([job], transaction)
                return
            for job in jobs:
                job.error = self._explain(error) if isinstance(error, sqlite3.Error) else error
        # The loop may have closed, and then nobody is waiting.
        with suppress(RuntimeError):
            jobs[0].future.get_loop().call_soon_threadsafe(_settle, jobs)

    def _explain(self, error: sqlite3.Error) -> StorageError:
        explained = explain(error)
        # Once for each spell of trouble, however many matches run into it.
        if self._trouble != str(explained):
            self._trouble = str(explained)
            log.warning("%s", explained)
        return explained


def _do(jobs: list[_Job], connection: sqlite3.Connection) -> None:
    rows: dict[Callable[..., Any], list[Any]] = {}
    for job in jobs:
        if job.row is None:
            job.result = job.work(connection)
        else:
            rows.setdefault(job.work, []).append(job.row)
    for work, its_rows in rows.items():
        work(connection, its_rows)


def _settle(jobs: list[_Job]) -> None:
    for job in jobs:
        if job.future.cancelled():
            continue
        if job.error:
            job.future.set_exception(job.error)
        else:
            job.future.set_result(job.result)


def _open(path: Path) -> sqlite3.Connection:
    # SQLite would take a file of one byte for an empty one, and write over it.
    with suppress(OSError):
        if path.stat().st_size == 1:
            raise damaged()
    try:
        connection = sqlite3.connect(
            path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            _prepare(connection)
        except BaseException:
            connection.close()
            raise
    except sqlite3.Error as error:
        raise explain(error) from error
    except UnicodeDecodeError as error:
        # SQLite's own message quotes the damaged bytes.
        raise damaged() from error
    return connection


def _prepare(connection: sqlite3.Connection) -> None:
    version = schema.require_ours(connection)
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise damaged()
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")
    if version < len(schema.MIGRATIONS):
        schema.migrate(connection)
