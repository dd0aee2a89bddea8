"""Running jobs on a thread, so that the event loop never waits for the disk.

Writes that arrive while the disk is busy share the next commit. Long reads have threads and
connections of their own, so that they delay no write.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from twentyfour.storage.connection import Connection
from twentyfour.storage.database import Database
from twentyfour.storage.engines.sqlite.file import DatabaseFile
from twentyfour.storage.engines.sqlite.inline_worker import InlineWorker
from twentyfour.storage.worker import Job, T, settle

# One for the server's queue of long jobs, and one for a long match that is being loaded.
_LONG_READS_AT_ONCE = 2
# Syncing the disk takes ten times the CPU of a commit's statements. So after a commit that was
# shared, the next one waits until this long after it began, and carries more moves.
_BUSY_COMMIT_GAP_SECONDS = 0.005


def open_database(folder: Path, may_hold_up_play: bool = False) -> Database:
    """Opening ends with `Database.wipe`. Pass True if no server can be using the folder."""
    return Database(ThreadWorker(DatabaseFile(folder, may_hold_up_play)))


class ThreadWorker(InlineWorker):
    def __init__(self, file: DatabaseFile) -> None:
        super().__init__(file)
        self._batches: SimpleQueue[list[Job] | None] = SimpleQueue()
        self._readers = ThreadPoolExecutor(_LONG_READS_AT_ONCE, "long read")
        self._thread = threading.Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    def submit(self, jobs: list[Job]) -> None:
        self._batches.put(jobs)

    async def read_apart(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.wrap_future(self._readers.submit(self._read_apart, work))

    def close(self) -> None:
        self._batches.put(None)
        self._thread.join()
        self._readers.shutdown()
        super().close()

    def _settle(self, jobs: list[Job]) -> None:
        # The loop may have closed, and then nobody is waiting.
        with suppress(RuntimeError):
            jobs[0].future.get_loop().call_soon_threadsafe(settle, jobs)

    def _serve(self) -> None:
        while True:
            batches = [self._batches.get()]
            batches += [self._batches.get() for _ in range(self._batches.qsize())]
            jobs, began = [job for batch in batches for job in batch or ()], time.monotonic()
            super().submit(jobs)
            if None in batches:
                return
            if sum(job.writes for job in jobs) > 1:
                time.sleep(max(0, began + _BUSY_COMMIT_GAP_SECONDS - time.monotonic()))
