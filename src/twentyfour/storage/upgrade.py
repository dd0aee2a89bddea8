"""The copy of a database that is kept from before each upgrade."""

import logging
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from twentyfour.base.text import t
from twentyfour.storage import schema
from twentyfour.storage.errors import StorageError

log = logging.getLogger(__name__)


def upgrade(connection: sqlite3.Connection, path: Path) -> None:
    """Bring the file up to date, whole or not at all, once a copy of it is safely on disk."""
    schema.migrate(connection, lambda version: _keep_copy(path, version))


def copy_path(path: Path, version: int) -> Path:
    return path.with_name(f"{path.stem}.version-{version}{path.suffix}")


def _keep_copy(path: Path, version: int) -> None:
    """Called under the write lock, so nobody else is changing the file or making this copy."""
    copy = copy_path(path, version)
    draft = copy.with_suffix(".tmp")
    try:
        # An upgrade that was killed may have left either.
        for stale in (draft, Path(f"{draft}-journal")):
            stale.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(path)) as source:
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
        "Upgrading the saved games. A copy from before is kept as %s. Deleting a player does not"
        " reach that copy, so delete it once you are sure that you will not go back.",
        copy,
    )
