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

FOLDER = Path(__file__).parent

_REGION = re.compile(r"[a-z]+(?:-[a-z]{4})?-([a-z]{2}|[0-9]{3})\b")


class Language:
    """English, which needs no catalogue."""

    code = "en"

    def say(self, text: str) -> str:
        """A `Text` or `Listed` in this language. Any other string, such as a name, is unchanged."""
        return str(text)


class Translated(Language):
    def __init__(self, path: Path) -> None:
        # Imported here because Babel is slow to load, and English does not need it.
        from babel.messages import mofile, pofile
        from babel.numbers import get_decimal_symbol

        self.code = path.stem.replace("_", "-")
        with path.open("rb") as source:
            self.catalogue = pofile.read_po(source)
        self.decimal_mark = get_decimal_symbol(self.catalogue.locale)
        compiled = BytesIO()
        mofile.write_mo(compiled, self.catalogue)
        self._translations = GNUTranslations(BytesIO(compiled.getvalue()))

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
        from babel.lists import format_list

        items = [self.say(item) for item in text.items]
        style = "standard" if text.joined_by == "and" else "or"
        return format_list(items, style, self.catalogue.locale)  # type: ignore[arg-type]


ENGLISH = Language()


def offered() -> dict[str, Path]:
    """Each catalogue, by its language's code as a browser writes it."""
    return _catalogues(FOLDER)


def own_names() -> dict[str, str]:
    """What each language calls itself, by its code, for the menu of languages."""
    from babel import Locale

    names = {code: Locale.parse(code, sep="-").display_name or code for code in offered()}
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
    return {path.stem.replace("_", "-"): path for path in sorted(folder.glob("*.po"))}


@cache
def load(path: Path) -> Translated:
    return Translated(path)


@cache
def _in_region(path: Path, region: str) -> Language:
    from babel import localedata
    from babel.numbers import get_decimal_symbol

    language = load(path)
    locale = f"{language.code.partition('-')[0]}_{region}"
    mark = get_decimal_symbol(locale) if localedata.exists(locale) else language.decimal_mark
    return language if mark == language.decimal_mark else _with_decimal_mark(path, mark)


@cache
def _with_decimal_mark(path: Path, mark: str) -> Language:
    """Regions with the same mark share one object, because the server caches by language."""
    language = copy(load(path))
    language.decimal_mark = mark
    return language
