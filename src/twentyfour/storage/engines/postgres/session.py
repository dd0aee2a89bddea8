"""One process's transactions. They are right whatever other processes, or the link, do meanwhile.

Writes are serializable, so work may assume that it is alone, as it is in SQLite. Each also writes
a receipt. If the reply to its COMMIT is lost, the receipt tells whether it took place.
"""

import logging
import random
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count

import psycopg
from psycopg.pq import TransactionStatus

from twentyfour.storage.connection import Connection
from twentyfour.storage.engines.postgres import tables
from twentyfour.storage.engines.postgres.address import Address
from twentyfour.storage.engines.postgres.connecting import connect
from twentyfour.storage.engines.postgres.errors import is_away, is_conflict, naming_the_database
from twentyfour.storage.engines.postgres.statements import Statements
from twentyfour.storage.engines.postgres.watchdog import Watchdog
from twentyfour.storage.errors import Unreachable
from twentyfour.storage.worker import T

_MOST_TRIES = 30
_LONGEST_PAUSE_SECONDS = 0.05
_ASK_AGAIN_SECONDS = 0.2

# The receipt comes first, so that its row is locked for as long as the transaction may commit.
_BEGIN_WRITING = """BEGIN ISOLATION LEVEL SERIALIZABLE;
    INSERT INTO receipts VALUES ('{writer}', {number})
    ON CONFLICT (writer) DO UPDATE SET number = excluded.number, at = excluded.at"""
# Written, not just read, so as to wait for that lock.
_LAST_RECEIPT = """INSERT INTO receipts VALUES ($1, 0)
    ON CONFLICT (writer) DO UPDATE SET at = excluded.at RETURNING number"""
_BEGIN_READING = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
# A long read holds no lock that a write needs, so it may think for as long as it likes.
_BEGIN_LONG_READ = f"{_BEGIN_READING}; SET idle_in_transaction_session_timeout = 0"

log = logging.getLogger(__name__)


class Session:
    """Opening raises StorageError. The rest raise psycopg's own errors."""

    def __init__(self, address: Address) -> None:
        self._address, self._writer, self._numbers = address, secrets.token_hex(8), count(1)
        self.stopping = threading.Event()
        self.waits_in_doubt = True
        self._connect_after = 0.0
        # Called again and again while `write` waits to hear what became of a commit.
        self.while_in_doubt: Callable[[], None] = lambda: None
        with naming_trouble(address):
            self._connection = connect(address)
            try:
                with self._connection.transaction():
                    tables.prepare(self._connection)
                tables.join(self._connection)
            except BaseException:
                self._connection.close()
                raise
        self._watchdog = Watchdog()
        self._watchdog.guard(self._connection)

    def write(self, work: Callable[[Connection], T]) -> T:
        """The work is saved once if this returns, and not at all if it raises.

        Only if `stopping` is set, or `waits_in_doubt` is not, can it raise for work that was saved.
        """
        return self._keep_trying(lambda: self._write(work))

    def read(self, work: Callable[[Connection], T]) -> T:
        return self._keep_trying(lambda: self._read(work))

    def read_apart(self, work: Callable[[Connection], T]) -> T:
        """On a connection of its own, for any thread."""
        with closing(connect(self._address)) as connection:
            return work(Statements(connection, _BEGIN_LONG_READ))

    def close(self) -> None:
        with closing(self._watchdog), closing(self._connection), suppress(psycopg.Error):
            self._watchdog.expect_reply()
            self._connection.execute("SELECT pg_advisory_unlock_all()")
            self._connection.execute("DELETE FROM receipts WHERE writer = $1", (self._writer,))

    def _keep_trying(self, run: Callable[[], T]) -> T:
        tries, is_new = 0, False
        while True:
            tries += 1
            if self._connection.closed:
                self._connect()
                is_new = True
            try:
                return run()
            except psycopg.Error as error:
                if is_away(error):
                    # The server may have restarted since the connection was last used.
                    self._connection.close()
                    if is_new:
                        raise
                elif is_conflict(error) and tries < _MOST_TRIES:
                    time.sleep(random.uniform(0, min(2**tries / 1000, _LONGEST_PAUSE_SECONDS)))
                else:
                    raise
            finally:
                self._roll_back()
                self._watchdog.rest()

    def _connect(self) -> None:
        began = time.monotonic()
        if began < self._connect_after:
            raise psycopg.OperationalError
        try:
            self._connection = connect(self._address)
        except psycopg.Error:
            # Or the jobs that queued meanwhile would each wait as long, one after another.
            ended = time.monotonic()
            self._connect_after = ended + (ended - began) / 4
            raise
        self._watchdog.guard(self._connection)
        self._watchdog.expect_reply()
        try:
            tables.join(self._connection)
        except BaseException:
            self._connection.close()
            raise

    def _read(self, work: Callable[[Connection], T]) -> T:
        return work(Statements(self._connection, _BEGIN_READING, self._watchdog.expect_reply))

    def _write(self, work: Callable[[Connection], T]) -> T:
        number = next(self._numbers)
        begin = _BEGIN_WRITING.format(writer=self._writer, number=number)
        result = work(Statements(self._connection, begin, self._watchdog.expect_reply))
        if self._connection.pgconn.transaction_status == TransactionStatus.INERROR:
            # The work caught a statement's error. COMMIT would undo it all and report nothing.
            raise psycopg.errors.InFailedSqlTransaction
        try:
            self._connection.commit()
        except psycopg.Error as error:
            if not (is_away(error) and self._was_committed(number)):
                raise
        return result

    def _was_committed(self, number: int) -> bool:
        is_logged = False
        while True:
            self._connection.close()
            with suppress(psycopg.Error):
                self._connect()
                self._connection.execute("SET default_transaction_isolation = 'read committed'")
                ((last,),) = self._connection.execute(_LAST_RECEIPT, (self._writer,))
                return bool(last == number)
            if not self.waits_in_doubt:
                # Not psycopg's error, after which the work would be run again.
                raise Unreachable
            if not is_logged:
                log.warning("The database went away during a commit. Waiting for it.")
                is_logged = True
            self.while_in_doubt()
            if self.stopping.wait(_ASK_AGAIN_SECONDS):
                return False

    def _roll_back(self) -> None:
        if self._connection.pgconn.transaction_status != TransactionStatus.IDLE:
            try:
                # Not `rollback()`, which would also forget every prepared statement.
                self._connection.pgconn.exec_(b"ROLLBACK")
            except psycopg.Error:
                self._connection.close()


@contextmanager
def naming_trouble(address: Address) -> Iterator[None]:
    """psycopg's errors in the block become a StorageError that says which database is meant."""
    try:
        yield
    except psycopg.Error as error:
        raise naming_the_database(str(address), error) from None
