"""Running a `Database`'s jobs on PostgreSQL."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

import psycopg

from twentyfour.storage.connection import Connection
from twentyfour.storage.engines.postgres import notices
from twentyfour.storage.engines.postgres.address import Address
from twentyfour.storage.engines.postgres.errors import affects_every_job, from_postgres
from twentyfour.storage.engines.postgres.session import Session
from twentyfour.storage.engines.runner import Runner
from twentyfour.storage.engines.threads import OnThreads
from twentyfour.storage.errors import StorageError, Unreachable
from twentyfour.storage.migrations.schema import APPLICATION_ID
from twentyfour.storage.worker import Job, T, run


class _NoUpkeep:
    """The files are PostgreSQL's own, and it vacuums them itself."""

    def wipe(self, may_hold_up_play: bool) -> int:
        return 0

    def expire_copies(self, now: float) -> None:
        pass

    def rows_changed(self) -> int:
        return 0


class InlineWorker(Runner):
    upkeep = _NoUpkeep()
    # Its receipt is written.
    empty_write = "SELECT 1"

    def __init__(self, address: Address) -> None:
        self._session = Session(address)

    def may_sweep(self, db: Connection, what: str) -> bool:
        # It is held until this process stops or is cut off. Then the next to ask has it.
        query = f"SELECT pg_try_advisory_lock({APPLICATION_ID}, hashtext(?))"
        return bool(db.execute(query, (what,)).fetchone()[0])

    def never_wait_in_doubt(self) -> None:
        self._session.waits_in_doubt = False

    def close(self) -> None:
        self._session.close()

    def _perform(self, jobs: list[Job], transaction: bool) -> None:
        perform = self._session.write if transaction else self._session.read
        perform(lambda db: run(jobs, db))

    def _read_one_moment(self, work: Callable[[Connection], T]) -> T:
        return self._session.read_apart(work)

    def _from_engine(self, error: Exception) -> StorageError | None:
        return from_postgres(error) if isinstance(error, psycopg.Error) else None

    def _affects_every_job(self, error: Exception) -> bool:
        return affects_every_job(error)


class ThreadWorker(OnThreads, InlineWorker):
    def __init__(self, address: Address) -> None:
        super().__init__(address)
        self._address = address
        # The other jobs need not wait to hear that the database has gone.
        self._session.while_in_doubt = lambda: self._fail_waiting(Unreachable)
        self._start_threads()

    def listen(self, hear: Callable[[str], None]) -> None:
        loop = asyncio.get_running_loop()

        def pass_on(prefix: str) -> None:
            # The loop may have closed.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(hear, prefix)

        arguments = self._address, pass_on, self._session.stopping
        threading.Thread(target=notices.listen, args=arguments, name="notices", daemon=True).start()

    def close(self) -> None:
        self._session.stopping.set()
        self._finish_threads()
        super().close()
