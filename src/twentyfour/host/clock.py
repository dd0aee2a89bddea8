"""Real time. Tests put their own clock in its place."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> int:
        """Milliseconds from some fixed moment; never goes back."""
        # Unlike `monotonic`, this is finer than a millisecond on Windows too.
        return time.perf_counter_ns() // 1_000_000

    def epoch_seconds(self) -> int:
        return int(time.time())

    def call_at(self, when: int, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later((when - self.now()) / 1000, callback)
