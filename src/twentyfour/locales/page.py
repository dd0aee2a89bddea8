"""A language's catalogue in the form that `web/lib/text.js` reads."""

from gettext import c2py

from twentyfour.locales import Translated
from twentyfour.locales.po import read_catalogue

# What only these folders say is sent apart, and only to their screens: see `web/main.js`.
TEACHERS_FOLDERS = ("web/classroom/teacher/", "web/worksheet/")
PARTS = ("players", "teachers")
# Enough whole numbers to meet every plural category of every language.
_COUNTS = (*range(200), 1_000_000)


def page_key(english: str) -> int:
    """A hash of the English, sent in its place to save bytes. `text.js` computes the same hash."""
    key = 0
    for byte in english.encode():
        key = (key * 257 + byte) % 999_999_937
    return key


def page_catalogue(language: Translated, part: str) -> dict[int, str | dict[str, str]]:
    """The finished translations of one part of the sentences in `web/`, by their `#:` lines."""
    forms = _plural_forms(language)
    sentences: dict[str, str | dict[str, str]] = {}
    for message in read_catalogue(language.path):
        said = message.string
        if _part_of([path for path, _ in message.locations]) != part:
            continue
        if message.fuzzy or not said or not all(said):
            continue
        if isinstance(said, str):
            sentences[str(message.id)] = said
        else:
            sentences[message.id[0]] = {category: said[at] for category, at in forms.items()}
    return {page_key(english): said for english, said in sentences.items()}


def _part_of(paths: list[str]) -> str | None:
    if not (scripts := [path for path in paths if path.endswith(".js")]):
        return None
    return "teachers" if all(path.startswith(TEACHERS_FOLDERS) for path in scripts) else "players"


def _plural_forms(language: Translated) -> dict[str, int]:
    """Gettext's number for each plural form, by the browser's name for it: "one", "few"."""
    catalogue = read_catalogue(language.path)
    assert catalogue.locale
    form_of = c2py(catalogue.plural_expr)
    # In some languages "other" is used only for fractions, which take the last form.
    forms = {"other": catalogue.num_plurals - 1}
    return forms | {catalogue.locale.plural_form(n): form_of(n) for n in reversed(_COUNTS)}
