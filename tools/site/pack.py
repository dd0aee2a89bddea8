"""Compiles each module that the engine can import, from /work/in to /work/out. Runs in Pyodide.

It follows import statements from the engine's first module, those inside functions too. If one of
ours names a module that a browser would not have, the build fails.
"""

import ast
import marshal
import sys
from collections.abc import Iterator
from hashlib import sha256
from importlib.util import MAGIC_NUMBER, resolve_name
from os import urandom
from pathlib import Path
from zipfile import ZipFile

GIVEN, OUT, CACHE = Path("/work/in"), Path("/work/out"), Path("/cache")
FIRST = "twentyfour.standalone.launch"
# Python's C code and Pyodide's JavaScript import these by name.
UNSEEN = ("_pylong", "_strptime", "_sysconfigdata", "_pyodide", "encodings", "pyodide", "site")
# The static site draws no QR code, reads no class list from a file, and writes no workbook. Its
# languages are built beforehand.
SERVER_ONLY = {
    "twentyfour.app.links": {"segno"},
    "twentyfour.classroom.roster.files": {"chardet", "openpyxl"},
    "twentyfour.classroom.spreadsheet": {"xlsxwriter"},
    "twentyfour.locales.po": {"babel"},
}
# Large tools that libraries mention only for a self-test, a prompt, or a feature we do not use.
UNWANTED = (
    *("_pydatetime", "_pyrepl", "argparse", "ctypes", "doctest", "email", "http", "pdb", "pydoc"),
    *("concurrent.futures.interpreter", "concurrent.futures.process", "multiprocessing"),
    *("importlib.metadata", "plistlib", "tarfile", "tomllib", "tracemalloc", "unittest"),
    *("urllib.request", "webbrowser", "xml"),
)


def find_sources() -> dict[str, tuple[str, bytes]]:
    """Each module's file and source, by its name."""
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as standard:
        files = {name: standard.read(name) for name in standard.namelist() if name.endswith(".py")}
    files |= {str(path.relative_to(GIVEN)): path.read_bytes() for path in GIVEN.rglob("*.py")}
    return {
        file.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (file, source)
        for file, source in files.items()
    }


def imports_of(tree: ast.Module, package: str) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether it is imported whatever happens."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, node in tree.body) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((f"{module}.{alias.name}", node in tree.body) for alias in node.names)


def compile_module(file: str, source: bytes) -> tuple[bytes, list[tuple[str, bool]]]:
    """Its bytecode and imports. They are kept for the next build, since this is slow."""
    # Ours keep their asserts, and Pyodide reads its own docstrings.
    optimize = 0 if file.startswith(("twentyfour", "pyodide", "_pyodide")) else 2
    kept = CACHE / sha256(f"{sys.version} {file} {optimize}".encode() + source).hexdigest()
    if not kept.exists():
        tree = ast.parse(source, file)
        code = compile(tree, file, "exec", dont_inherit=True, optimize=optimize)
        imports = list(imports_of(tree, file.rpartition("/")[0].replace("/", ".")))
        draft = CACHE / urandom(8).hex()
        draft.write_bytes(marshal.dumps((MAGIC_NUMBER + bytes(12) + marshal.dumps(code), imports)))
        draft.replace(kept)
    return marshal.loads(kept.read_bytes())


def write(file: str, data: bytes) -> None:
    path = OUT / file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def pack() -> None:
    sources, packed, lacking = find_sources(), set(), []
    wanted = [FIRST, *(name for name in sources if name.startswith(UNSEEN))]
    while wanted:
        name = wanted.pop()
        if "." in name:
            wanted.append(name.rpartition(".")[0])
        if name in packed or name not in sources:
            continue
        packed.add(name)
        file, source = sources[name]
        bytecode, imports = compile_module(file, source)
        write(f"{file}c", bytecode)
        for imported, always in imports:
            top, is_ours = imported.partition(".")[0], name.startswith("twentyfour")
            if is_ours or always or not imported.startswith(UNWANTED):
                wanted.append(imported)
            is_there = top in sources or top in sys.builtin_module_names
            if is_ours and not is_there and top not in SERVER_ONLY.get(name, ()):
                lacking.append(f"{name} imports {top}, which the static site does not have.")
    if lacking:
        raise ImportError("\n".join(sorted(set(lacking))))
    # Compiled extensions, and data that lies beside the code.
    for path in GIVEN.rglob("*"):
        file = path.relative_to(GIVEN)
        is_data = path.is_file() and path.suffix not in (".py", ".pyi", ".typed")
        if is_data and ".".join(file.parent.parts) in packed:
            write(str(file), path.read_bytes())


pack()
