"""The languages on offer: English, and one for each `.po` file in this folder."""

import re
from collections.abc import Iterable
from copy import copy
from decimal import Decimal
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from twentyfour.base.text import Listed, Text
from twentyfour.locales.po import PoFiles
from twentyfour.locales.prebuilt import Prebuilt

FOLDER = Path(__file__).parent
# The static site puts its own here, before any language is asked for.
source: PoFiles | Prebuilt = PoFiles()

_REGION = re.compile(r"[a-z]+(?:-[a-z]{4})?-([a-z]{2}|[0-9]{3})\b")


class Language:
    """English, which needs no catalogue."""

    code = "en"

    def say(self, text: str) -> str:
        """A `Text` or `Listed` in this language. Any other string, such as a name, is unchanged."""
        return str(text)


class Translated(Language):
    def __init__(self, path: Path) -> None:
        self.path, self.code = path, path.stem.replace("_", "-")
        self.decimal_mark = source.decimal_mark(path)
        self._translations = GNUTranslations(BytesIO(source.compiled(path)))

    def say(self, text: str) -> str:
        if isinstance(text, Listed):
            return self._list(text)
        if not isinstance(text, Text):
            return text
        if text.plural is None:
            sentence = self._translations.gettext(text.key)
        else:
            count = text.values["count"]
            assert isinstance(count, int)
            sentence = self._translations.ngettext(text.key, text.plural, count)
        return sentence.format_map({k: self._value(v) for k, v in text.values.items()})

    def _value(self, value: object) -> object:
        if isinstance(value, Decimal):
            return str(value).replace(".", self.decimal_mark)
        return self.say(value) if isinstance(value, str) else value

    def _list(self, text: Listed) -> str:
        items = [self.say(item) for item in text.items]
        return source.join(self.path, items, "standard" if text.joined_by == "and" else "or")


ENGLISH = Language()


def offered() -> dict[str, Path]:
    """Each catalogue, by its language's code as a browser writes it."""
    return _catalogues(FOLDER)


def own_names() -> dict[str, str]:
    """What each language calls itself, by its code, for the menu of languages."""
    names = {code: source.own_name(path) for code, path in offered().items()}
    return {ENGLISH.code: "English"} | {
        code: name[0].upper() + name[1:] for code, name in names.items()
    }


def find(code: str) -> Language | None:
    """The language on offer for a code. "es-MX" gets "es", with Mexico's decimal mark.

    "zh-TW" gets "zh": its readers follow Simplified Chinese more easily than English.
    """
    paths = {each.lower(): path for each, path in offered().items()}
    exact = code.lower().replace("_", "-")
    general = exact.partition("-")[0]
    if path := paths.get(exact) or paths.get(general):
        region = _REGION.match(exact)
        return _in_region(path, region[1].upper()) if region else load(path)
    return ENGLISH if general == ENGLISH.code else None


def choose(codes: Iterable[str]) -> Language:
    """The first of these that is on offer, or else English."""
    return next(filter(None, map(find, codes)), ENGLISH)


@cache
def _catalogues(folder: Path) -> dict[str, Path]:
    return {path.stem.replace("_", "-"): path for path in source.paths(folder)}


@cache
def load(path: Path) -> Translated:
    return Translated(path)


@cache
def _in_region(path: Path, region: str) -> Language:
    language, mark = load(path), source.decimal_mark(path, region)
    return language if mark == language.decimal_mark else _with_decimal_mark(path, mark)


@cache
def _with_decimal_mark(path: Path, mark: str) -> Language:
    """Regions with the same mark share one object, because the server caches by language."""
    language = copy(load(path))
    language.decimal_mark = mark
    return language
