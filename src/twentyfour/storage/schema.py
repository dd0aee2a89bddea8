"""The tables, and how an older database is brought up to date."""

import sqlite3
from collections.abc import Callable

from twentyfour.base.text import t
from twentyfour.storage import version_3
from twentyfour.storage.errors import StorageError
from twentyfour.storage.people import tables as people
from twentyfour.storage.school import tables as school

# Marks the file as ours: "TF24" in ASCII.
APPLICATION_ID = 0x54463234

_VERSION_2: list[version_3.Step] = [
    *people.TABLES,
    *school.TABLES,
]

# Entry n takes a database from version n to n + 1. Once released, an entry never changes.
MIGRATIONS: list[list[version_3.Step]] = [
    [
        """CREATE TABLE matches (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            code TEXT UNIQUE,
            opened_at INTEGER NOT NULL,
            started INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX unstarted ON matches (opened_at) WHERE NOT started",
        # `seat` is null for a token that holds both.
        """CREATE TABLE tokens (
            match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            hash BLOB NOT NULL,
            seat INTEGER,
            PRIMARY KEY (match, hash)
        ) WITHOUT ROWID""",
        # A row is one change: a JSON array of events. The key stops two programs that have
        # loaded the same match from both adding to it.
        """CREATE TABLE log (
            match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            entry INTEGER NOT NULL,
            events BLOB NOT NULL,
            PRIMARY KEY (match, entry)
        ) WITHOUT ROWID""",
        # `owner` is the hash of a browser's token. A deleted player's number is never used again.
        """CREATE TABLE players (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            owner BLOB NOT NULL,
            name TEXT NOT NULL,
            best_sprint INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX owners ON players (owner)",
        # Days are the player's own, as YYYY-MM-DD. `attempt` is a JSON object.
        """CREATE TABLE attempts (
            number INTEGER PRIMARY KEY,
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            key TEXT NOT NULL,
            day TEXT NOT NULL,
            mode TEXT NOT NULL,
            attempt BLOB NOT NULL,
            UNIQUE (player, key)
        )""",
        """CREATE TABLE tallies (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            day TEXT NOT NULL,
            tier TEXT NOT NULL,
            played INTEGER NOT NULL,
            solved INTEGER NOT NULL,
            solved_ms INTEGER NOT NULL,
            PRIMARY KEY (player, day, tier)
        ) WITHOUT ROWID""",
        """CREATE TABLE streak_days (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            day TEXT NOT NULL,
            PRIMARY KEY (player, day)
        ) WITHOUT ROWID""",
    ],
    _VERSION_2,
    version_3.STEPS,
]


def require_ours(connection: sqlite3.Connection) -> int:
    """The file's version. Refuses, without writing, a file that we might harm."""
    application, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise StorageError(
            t(
                "These games were saved by a newer Twenty-Four, and have been left as they are."
                " Upgrade to open them."
            )
        )
    if tables and application != APPLICATION_ID:
        raise StorageError(
            t("That database belongs to another program, and has been left as it is.")
        )
    return int(version)


def migrate(connection: sqlite3.Connection, first: Callable[[int], None]) -> None:
    """All of the missing migrations, or none. `first` is given the version of an older file."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read under the lock: another program may have just migrated.
        version = require_ours(connection)
        if 0 < version < len(MIGRATIONS):
            first(version)
        for migration in MIGRATIONS[version:]:
            for step in migration:
                if isinstance(step, str):
                    connection.execute(step)
                else:
                    step(connection)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
