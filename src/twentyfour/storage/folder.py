"""Where the user's data lives."""

from pathlib import Path

from platformdirs import user_data_path

from twentyfour.storage.errors import StorageError


def data_folder(chosen: Path | None = None) -> Path:
    """The chosen folder or the platform's own, made if it is missing."""
    folder = chosen or user_data_path("twentyfour", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot use {folder} as the data folder: {error.strerror}.") from error
    return folder
