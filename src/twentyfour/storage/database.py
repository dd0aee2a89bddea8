"""All that is stored, by subject.

Each subject has a file: a class of async methods, each one transaction, and below it the
statements, which take the connection so that several subjects can share a commit.
"""

from pathlib import Path

from twentyfour.storage.match_log import MatchLog
from twentyfour.storage.opening import open_file
from twentyfour.storage.people.erasure import Erasure
from twentyfour.storage.people.players import Players
from twentyfour.storage.people.practice_log import PracticeLog
from twentyfour.storage.people.records import Records
from twentyfour.storage.schema import APPLICATION_ID
from twentyfour.storage.school.classes import Classes
from twentyfour.storage.school.lessons import Lessons
from twentyfour.storage.worker import Worker

FILE_NAME = "twentyfour.sqlite3"


class Database:
    """Opening, and every subject's methods, raise StorageError. Use it from one event loop."""

    def __init__(self, folder: Path) -> None:
        self._worker = Worker(open_file(folder / FILE_NAME))
        self.matches = MatchLog(self._worker)
        self.players = Players(self._worker)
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

    def close(self) -> None:
        """Finishes the work already asked for."""
        self._worker.close()
