"""Brings each `.po` file up to date with the `t` and `tn` sentences in Python and in the page.

python -m tools.words       # every language
python -m tools.words fr    # that language alone, which is started if it is new
"""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message, pofile
from babel.messages.extract import extract

from twentyfour import locales

PACKAGE = Path(__file__).parents[1] / "src" / "twentyfour"
# Which arguments are English.
KEYWORDS = {"t": (1,), "tn": (1, 2)}

_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_LITERAL = rf"\s*{_STRING}(?:\s*\+\s*{_STRING})*\s*"
_SCRIPT_CALL = re.compile(r"(?:(?<![\w$#.])|(?<=\.\.\.))(?<!function )tn?\(")
_SCRIPT_ENGLISH = re.compile(rf"t\({_LITERAL}(?=[,)])|tn\({_LITERAL},{_LITERAL}(?=,)")


class NotLiteral(ValueError):
    """A call whose English is worked out as it runs, so that no translator would see it."""


def python_calls(path: Path) -> Iterator[tuple[ast.Call, str]]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(func=ast.Name(name) | ast.Attribute(attr=name)) if name in KEYWORDS:
                yield node, name


def _python(path: Path) -> Iterator[tuple[int, str]]:
    for call, name in python_calls(path):
        english = call.args[: len(KEYWORDS[name])]
        if not all(isinstance(each, ast.Constant) for each in english):
            raise NotLiteral(f"{path}:{call.lineno}")
        yield call.lineno, f"{name}({', '.join(map(ast.unparse, english))})"


def _javascript(path: Path) -> Iterator[tuple[int, str]]:
    source = path.read_text(encoding="utf-8")
    for call in _SCRIPT_CALL.finditer(source):
        before = source[: call.start()].split("\n")
        if before[-1].lstrip().startswith(("//", "/*", "* ")):
            continue
        english = _SCRIPT_ENGLISH.match(source, call.start())
        if not english:
            raise NotLiteral(f"{path}:{len(before)}")
        yield len(before), f"{english[0]})"


def sentences(path: Path) -> Iterator[tuple[int, str | tuple[str, ...]]]:
    """Each call's line and English.

    Babel is given one call at a time. Given a whole file, it silently misses a call inside
    another in JavaScript, or inside an f-string in Python 3.11.
    """
    method, find = ("python", _python) if path.suffix == ".py" else ("javascript", _javascript)
    for line, call in sorted(find(path)):
        ((_, english, _, _),) = extract(method, BytesIO(call.encode()), KEYWORDS)
        yield line, english


def template(folder: Path = PACKAGE) -> Catalog:
    """Every sentence under `folder`, with the places that say it, such as `web/main.js`."""
    catalogue = Catalog(project="Twenty-Four", charset="utf-8")
    for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.js")]):
        for line, english in sentences(path):
            catalogue.add(english, locations=[(path.relative_to(folder).as_posix(), line)])
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as source:
        return pofile.read_po(source)


def write(path: Path, catalogue: Catalog) -> None:
    """With no line numbers or wrapping, so that changing a sentence changes only one line."""
    with path.open("wb") as target:
        pofile.write_po(target, catalogue, width=0, include_lineno=False, ignore_obsolete=True)


def update(path: Path, english: Catalog) -> Catalog:
    """A changed sentence loses its translation, since the old one might now be wrong."""
    if path.exists():
        catalogue = read(path)
    else:
        catalogue = Catalog(
            path.stem, header_comment="", project="Twenty-Four", charset="utf-8", fuzzy=False
        )
    catalogue.update(english, no_fuzzy_matching=True, update_creation_date=False)
    write(path, catalogue)
    return catalogue


def untranslated(catalogue: Catalog) -> list[Message]:
    return [each for each in catalogue if each.id and (each.fuzzy or not all(forms(each.string)))]


def forms(text: str | Sequence[str] | None) -> list[str]:
    """A message's one string, or its plural forms."""
    return [text or ""] if isinstance(text, str | None) else list(text)


def main(codes: list[str]) -> None:
    english = template()
    for code in codes or locales.offered():
        path = locales.FOLDER / f"{code.replace('-', '_')}.po"
        print(f"{path.name}: {len(untranslated(update(path, english)))} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
