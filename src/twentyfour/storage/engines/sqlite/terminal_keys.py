"""How the keys to the terminal's games, which are files, travel inside a backup.

A backup holds them in a table of its own. When it is restored and opened, they become files again.
"""

import os
import re
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

FOLDER_NAME = "terminal"


def read(data_folder: Path) -> list[tuple[str, bytes]]:
    """Each file's name and contents. Raises OSError."""
    keys = []
    for path in (data_folder / FOLDER_NAME).glob("*.json"):
        # A terminal may have just finished that game.
        with suppress(FileNotFoundError):
            keys.append((path.name, path.read_bytes()))
    return keys


def pack(backup: Connection, keys: list[tuple[str, bytes]]) -> None:
    if keys:
        backup.execute("CREATE TABLE IF NOT EXISTS terminal_keys (name TEXT PRIMARY KEY, contents)")
        backup.executemany("INSERT OR REPLACE INTO terminal_keys VALUES (?, ?)", keys)


def unpack(db: Connection, data_folder: Path) -> None:
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'terminal_keys'").fetchone():
        return
    folder = data_folder / FOLDER_NAME
    # If they cannot be written the table stays, for the next start to try again.
    with suppress(OSError):
        folder.mkdir(mode=0o700, exist_ok=True)
        query = "SELECT CAST(name AS TEXT), CAST(contents AS BLOB) FROM terminal_keys"
        for name, contents in db.execute(query).fetchall():
            if re.fullmatch(r"\w+\.json", name):
                (folder / name).touch(mode=0o600)
                with (folder / name).open("wb") as file:
                    file.write(contents)
                    file.flush()
                    os.fsync(file.fileno())
        db.execute("DROP TABLE IF EXISTS terminal_keys")
