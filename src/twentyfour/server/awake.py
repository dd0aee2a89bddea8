"""Keeping the computer awake. A teacher's laptop would sleep in mid-lesson, and the server too."""

from contextlib import suppress
from threading import Event, Thread


class KeepAwake:
    def __init__(self) -> None:
        self._release: Event | None = None

    def set(self, wanted: bool) -> None:
        if wanted and self._release is None:
            self._release = Event()
            # Asking the desktop can take seconds, which the event loop does not have.
            Thread(target=_hold, args=[self._release], name="keep-awake", daemon=True).start()
        elif not wanted and self._release:
            self._release.set()
            self._release = None


def _hold(release: Event) -> None:
    # A server with no desktop has nothing to ask, and does not sleep.
    with suppress(Exception):
        # Here, since it is slow to import and most launches open no lesson.
        from wakepy import keep

        with keep.running(on_fail="pass"):
            release.wait()
