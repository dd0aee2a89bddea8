"""What a `Database` needs of whatever runs its jobs. The workers are in `engines/`."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from twentyfour.storage.connection import Connection

T = TypeVar("T")


@dataclass(slots=True)
class Job:
    future: asyncio.Future[Any]
    work: Callable[..., Any]
    writes: bool
    # Only for `Database.write_row`.
    row: Any = None
    result: Any = None
    error: Exception | None = None


class Upkeep(Protocol):
    """Looking after the place where the data is kept. Call these only from a job that reads."""

    def wipe(self, may_hold_up_play: bool) -> int: ...
    def expire_copies(self, now: float) -> None: ...
    def rows_changed(self) -> int: ...


class Worker(Protocol):
    # A statement that changes nothing, yet makes its commit reach the disk.
    empty_write: str

    @property
    def upkeep(self) -> Upkeep: ...

    def submit(self, jobs: list[Job]) -> None:
        """Run the writes in one transaction, then the reads, and `settle` each on its loop."""

    async def read_apart(self, work: Callable[[Connection], T]) -> T:
        """Read one moment of the database, without holding up other jobs if that is possible."""

    def listen(self, hear: Callable[[str], None]) -> None:
        """From now on, call `hear` on the running loop for each notice."""

    def never_wait_in_doubt(self) -> None: ...

    def may_sweep(self, db: Connection, what: str) -> bool:
        """Call it from a job that reads."""

    def close(self) -> None:
        """Finishes the jobs already submitted."""


def run(jobs: list[Job], connection: Connection) -> None:
    rows: dict[Callable[..., Any], list[Any]] = {}
    for job in jobs:
        if job.row is None:
            job.result = job.work(connection)
        else:
            rows.setdefault(job.work, []).append(job.row)
    for work, its_rows in rows.items():
        work(connection, its_rows)


def settle(jobs: list[Job]) -> None:
    for job in jobs:
        if job.future.cancelled():
            continue
        if job.error:
            job.future.set_exception(job.error)
        else:
            job.future.set_result(job.result)
