"""Running jobs on a thread, so that the event loop never waits for the database.

Writes that arrive during a commit share the next one. Long reads have threads and connections of
their own, so that they delay no write.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue

from twentyfour.storage.connection import Connection
from twentyfour.storage.engines.runner import Runner
from twentyfour.storage.worker import Job, T, settle

# One for the server's queue of long jobs, and one for a long match that is being loaded.
_LONG_READS_AT_ONCE = 2


class OnThreads(Runner):
    """Name it before an engine's runner among a worker's bases, and call `_start_threads`."""

    # A commit takes far more CPU than one more row in it. So after a commit that was shared, the
    # next one waits until this long after it began, and carries more moves.
    _BUSY_COMMIT_GAP_SECONDS = 0.005

    def submit(self, jobs: list[Job]) -> None:
        self._batches.put(jobs)

    async def read_apart(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.wrap_future(self._readers.submit(self._read_apart, work))

    def _start_threads(self) -> None:
        self._batches: SimpleQueue[list[Job] | None] = SimpleQueue()
        self._reads: deque[Job] = deque()
        self._readers = ThreadPoolExecutor(_LONG_READS_AT_ONCE, "long read")
        self._thread = threading.Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    def _finish_threads(self) -> None:
        self._batches.put(None)
        self._thread.join()
        self._readers.shutdown()

    def _settle(self, jobs: list[Job]) -> None:
        # The loop may have closed, and then nobody is waiting.
        with suppress(RuntimeError):
            jobs[0].future.get_loop().call_soon_threadsafe(settle, jobs)

    def _fail_waiting(self, error: type[Exception]) -> None:
        """Every job that has not begun. Call it on the thread that runs them."""
        batches = [self._batches.get() for _ in range(self._batches.qsize())]
        if None in batches:
            self._batches.put(None)
        jobs = [*self._reads, *(job for batch in batches for job in batch or ())]
        self._reads.clear()
        for job in jobs:
            job.error = error()
        if jobs:
            self._settle(jobs)

    def _serve(self) -> None:
        while True:
            batches = [self._batches.get()]
            batches += [self._batches.get() for _ in range(self._batches.qsize())]
            jobs, began = [job for batch in batches for job in batch or ()], time.monotonic()
            self._reads += (job for job in jobs if not job.writes)
            super().submit(writes := [job for job in jobs if job.writes])
            while self._reads:
                super().submit([self._reads.popleft()])
            if None in batches:
                return
            if len(writes) > 1:
                time.sleep(max(0, began + self._BUSY_COMMIT_GAP_SECONDS - time.monotonic()))
