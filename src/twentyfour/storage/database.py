"""All that is stored, by subject.

Each subject has a file: a class of async methods, each one transaction, and below it the
statements, which take the connection so that several subjects can share a commit.
"""

from pathlib import Path

from twentyfour.storage.cards import Cards
from twentyfour.storage.match_log import MatchLog
from twentyfour.storage.people.erasure import Erasure
from twentyfour.storage.people.players import Players
from twentyfour.storage.people.practice_log import PracticeLog
from twentyfour.storage.people.records import Records
from twentyfour.storage.schema import APPLICATION_ID
from twentyfour.storage.school.classes import Classes
from twentyfour.storage.school.lessons import Lessons
from twentyfour.storage.sqlite.file import DatabaseFile
from twentyfour.storage.worker import Worker

FILE_NAME = "twentyfour.sqlite3"


class Database:
    """Opening, and every subject's methods, raise StorageError. Use it from one event loop."""

    def __init__(self, folder: Path, may_hold_up_play: bool = False) -> None:
        """Opening ends with `Erasure.wipe`. Pass True if no server can be using the folder."""
        self._file = DatabaseFile(folder / FILE_NAME, may_hold_up_play)
        self._worker = Worker(self._file)
        self.matches = MatchLog(self._worker)
        self.players = Players(self._worker)
        self.cards = Cards(self._worker)
        self.practice = PracticeLog(self._worker)
        self.records = Records(self._worker)
        self.erasure = Erasure(self._worker)
        self.classes = Classes(self._worker)
        self.lessons = Lessons(self._worker)

    async def try_a_write(self) -> None:
        """A real commit that changes nothing."""
        await self._worker.write(
            lambda db: db.execute(f"PRAGMA application_id = {APPLICATION_ID}").fetchall()
        )

    async def rows_changed(self) -> int:
        """Since the database was opened."""
        return await self._worker.read(lambda db: db.total_changes)

    async def expire_copies(self, now: int) -> None:
        """Delete a copy from before an upgrade, once it has been kept for long enough."""
        await self._worker.read(lambda db: self._file.expire_copies(now))

    def close(self) -> None:
        """Finishes the work already asked for."""
        self._worker.close()
