"""A data folder of any version as the present version would have it, with nothing changed there."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from twentyfour.base.text import t
from twentyfour.storage.connection import Connection
from twentyfour.storage.engines.sqlite.connecting import connect, require_recent_sqlite
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.folder_lock import has_server
from twentyfour.storage.engines.sqlite.opening import naming_the_file, open_to_look, require_sound
from twentyfour.storage.errors import StorageError
from twentyfour.storage.migrations import schema


@contextmanager
def snapshot(folder: Path) -> Iterator[Connection]:
    """In memory, so that an interruption leaves no copy of anyone's name. Raises StorageError."""
    require_recent_sqlite()
    path = folder / FILE_NAME
    if not path.is_file():
        raise _nothing_in(folder)
    if has_server(folder):
        raise StorageError(
            t("A server is using this data folder. Stop it first, or its next games would be lost.")
        )
    with closing(connect(":memory:")) as copy:
        with naming_the_file(path), closing(open_to_look(path)) as source:
            if version := require_sound(source):
                source.backup(copy)
                copy.execute("PRAGMA foreign_keys = ON")
                with copy:
                    copy.execute("BEGIN")
                    schema.migrate(copy, version)
        if not version:
            raise _nothing_in(folder)
        # A damaged value shows itself only when it is read.
        try:
            yield copy
        except copy.Error as error:
            with naming_the_file(path):
                raise error from None


def _nothing_in(folder: Path) -> StorageError:
    return StorageError(
        t("There are no saved games in {folder}. Check --data-dir.", folder=str(folder))
    )
