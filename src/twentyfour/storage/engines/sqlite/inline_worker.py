"""Running jobs on the event loop itself, for where there are no threads."""

import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

from twentyfour.storage.connection import Connection
from twentyfour.storage.engines.runner import Runner
from twentyfour.storage.engines.sqlite.errors import affects_every_job, from_sqlite
from twentyfour.storage.errors import StorageError
from twentyfour.storage.migrations.schema import APPLICATION_ID
from twentyfour.storage.worker import Job, T, Upkeep, run


class OpenFile(Upkeep, Protocol):
    connection: sqlite3.Connection

    def writing(self) -> AbstractContextManager[sqlite3.Connection]: ...
    def reading_apart(self) -> AbstractContextManager[sqlite3.Connection]: ...
    def close(self) -> None: ...


class InlineWorker(Runner):
    empty_write = f"PRAGMA application_id = {APPLICATION_ID}"

    def __init__(self, file: OpenFile) -> None:
        self.upkeep = self._file = file

    def close(self) -> None:
        self._file.close()

    def _perform(self, jobs: list[Job], transaction: bool) -> None:
        file = self._file
        with file.writing() if transaction else nullcontext(file.connection) as connection:
            run(jobs, connection)

    def _read_one_moment(self, work: Callable[[Connection], T]) -> T:
        with self._file.reading_apart() as connection:
            return work(connection)

    def _from_engine(self, error: Exception) -> StorageError | None:
        return from_sqlite(error) if isinstance(error, sqlite3.Error) else None

    def _affects_every_job(self, error: Exception) -> bool:
        return affects_every_job(error)
