"""Where the user's data lives."""

import os
from pathlib import Path

from platformdirs import user_data_path

from twentyfour.base.text import t
from twentyfour.storage.errors import StorageError


def find_data_folder(chosen: Path | None = None) -> Path:
    """The real path of the chosen folder or the platform's own, whether or not it is there."""
    return Path(os.path.realpath(chosen or user_data_path("twentyfour", appauthor=False)))


def data_folder(chosen: Path | None = None) -> Path:
    """The same, made if it is missing."""
    folder = find_data_folder(chosen)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        message = t(
            "Cannot use {folder} as the data folder: {detail}.",
            folder=str(folder),
            detail=error.strerror,
        )
        raise StorageError(message) from error
    # Windows puts what the Microsoft Store's Python makes elsewhere, which shows only now.
    return find_data_folder(folder)
