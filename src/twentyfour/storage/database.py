"""One SQLite connection on one thread, so that the event loop never waits for the disk.

Writes that arrive while the disk is busy share the next commit.
"""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from twentyfour.storage import schema
from twentyfour.storage.errors import StorageError, damaged, explain

FILE_NAME = "twentyfour.sqlite3"
_LOCK_WAIT_SECONDS = 1.0

T = TypeVar("T")


@dataclass(slots=True)
class _Job:
    work: Callable[[sqlite3.Connection], Any]
    writes: bool
    future: asyncio.Future[Any]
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
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    def read(self, work: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        return self._submit(work, writes=False)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        """Done once the work is on disk; if it raises, none of it is. It may be run twice."""
        return self._submit(work, writes=True)

    def close(self) -> None:
        """Finishes the work already asked for."""
        self._jobs.put(None)
        self._thread.join()
        self._connection.close()

    def _submit(self, work: Callable[[sqlite3.Connection], T], writes: bool) -> asyncio.Future[T]:
        if not self._thread.is_alive():
            raise StorageError("Twenty-Four is closing.")
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(work, writes, future))
        return future

    def _serve(self) -> None:
        while True:
            taken = [self._jobs.get()]
            taken += [self._jobs.get() for _ in range(self._jobs.qsize())]
            jobs = [job for job in taken if job]
            self._run([job for job in jobs if job.writes], transaction=True)
            for job in jobs:
                if not job.writes:
                    self._run([job], transaction=False)
            if len(jobs) < len(taken):
                return

    def _run(self, jobs: list[_Job], transaction: bool) -> None:
        if not jobs:
            return
        try:
            with self._connection as connection:
                if transaction:
                    connection.execute("BEGIN IMMEDIATE")
                for job in jobs:
                    job.result = job.work(connection)
        except Exception as error:
            if len(jobs) > 1 and not isinstance(error, sqlite3.OperationalError):
                # One job's own fault must not fail the others that shared its commit.
                for job in jobs:
                    self._run([job], transaction)
                return
            for job in jobs:
                job.error = explain(error) if isinstance(error, sqlite3.Error) else error
        loop = jobs[0].future.get_loop()
        if not loop.is_closed():
            loop.call_soon_threadsafe(_settle, jobs)


def _settle(jobs: list[_Job]) -> None:
    for job in jobs:
        if job.future.cancelled():
            continue
        if job.error:
            job.future.set_exception(job.error)
        else:
            job.future.set_result(job.result)


def _open(path: Path) -> sqlite3.Connection:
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
    return connection


def _prepare(connection: sqlite3.Connection) -> None:
    version = schema.require_ours(connection)
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise damaged()
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    if version < len(schema.MIGRATIONS):
        schema.migrate(connection)
