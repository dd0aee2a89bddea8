"""The copy of a database that is kept from before each upgrade."""

import logging
import math
import os
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from twentyfour.base.text import t
from twentyfour.storage.engines.sqlite.connecting import connect
from twentyfour.storage.errors import StorageError
from twentyfour.storage.migrations import schema

COPY_KEPT_DAYS = 30

log = logging.getLogger(__name__)


def upgrade(connection: sqlite3.Connection, path: Path) -> None:
    """Bring the file up to date, whole or not at all, once a copy of it is safely on disk."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read under the lock: another program may have just upgraded it.
        version = schema.require_ours(connection)
        if 0 < version < len(schema.MIGRATIONS):
            _keep_copy(path, version)
        schema.migrate(connection, version)


def copy_path(path: Path, version: int) -> Path:
    return path.with_name(f"{path.stem}.version-{version}{path.suffix}")


def delete_copies(path: Path, made_before: float = math.inf) -> bool:
    """The copies still hold deleted names. False if one could not be deleted."""
    all_gone = True
    for copy in (copy_path(path, version) for version in range(1, len(schema.MIGRATIONS))):
        try:
            if copy.is_file() and copy.stat().st_mtime < made_before:
                copy.unlink(missing_ok=True)
                log.warning("Deleted %s, the copy from before an upgrade.", copy)
        except OSError as error:
            _warn_once(f"Could not delete {copy}, which holds names: {error.strerror}.")
            all_gone = False
    return all_gone


@cache
def _warn_once(line: str) -> None:
    log.warning("%s", line)


def _keep_copy(path: Path, version: int) -> None:
    """Called under the write lock, so nobody else is changing the file or making this copy."""
    copy = copy_path(path, version)
    draft = copy.with_suffix(".tmp")
    try:
        # An upgrade that was killed may have left either.
        for stale in (draft, Path(f"{draft}-journal")):
            stale.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with closing(connect(path)) as source:
            source.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(draft),))
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(copy)
    except OSError as error:
        raise StorageError(
            t(
                "The saved games were not upgraded, because no copy could be kept: {detail}.",
                detail=error.strerror,
            )
        ) from error
    finally:
        if draft.is_file():
            draft.unlink()
    log.warning(
        "Upgrading the saved games. A copy from before is kept as %s for %d days, or until a"
        " player, class or game is first deleted.",
        copy,
        COPY_KEPT_DAYS,
    )
