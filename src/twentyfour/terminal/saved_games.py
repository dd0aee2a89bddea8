"""The tokens of the terminal's own games, of which the host keeps only hashes.

Each game has its own small file, so two terminals never write over each other's. This is a stored
format: never rename or remove a field, and raise the version only for a change that an older
release must not read.
"""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec

from twentyfour.base.text import t
from twentyfour.storage.errors import StorageError

VERSION = 1


class SavedGame(msgspec.Struct, frozen=True):
    version: int
    id: str
    token: str


class SavedGames:
    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder
        self._folder = data_folder / "terminal"

    def add(self, match_id: str, token: str) -> None:
        """Write the whole file or none of it, readable by its owner alone."""
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            handle, draft = tempfile.mkstemp(suffix=".tmp", dir=self._folder)
            try:
                with os.fdopen(handle, "wb") as file:
                    file.write(msgspec.json.encode(SavedGame(VERSION, match_id, token)))
                    file.flush()
                    os.fsync(file.fileno())
                Path(draft).replace(self._path(match_id))
            finally:
                Path(draft).unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(
                t(
                    "Cannot save the game ({cause}) in {folder}",
                    cause=error.strerror,
                    folder=self._folder,
                )
            ) from error

    def mark_played(self, match_id: str) -> None:
        # Only the order of the menu hangs on this.
        with suppress(OSError):
            os.utime(self._path(match_id))

    def forget(self, match_id: str) -> None:
        with suppress(OSError):
            self._path(match_id).unlink()

    def read(self) -> tuple[list[SavedGame], int]:
        """The games, last played first, and how many files were unreadable and left alone."""
        dated, unreadable = [], 0
        for path in self._folder.glob("*.json"):
            try:
                saved = msgspec.json.decode(path.read_bytes(), type=SavedGame)
                if saved.version == VERSION:
                    dated.append((path.stat().st_mtime_ns, saved))
                else:
                    unreadable += 1
            except FileNotFoundError:
                pass  # Another terminal has just finished that game.
            except (OSError, ValueError, msgspec.DecodeError):
                unreadable += 1
        return [saved for _, saved in sorted(dated, key=lambda pair: -pair[0])], unreadable

    def _path(self, match_id: str) -> Path:
        return self._folder / f"{match_id}.json"
