"""All that is stored, by subject.

Each subject has a file: a class of async methods, each one transaction, and below it the
statements, which take the connection so that several subjects can share a commit.
"""

from twentyfour.storage.people.erasure import Erasure
from twentyfour.storage.people.players import Players
from twentyfour.storage.people.practice_log import PracticeLog
from twentyfour.storage.people.results import Results
from twentyfour.storage.transactions import Transactions
from twentyfour.storage.worker import Worker


class Database(Transactions):
    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self.players = Players(self)
        self.practice = PracticeLog(self)
        self.records = Results(self)
        self.erasure = Erasure(self)
