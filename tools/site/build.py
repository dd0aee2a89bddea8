"""The site's folder: one document, one service worker, and all other files under their version.

The version is a hash of those files, so a page can never load a file of another version.
"""

import base64
import hashlib
import json
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.document import document, write_languages
from tools.site.engine import write_engine
from twentyfour.server.static import FOLDER as WEB

_SERVICE_WORKER = "service-worker.js"
# The server's screens lie at the top of its address, so there can be no path.
_SERVER = re.compile(r"https?://(\[[0-9a-f:]+\]|[\w.-]+)(:\d{1,5})?", re.IGNORECASE)


def build(folder: Path, server: str = "") -> None:
    """Raises ValueError, saying why, before anything in `folder` has changed."""
    server = server.strip().rstrip("/")
    if server and not _SERVER.fullmatch(server):
        raise ValueError(f"SERVER must be like https://24.example.org, with no path: not {server}")
    if any(folder.glob("[!.]*")) and not (folder / _SERVICE_WORKER).exists():
        raise ValueError(f"{folder} holds other files. Move them, and try again.")
    with TemporaryDirectory() as scratch:
        web = Path(scratch, "web")
        shutil.copytree(WEB, web, ignore=shutil.ignore_patterns("index.html", "*.d.ts"))
        # The teacher's screens need a server, so the site never opens them.
        for screens in [*filter(Path.is_dir, (web / "classroom" / "teacher").iterdir())]:
            shutil.rmtree(screens)
        write_languages(web)
        write_engine(web)
        publish(web, folder, server)


def publish(web: Path, folder: Path, server: str = "") -> None:
    """Replaces an earlier build, and leaves a host's own files, such as CNAME."""
    hashes = {
        path.relative_to(web).as_posix(): base64.b64encode(_hash(path.read_bytes())).decode()
        for path in sorted(web.rglob("*"))
        if path.is_file()
    }
    root = f"web/{_version(hashes)}"
    page = document(root, server)
    site = {"document": page, "root": root, "hashes": hashes}
    script = Path(__file__).with_name(_SERVICE_WORKER).read_text("utf-8")
    # A change to the document alone, or to the script, makes a new version too.
    site["version"] = _version([site, script])
    shutil.rmtree(folder / "web", ignore_errors=True)
    shutil.copytree(web, folder / root)
    (folder / "index.html").write_text(page, "utf-8")
    (folder / _SERVICE_WORKER).write_text(f"const SITE = {json.dumps(site)};\n\n{script}", "utf-8")
    # Otherwise GitHub Pages leaves out any file whose name starts with an underscore.
    (folder / ".nojekyll").touch()


def _hash(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def _version(contents: object) -> str:
    return _hash(json.dumps(contents).encode()).hex()[:12]
