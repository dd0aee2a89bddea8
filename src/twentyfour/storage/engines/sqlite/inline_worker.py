"""Running jobs on the event loop itself, for where there are no threads."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

from twentyfour.base.faults import describe
from twentyfour.storage.connection import Connection
from twentyfour.storage.engines.sqlite.errors import affects_every_job, from_sqlite
from twentyfour.storage.errors import DamagedData
from twentyfour.storage.worker import Job, T, Upkeep, run, settle

log = logging.getLogger(__name__)


class OpenFile(Upkeep, Protocol):
    connection: sqlite3.Connection

    def writing(self) -> AbstractContextManager[sqlite3.Connection]: ...
    def reading_apart(self) -> AbstractContextManager[sqlite3.Connection]: ...
    def close(self) -> None: ...


class InlineWorker:
    """SQLite's errors come back as StorageError.

    So do a read's ValueError and TypeError, which are how a damaged value shows itself.
    """

    def __init__(self, file: OpenFile) -> None:
        self.upkeep = self._file = file
        self._last_logged: str | None = None

    def submit(self, jobs: list[Job]) -> None:
        if writes := [job for job in jobs if job.writes]:
            self._run(writes, transaction=True)
        for job in jobs:
            if not job.writes:
                self._run([job], transaction=False)

    async def read_apart(self, work: Callable[[Connection], T]) -> T:
        return self._read_apart(work)

    def close(self) -> None:
        self._file.close()

    def _settle(self, jobs: list[Job]) -> None:
        settle(jobs)

    def _read_apart(self, work: Callable[[Connection], T]) -> T:
        try:
            with self._file.reading_apart() as connection:
                return work(connection)
        except (sqlite3.Error, ValueError, TypeError) as error:
            raise self._explain(error, writes=False) from error

    def _run(self, jobs: list[Job], transaction: bool) -> None:
        file = self._file
        try:
            with file.writing() if transaction else nullcontext(file.connection) as connection:
                run(jobs, connection)
            if transaction:
                self._last_logged = None
        except Exception as error:
            if len(jobs) > 1 and not affects_every_job(error):
                # One job's own fault must not fail the others that shared its commit.
                for job in jobs:
                    self._run([job], transaction)
                return
            for job in jobs:
                job.error = self._explain(error, job.writes)
        self._settle(jobs)

    def _explain(self, error: Exception, writes: bool) -> Exception:
        if isinstance(error, sqlite3.Error):
            explained = from_sqlite(error)
        elif isinstance(error, ValueError | TypeError) and not writes:
            explained = DamagedData()
        else:
            return error
        # Log a failure once, not once for every match that runs into it.
        if self._last_logged != explained.message:
            self._last_logged = explained.message
            # A fault of our own looks just like a damaged value, so say where it showed.
            where = f" {describe(error)}" if isinstance(explained, DamagedData) else ""
            log.warning("%s%s", explained, where)
        return explained
