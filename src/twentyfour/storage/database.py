"""Running work in the database. The work calls the plain functions of each stored subject."""

import asyncio
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from twentyfour.base.text import t
from twentyfour.storage.connection import Connection
from twentyfour.storage.errors import StorageError
from twentyfour.storage.worker import Job, T, Worker

P = ParamSpec("P")


class Database:
    """Work is a plain function, called with a connection and the other arguments given.

    It may run on another thread. Trouble with the database is raised as StorageError.
    Writes from one turn of the event loop share a commit. Use it from one loop only.
    """

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._asked: list[Job] = []
        self._closed = False
        self._site_id = ""
        self._listeners: list[Callable[[str], None]] = []
        # Is given each write as it is asked for.
        self.on_write: Callable[[asyncio.Future[Any]], None] | None = None

    def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        return self._ask(lambda db: work(db, *args, **kwargs), writes=False)

    async def read_long(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For work that grows with what is stored.

        It sees one moment of the database, with every write that was asked for before it.
        """
        await self.read(lambda db: None)
        self._require_open()
        return await self._worker.read_apart(lambda db: work(db, *args, **kwargs))

    def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        """Done once the work is on disk. If it raises, nothing is saved. It may be run again."""
        return self._ask(lambda db: work(db, *args, **kwargs), writes=True)

    def write_row(
        self, work: Callable[[Connection, list[T]], None], row: T
    ) -> asyncio.Future[None]:
        """Like `write`, but `work` is called once for all of its rows that share a commit.

        Every statement passes the interpreter's lock to the loop and back, which on a busy
        server costs more than the statement.
        """
        return self._ask(work, writes=True, row=row)

    async def site_id(self) -> str:
        """Tells this database from any other."""
        if not self._site_id:
            (self._site_id,) = await self.read(
                lambda db: db.execute("SELECT id FROM site").fetchone()
            )
        return self._site_id

    async def try_a_write(self) -> None:
        """A real commit that changes nothing."""
        await self.write(lambda db: db.execute(self._worker.empty_write).fetchall())

    def listen(self, hear: Callable[[str], None]) -> None:
        """`hear` may be given the start of the id of a match or lesson that has been changed."""
        if not self._listeners:
            self._worker.listen(self._tell_listeners)
        self._listeners.append(hear)

    def never_wait_in_doubt(self) -> None:
        """If the database goes away during a commit, raise Unreachable, though it may be saved.

        Only for a caller that then reads what is stored again, as it would after a crash.
        """
        self._worker.never_wait_in_doubt()

    async def may_sweep(self, what: str) -> bool:
        """True for only one of the processes that ask, so that they do not delete the same rows."""
        return await self.read(self._worker.may_sweep, what)

    async def wipe(self, may_hold_up_play: bool) -> int:
        """Clear the traces of deleted data out of the files.

        That holds up every move, so a large file is rebuilt only if `may_hold_up_play`. Returns
        the file's size in bytes if it still needs rebuilding, and otherwise 0.
        """
        # Not as a write, since it cannot run inside a transaction.
        return await self.read(lambda db: self._worker.upkeep.wipe(may_hold_up_play))

    async def rows_changed(self) -> int:
        """Since the database was opened."""
        return await self.read(lambda db: self._worker.upkeep.rows_changed())

    async def expire_copies(self, now: int) -> None:
        """Delete a copy from before an upgrade, once it has been kept for long enough."""
        await self.read(lambda db: self._worker.upkeep.expire_copies(now))

    def close(self) -> None:
        """Finishes the work already asked for."""
        self._closed = True
        self._hand_over()
        self._worker.close()

    def _tell_listeners(self, prefix: str) -> None:
        for hear in () if self._closed else self._listeners:
            hear(prefix)

    def _require_open(self) -> None:
        if self._closed:
            raise StorageError(t("Twenty-Four is closing."))

    def _ask(self, work: Callable[..., T], writes: bool, row: Any = None) -> asyncio.Future[T]:
        self._require_open()
        loop = asyncio.get_running_loop()
        if not self._asked:
            loop.call_soon(self._hand_over)
        future: asyncio.Future[T] = loop.create_future()
        self._asked.append(Job(future, work, writes, row))
        if writes and self.on_write:
            self.on_write(future)
        return future

    def _hand_over(self) -> None:
        jobs, self._asked = self._asked, []
        self._worker.submit(jobs)
