"""One SQLite connection on one thread, so that the event loop never waits for the disk.

Writes from one turn of the loop, and those that arrive while the disk is busy, share a commit.
Long reads have threads and connections of their own, so that they delay no write.
"""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, TypeVar

from twentyfour.base.faults import describe
from twentyfour.base.text import t
from twentyfour.storage.errors import DamagedRecord, StorageError, affects_every_job, from_sqlite
from twentyfour.storage.sqlite.file import DatabaseFile

T = TypeVar("T")

log = logging.getLogger(__name__)

# One for the server's queue of long jobs, and one for a long match that is being loaded.
_LONG_READS_AT_ONCE = 2


@dataclass(slots=True)
class _Job:
    future: asyncio.Future[Any]
    work: Callable[..., Any]
    writes: bool
    # Only for `write_row`.
    row: Any = None
    result: Any = None
    error: Exception | None = None


class Worker:
    """Work is a function of the connection.

    SQLite's errors come back as StorageError. So do a read's ValueError and TypeError, which
    are how a damaged value shows itself.
    """

    def __init__(self, file: DatabaseFile) -> None:
        self._file = file
        self._asked: list[_Job] = []
        self._batches: SimpleQueue[list[_Job] | None] = SimpleQueue()
        self._closed = False
        self._trouble: str | None = None
        self._readers = ThreadPoolExecutor(_LONG_READS_AT_ONCE, "long read")
        self._thread = threading.Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    def read(self, work: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        return self._submit(work, writes=False)

    async def read_long(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """For work that grows with what is stored.

        It sees one moment of the database, with every write that was asked for before it.
        """
        await self.read(lambda db: None)
        self._require_open()
        try:
            return await asyncio.wrap_future(self._readers.submit(self._read_apart, work))
        except (sqlite3.Error, ValueError, TypeError) as error:
            raise self._explain(error, writes=False) from error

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

    def wipe(self, may_hold_up_play: bool) -> asyncio.Future[int]:
        # Not as a write, since it cannot run inside a transaction.
        return self.read(lambda db: self._file.wipe(may_hold_up_play))

    def close(self) -> None:
        """Finishes the work already asked for."""
        self._closed = True
        self._hand_over()
        self._batches.put(None)
        self._thread.join()
        self._readers.shutdown()
        self._file.close()

    def _require_open(self) -> None:
        if self._closed:
            raise StorageError(t("Twenty-Four is closing."))

    def _read_apart(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with self._file.reading_apart() as connection:
            return work(connection)

    def _submit(self, work: Callable[..., T], writes: bool, row: Any = None) -> asyncio.Future[T]:
        self._require_open()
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
            file = self._file
            with file.writing() if transaction else nullcontext(file.connection) as connection:
                _do(jobs, connection)
            if transaction:
                self._trouble = None
        except Exception as error:
            if len(jobs) > 1 and not affects_every_job(error):
                # One job's own fault must not fail the others that shared its commit.
                for job in jobs:
                    self._run([job], transaction)
                return
            for job in jobs:
                job.error = self._explain(error, job.writes)
        # The loop may have closed, and then nobody is waiting.
        with suppress(RuntimeError):
            jobs[0].future.get_loop().call_soon_threadsafe(_settle, jobs)

    def _explain(self, error: Exception, writes: bool) -> Exception:
        if isinstance(error, sqlite3.Error):
            explained = from_sqlite(error)
        elif isinstance(error, ValueError | TypeError) and not writes:
            explained = DamagedRecord()
        else:
            return error
        # Once for each spell of trouble, however many matches run into it.
        if self._trouble != explained.message:
            self._trouble = explained.message
            # A fault of our own looks just like a damaged value, so say where it showed.
            where = f" {describe(error)}" if isinstance(explained, DamagedRecord) else ""
            log.warning("%s%s", explained, where)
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
