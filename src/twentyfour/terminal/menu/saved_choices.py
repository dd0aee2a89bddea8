"""The menu's last options, and its language. Losing them costs only a few key presses."""

from contextlib import suppress
from pathlib import Path

import msgspec

from twentyfour.locales import Language, choose
from twentyfour.locales.system import system_language
from twentyfour.terminal.menu.choices import Choices

_FILE_NAME = "terminal-menu.json"
_LANGUAGE_FILE_NAME = "terminal-language"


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


def load_language(data_folder: Path) -> Language:
    """A language that was chosen on the menu outranks the system's."""
    with suppress(OSError, ValueError):
        return choose((data_folder / _LANGUAGE_FILE_NAME).read_text(encoding="ascii").split())
    return system_language()


def save_language(data_folder: Path, language: Language) -> None:
    with suppress(OSError):
        (data_folder / _LANGUAGE_FILE_NAME).write_text(language.code, encoding="ascii")
