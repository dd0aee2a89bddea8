"""Running jobs in a browser. No job is told its result until the browser has stored the change."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from twentyfour.base.text import t
from twentyfour.storage.connection import Connection
from twentyfour.storage.database import Database
from twentyfour.storage.engines.browser.file import MemoryFile
from twentyfour.storage.engines.sqlite.inline_worker import InlineWorker
from twentyfour.storage.errors import PlayedElsewhere, StorageError
from twentyfour.storage.worker import Job, T, settle


class Store(Protocol):
    """The browser's copy of the file at `path`. It is `web/engine/store.js`."""

    path: str

    @property
    def changed(self) -> bool: ...

    def save(self) -> Awaitable[str]:
        """Store every change or none. Gives "", "full", "replaced" or "failed".

        After a failure the file is again as it was when last stored.
        """


async def open_database(store: Store) -> Database:
    file = MemoryFile(store.path)
    # A new or upgraded file.
    if store.changed and (trouble := await store.save()):
        file.close()
        raise _explain(trouble)
    database = Database(BrowserWorker(file, store))
    # The tab may have been closed just after a deletion.
    with suppress(StorageError):
        await database.wipe(may_hold_up_play=True)
    return database


class BrowserWorker(InlineWorker):
    """Jobs that come during a save wait for it, so that none reads what may yet be undone."""

    def __init__(self, file: MemoryFile, store: Store) -> None:
        super().__init__(file)
        self._store = store
        self._waiting: list[Job] = []
        self._saving: asyncio.Task[None] | None = None

    def submit(self, jobs: list[Job]) -> None:
        self._waiting += jobs
        while self._waiting and not self._saving:
            writes = [job for job in self._waiting if job.writes]
            # Reads go one at a time, since wiping counts as one and changes the file.
            batch = writes or self._waiting[:1]
            self._waiting = [job for job in self._waiting if not any(job is it for it in batch)]
            super().submit(batch)
            if self._store.changed:
                self._saving = asyncio.create_task(self._save(batch))
            else:
                settle(batch)

    async def read_apart(self, work: Callable[[Connection], T]) -> T:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self.submit([Job(future, work, writes=False)])
        return await future

    def _settle(self, jobs: list[Job]) -> None:
        """Not yet."""

    async def _save(self, jobs: list[Job]) -> None:
        if trouble := await self._store.save():
            for job in jobs:
                job.error = _explain(trouble)
        settle(jobs)
        self._saving = None
        self.submit([])


def _explain(trouble: str) -> StorageError:
    if trouble == "replaced":
        return PlayedElsewhere()
    if trouble == "full":
        return StorageError(
            t("This device is full, so that was not saved. Free some space, then go on.")
        )
    return StorageError(t("The browser would not save that. Try again, or reload the page."))
