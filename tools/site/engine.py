"""The engine's part of the static site: Pyodide, our Python, and the replies that home needs."""

import asyncio
import gzip
import json
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import msgspec
from babel import Locale, localedata

import twentyfour
from twentyfour import locales
from twentyfour.app.caller import Application, Caller
from twentyfour.app.calls import Call
from twentyfour.app.limits import Limits
from twentyfour.host.host import Host
from twentyfour.locales.po import PoFiles
from twentyfour.locales.prebuilt import FILE_NAME, BuiltLanguage
from twentyfour.storage.engines.sqlite.thread_worker import open_database

HERE = Path(__file__).parent
PYODIDE = HERE.parents[1] / "node_modules" / "pyodide"
CACHE = PYODIDE.parent / ".cache" / "twentyfour"
SOURCE = Path(twentyfour.__file__).parent
# At the version that is installed here, which requirements-dev.txt pins.
LIBRARIES = ("msgspec",)
# Some hosts do not know that .mjs is JavaScript.
_PYODIDE_FILES = {
    "pyodide.mjs": "loader.js",
    "pyodide.asm.mjs": "runtime.js",
    "pyodide.asm.wasm": "pyodide.wasm",
}
# What the first screen asks, with its body. See web/engine/early.js.
_EARLY = {
    "/page/home": {"token": "0" * 48, "day": "2027-01-01"},
    "/page/options": None,
    "/page/languages": None,
}


def write_engine(web: Path) -> None:
    """Turn a copy of `web/` into one that needs no server. The same source gives the same bytes."""
    parts = web / "engine" / "parts"
    parts.mkdir()
    (web / "lib" / "transport.js").write_text('export * from "../engine/transport.js";\n')
    for name, ours in _PYODIDE_FILES.items():
        shutil.copyfile(PYODIDE / name, parts / ours)
    files = pack(SOURCE)
    # Zipped here, since few hosts compress a file of a kind that they do not know.
    library = gzip.compress(b"".join(files.values()), mtime=0)
    (parts / "library.bin").write_bytes(library)
    contents = {
        "pyodide": _pyodide_info(),
        "wasm": (parts / "pyodide.wasm").stat().st_size,
        "library": len(library),
        "files": [(path, len(data)) for path, data in files.items()],
    }
    (parts / "contents.json").write_bytes(msgspec.json.encode(contents))
    # On a thread of its own, since a test's browser holds this one's event loop.
    with ThreadPoolExecutor() as thread:
        early = thread.submit(asyncio.run, _early_replies()).result()
    for code, replies in early.items():
        (parts / f"replies-{code}.json").write_bytes(msgspec.json.encode(replies))


def pack(source: Path) -> dict[str, bytes]:
    """Each file that the engine needs, by its path. `pack.py` chooses them."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        shutil.copytree(_fetch_libraries(), work / "in")
        ours = work / "in" / "twentyfour"
        shutil.copytree(source, ours, ignore=shutil.ignore_patterns("web", "__pycache__", "*.po"))
        (ours / "locales" / FILE_NAME).write_bytes(build_languages())
        compiled = CACHE / "compiled"
        compiled.mkdir(exist_ok=True)
        packing = subprocess.run(
            ["node", HERE / "pack.js", work, compiled], capture_output=True, text=True
        )
        if packing.returncode:
            raise SystemExit(f"The engine could not be packed.\n{packing.stderr}")
        out = work / "out"
        found = {path.relative_to(out).as_posix(): path for path in out.rglob("*")}
        return {name: path.read_bytes() for name, path in sorted(found.items()) if path.is_file()}


def build_languages() -> bytes:
    babel, built = PoFiles(), {}
    for path in locales.offered().values():
        general = path.stem.partition("_")[0]
        known = (each.partition("_") for each in localedata.locale_identifiers())
        regions = sorted(region for language, _, region in known if language == general)
        patterns = Locale.parse(path.stem).list_patterns
        built[path.name] = BuiltLanguage(
            babel.compiled(path),
            babel.own_name(path),
            {region: babel.decimal_mark(path, region) for region in regions},
            {style: dict(sorted(patterns[style].items())) for style in ("standard", "or")},
        )
    return msgspec.msgpack.encode(built)


def _pyodide_info() -> dict[str, str]:
    return json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]


def _fetch_libraries() -> Path:
    info = _pyodide_info()
    pins = [f"{name}=={version(name)}" for name in LIBRARIES]
    folder = CACHE / "-".join([info["abi_version"], *pins])
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as draft:
            wheels = Path(draft) / "wheels"
            pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
            pip += ["--no-deps", "--no-compile", "--only-binary=:all:", f"--target={wheels}"]
            pip += [f"--platform=pyemscripten_{info['abi_version']}_wasm32"]
            subprocess.run([*pip, f"--python-version={info['python']}", *pins], check=True)
            # Another build may have fetched them meanwhile.
            if not folder.exists():
                wheels.rename(folder)
    return folder


async def _early_replies() -> dict[str, dict[str, object]]:
    """What a new device is told, in each language."""
    replies: dict[str, dict[str, object]] = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_database(Path(folder))) as database,
        closing(Host(database)) as host,
    ):
        application = Application(host, Limits())
        site = (await database.site_id()).encode()
        for code in locales.own_names():
            caller = Caller(application, locales.choose([code]))
            for path, body in _EARLY.items():
                call = Call(caller, "POST" if body else "GET", path)
                reply = await call.answer(msgspec.json.encode(body))
                # The database's id is random.
                said = msgspec.Raw(reply.data.replace(site, b""))
                replies.setdefault(code, {})[path] = said
        application.school.close()
    return replies
