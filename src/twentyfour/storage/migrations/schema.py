"""Telling a database's version, and bringing it up to date."""

from collections.abc import Sequence

from twentyfour.base.text import t
from twentyfour.storage.connection import Connection
from twentyfour.storage.errors import StorageError
from twentyfour.storage.migrations import version_1, version_2, version_3, version_4

# Marks the file as ours: "TF24" in ASCII.
APPLICATION_ID = 0x54463234

# Entry n takes a database from version n to n + 1.
MIGRATIONS: list[Sequence[version_3.Step]] = [
    version_1.STEPS,
    version_2.STEPS,
    version_3.STEPS,
    version_4.STEPS,
]


def require_ours(connection: Connection) -> int:
    """The file's version. Refuses, without writing, a file that we might harm."""
    application, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    return require_usable(version, is_ours=not tables or application == APPLICATION_ID)


def require_usable(version: int, is_ours: bool) -> int:
    if version > len(MIGRATIONS):
        raise StorageError(
            t(
                "These games were saved by a newer Twenty-Four, and have been left as they are."
                " Upgrade to open them."
            )
        )
    if not is_ours:
        raise StorageError(
            t("That database belongs to another program, and has been left as it is.")
        )
    return int(version)


def migrate(db: Connection, version: int) -> None:
    """Run the missing migrations. Call it inside a transaction, so that they all run or none."""
    for migration in MIGRATIONS[version:]:
        for step in migration:
            if isinstance(step, str):
                db.execute(step)
            else:
                step(db)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
