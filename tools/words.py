"""Gathers every `t` and `tn` sentence, in Python and in the page, into a gettext template.

python -m tools.words FILE.pot
"""

import ast
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract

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

    Babel is given one call at a time. Given a whole file, it passes in silence over a call inside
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


if __name__ == "__main__":
    written = BytesIO()
    pofile.write_po(written, template(), width=100, include_lineno=False)
    Path(sys.argv[1]).write_bytes(written.getvalue())
