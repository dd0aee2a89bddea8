"""The language that this computer's user reads, for what is said in a terminal."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from twentyfour.locales import Language, choose

# In gettext's order. The first may hold several, as "gl:es".
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def system_language() -> Language:
    for name in _VARIABLES:
        if setting := os.environ.get(name):
            # Such as "es_ES.UTF-8" or "es@euro".
            return choose(each.split(".")[0].split("@")[0] for each in setting.split(":"))
    return choose(_desktop_languages())


def say_in_terminal(text: str) -> str:
    """In the user's language, or in English if the terminal cannot show its letters."""
    said = system_language().say(text)
    with suppress(UnicodeEncodeError):
        said.encode(sys.stdout.encoding or "ascii")
        return said
    return str(text)


def _desktop_languages() -> list[str]:
    """Windows sets none of the variables, nor does macOS outside its Terminal."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError):
            saved = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(plistlib.loads(saved).get("AppleLanguages", []))
    return []
