"""What the menu showed when it last started a game. Losing it costs only a few key presses."""

from contextlib import suppress
from pathlib import Path

import msgspec

from twentyfour.terminal.menu.choices import Choices

_FILE_NAME = "terminal-menu.json"


def load_choices(data_folder: Path) -> Choices:
    choices = Choices()
    with suppress(OSError, ValueError, msgspec.DecodeError):
        saved = (data_folder / _FILE_NAME).read_bytes()
        for key, value in msgspec.json.decode(saved, type=dict[str, object]).items():
            if row := choices.by_key.get(key):
                row.restore(value)
    return choices


def save_choices(data_folder: Path, choices: Choices) -> None:
    path = data_folder / _FILE_NAME
    with suppress(OSError):
        # It may hold children's names.
        path.touch(mode=0o600)
        path.write_bytes(
            msgspec.json.encode({key: row.value for key, row in choices.by_key.items()})
        )
