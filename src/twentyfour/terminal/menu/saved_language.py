"""The language that was chosen on the menu, which from then on outranks the system's."""

from contextlib import suppress
from pathlib import Path

from twentyfour.locales import Language, choose
from twentyfour.locales.system import system_language

_FILE_NAME = "terminal-language"


def load_language(data_folder: Path) -> Language:
    with suppress(OSError, ValueError):
        return choose((data_folder / _FILE_NAME).read_text(encoding="ascii").split())
    return system_language()


def save_language(data_folder: Path, language: Language) -> None:
    with suppress(OSError):
        (data_folder / _FILE_NAME).write_text(language.code, encoding="ascii")
