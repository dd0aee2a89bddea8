"""How jobs are run on any engine: writes share a commit, and one job's fault spares the rest."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable

from twentyfour.base.faults import describe
from twentyfour.storage.connection import Connection
from twentyfour.storage.errors import DamagedData, StorageError
from twentyfour.storage.worker import Job, T, settle

log = logging.getLogger(__name__)


class Runner(ABC):
    """A worker that runs jobs on the event loop itself. The engine's errors become StorageError.

    So do a read's ValueError and TypeError, which are how a damaged value shows itself.
    """

    _last_logged: str | None = None

    def submit(self, jobs: list[Job]) -> None:
        if writes := [job for job in jobs if job.writes]:
            self._run(writes, transaction=True)
        for job in jobs:
            if not job.writes:
                self._run([job], transaction=False)

    async def read_apart(self, work: Callable[[Connection], T]) -> T:
        return self._read_apart(work)

    def listen(self, hear: Callable[[str], None]) -> None:  # noqa: B027
        """A file sends no notices."""

    def never_wait_in_doubt(self) -> None:  # noqa: B027
        """A file's commit is never in doubt."""

    def may_sweep(self, db: Connection, what: str) -> bool:
        return True

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _perform(self, jobs: list[Job], transaction: bool) -> None:
        """Run some writes and commit them, or run one read."""

    @abstractmethod
    def _read_one_moment(self, work: Callable[[Connection], T]) -> T:
        """This may be called on any thread."""

    @abstractmethod
    def _from_engine(self, error: Exception) -> StorageError | None:
        """None for an error that the work itself raised."""

    @abstractmethod
    def _affects_every_job(self, error: Exception) -> bool:
        """Whether any other work would have failed in the same way."""

    def _settle(self, jobs: list[Job]) -> None:
        settle(jobs)

    def _read_apart(self, work: Callable[[Connection], T]) -> T:
        try:
            return self._read_one_moment(work)
        except Exception as error:
            if (explained := self._explain(error, writes=False)) is error:
                raise
            raise explained from error

    def _run(self, jobs: list[Job], transaction: bool) -> None:
        try:
            self._perform(jobs, transaction)
            if transaction:
                self._last_logged = None
        except Exception as error:
            if len(jobs) > 1 and not self._affects_every_job(error):
                # One job's own fault must not fail the others that shared its commit.
                for job in jobs:
                    self._run([job], transaction)
                return
            for job in jobs:
                job.error = self._explain(error, job.writes)
        self._settle(jobs)

    def _explain(self, error: Exception, writes: bool) -> Exception:
        explained = self._from_engine(error)
        if explained is None:
            if writes or not isinstance(error, ValueError | TypeError):
                return error
            explained = DamagedData()
        # Log a failure once, not once for every match that runs into it.
        if self._last_logged != explained.message:
            self._last_logged = explained.message
            # A fault of our own looks just like a damaged value, so say where it showed.
            where = f" {describe(error)}" if isinstance(explained, DamagedData) else ""
            log.warning("%s%s", explained, where)
        return explained
