"""The page's files: trimmed and compressed once, and checked for change at every use."""

import gzip
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

_FOLDER = Path(__file__).parent.parent / "web"
# Not from `mimetypes`, which on Windows may call JavaScript plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# The page picks its screen from the address.
_PAGES = (
    "/",
    "/new/{opponent}",
    "/game/{id}",
    "/join",
    "/learn",
    "/practice",
    "/daily",
    "/solver",
    "/worksheet",
    "/progress",
    "/games",
    "/review/{id}",
)
# Indents, and comments that begin a line. Nothing inside a line of code can match, so this is
# safe as long as no string in the page's source runs over a line break.
_FOR_READERS = re.compile(rb"^ *(//[^\n]*|/\*.*?\*/)?", re.MULTILINE | re.DOTALL)


class _File(NamedTuple):
    plain: bytes
    zipped: bytes
    etag: str
    content_type: str


def routes() -> Iterator[web.RouteDef]:
    for path in sorted(_FOLDER.rglob("*")):
        if path.suffix in (".css", ".js", ".svg"):
            yield web.get(f"/web/{path.relative_to(_FOLDER).as_posix()}", _serve(path))
    index = _serve(_FOLDER / "index.html")
    for address in _PAGES:
        yield web.get(address, index)
    # A mistyped address gets the page too, which says so and leads home.
    yield web.get("/{unknown:(?!api/|page/|web/).+}", _serve(_FOLDER / "index.html", status=404))


def _serve(path: Path, status: int = 200) -> Handler:
    # Read now, so that an upgrade under a running server cannot mix old files with new.
    # Line breaks are kept, so that a browser's line numbers are those of the source.
    plain = _FOR_READERS.sub(lambda found: b"\n" * found[0].count(b"\n"), path.read_bytes())
    file = _File(
        plain, gzip.compress(plain), hashlib.sha256(plain).hexdigest()[:12], _TYPES[path.suffix]
    )

    async def handler(request: web.Request) -> web.Response:
        headers = {
            "Cache-Control": "no-cache",
            "ETag": f'W/"{file.etag}"',
            "Vary": "Accept-Encoding",
        }
        if any(tag.value == file.etag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        body = file.plain
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers["Content-Encoding"] = file.zipped, "gzip"
        return web.Response(
            body=body,
            status=status,
            headers=headers,
            content_type=file.content_type,
            charset="utf-8",
        )

    return handler
