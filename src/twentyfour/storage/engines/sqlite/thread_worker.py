"""A data folder's database, with its jobs on a thread."""

from pathlib import Path

from twentyfour.storage.database import Database
from twentyfour.storage.engines.sqlite.file import DatabaseFile
from twentyfour.storage.engines.sqlite.inline_worker import InlineWorker
from twentyfour.storage.engines.threads import OnThreads


def open_database(folder: Path, may_hold_up_play: bool = False) -> Database:
    """Opening ends with `Database.wipe`. Pass True if no server can be using the folder."""
    return Database(ThreadWorker(DatabaseFile(folder, may_hold_up_play)))


class ThreadWorker(OnThreads, InlineWorker):
    def __init__(self, file: DatabaseFile) -> None:
        super().__init__(file)
        self._start_threads()

    def close(self) -> None:
        self._finish_threads()
        super().close()
