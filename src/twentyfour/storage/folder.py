"""Where the user's data lives."""

from pathlib import Path

from platformdirs import user_data_path

from twentyfour.base.text import t
from twentyfour.storage.errors import StorageError


def data_folder(chosen: Path | None = None) -> Path:
    """The chosen folder or the platform's own, made if it is missing."""
    folder = chosen or user_data_path("twentyfour", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        message = t(
            "Cannot use {folder} as the data folder: {detail}.",
            folder=str(folder),
            detail=error.strerror,
        )
        raise StorageError(message) from error
    return folder
