"""The page: one document, checked at every visit, and files under an address that never expires.

The address holds a hash of all the files, so any change gives every file a new one, and a page
never runs a mix of two versions.
"""

import gzip
import hashlib
import html
from functools import cached_property
from pathlib import Path
from string import Template

import msgspec
from aiohttp import hdrs, web

from twentyfour import locales
from twentyfour.base.text import t
from twentyfour.locales import Language, Translated
from twentyfour.locales.page import PARTS, page_catalogue
from twentyfour.server.language import accepted_language, chosen_language, keep_choice

FOLDER = Path(__file__).parent.parent / "web"
# Not from `mimetypes`, which on Windows may call JavaScript plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
# The page picks its screen from the address.
SCREENS = (
    "/",
    "/new/{opponent}",
    "/game/{id}",
    "/join",
    "/learn",
    "/course",
    "/course/{idea}",
    "/homework",
    "/homework/{id}",
    "/practice",
    "/daily",
    "/solver",
    "/worksheet",
    "/progress",
    "/album",
    "/charts",
    "/player",
    "/card",
    "/privacy",
    "/games",
    "/review/{id}",
    "/teach",
    "/teach/{id}",
    "/projector/{id}",
    "/lesson/{id}",
    "/together",
    "/cup",
    "/cup/{id}",
)
# What the document says before any script runs, by its place in `index.html`.
DOCUMENT_TEXT = {
    "title": t("Twenty-Four"),
    "description": t("The two-player card game. Make 24 first, and run out of cards to win."),
    "noscript": t("Twenty-Four needs JavaScript."),
    "too_old": t(
        "This browser is too old for Twenty-Four."
        " Use Safari 15.4, Chrome 100, Firefox 115 or a later one."
    ),
}
_MANIFEST = "app/manifest.webmanifest"
_FOR_EVER = {"Cache-Control": "max-age=31536000, immutable", "Vary": "Accept-Encoding"}


def routes() -> list[web.RouteDef]:
    page = _Page()
    return [
        web.get(f"{page.root}/catalogues/{{part}}/{{code}}.json", page.catalogue),
        web.get(f"{page.root}/{_MANIFEST}", page.manifest),
        web.get(f"{page.root}/{{name:.+}}", page.file),
        *(web.get(address, page.document) for address in SCREENS),
        # A mistyped address gets the document too, which says so and leads home.
        web.get("/{unknown:(?!api/|page/|web/).+}", page.document),
    ]


def is_page_file(request: web.Request) -> bool:
    """These have no rate limit: they come from memory, and a refusal would leave a blank page."""
    return isinstance(getattr(request.match_info.handler, "__self__", None), _Page)


class _File:
    def __init__(self, body: bytes, content_type: str) -> None:
        self.body, self._content_type = body, content_type

    @cached_property
    def _zipped(self) -> bytes:
        return gzip.compress(self.body)

    def reply(
        self, request: web.Request, headers: dict[str, str], status: int = 200
    ) -> web.Response:
        body = self.body
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers = self._zipped, {**headers, "Content-Encoding": "gzip"}
        return web.Response(
            body=body,
            status=status,
            headers=headers,
            content_type=self._content_type,
            charset=None if self._content_type == "image/png" else "utf-8",
        )


class _Page:
    def __init__(self) -> None:
        # Read now, so that an upgrade under a running server cannot mix old files with new.
        self._files = {
            path.relative_to(FOLDER).as_posix(): _File(path.read_bytes(), _TYPES[path.suffix])
            for path in sorted(FOLDER.rglob("*"))
            if path.suffix in _TYPES
        }
        contents = {name: file.body for name, file in self._files.items()}
        contents |= {code: path.read_bytes() for code, path in locales.offered().items()}
        self.root = f"/web/{_fingerprint(msgspec.json.encode(contents))}"
        self._template = Template(self._files.pop("index.html").body.decode())
        # Each by its language's code, and made when first asked for.
        self._documents: dict[str, _File] = {}
        self._catalogues: dict[tuple[str, str], _File] = {}

    async def file(self, request: web.Request) -> web.Response:
        if file := self._files.get(request.match_info["name"]):
            return file.reply(request, _FOR_EVER)
        raise web.HTTPNotFound

    async def catalogue(self, request: web.Request) -> web.Response:
        code, part = request.match_info["code"], request.match_info["part"]
        language = locales.choose([code])
        if part not in PARTS or code != language.code or not isinstance(language, Translated):
            raise web.HTTPNotFound
        if (code, part) not in self._catalogues:
            sentences = page_catalogue(language, part)
            self._catalogues[code, part] = _File(msgspec.json.encode(sentences), "application/json")
        return self._catalogues[code, part].reply(request, _FOR_EVER)

    async def manifest(self, request: web.Request) -> web.Response:
        language = locales.choose(request.query.getall("lang", []))
        fields = msgspec.json.decode(self._files[_MANIFEST].body)
        fields |= {"name": language.say(DOCUMENT_TEXT["title"]), "lang": language.code}
        return _File(msgspec.json.encode(fields), _TYPES[".webmanifest"]).reply(request, _FOR_EVER)

    async def document(self, request: web.Request) -> web.Response:
        chosen = chosen_language(request)
        response = self._document_reply(request, chosen or accepted_language(request))
        if chosen:
            keep_choice(response, chosen)
        return response

    def _document_reply(self, request: web.Request, language: Language) -> web.Response:
        file = self._document_in(language)
        headers = {"Cache-Control": "no-cache", "Vary": "Accept-Encoding, Accept-Language, Cookie"}
        if "unknown" in request.match_info:
            return file.reply(request, headers, status=404)
        etag = _fingerprint(file.body)
        headers["ETag"] = f'W/"{etag}"'
        if any(tag.value == etag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        return file.reply(request, headers)

    def _document_in(self, language: Language) -> _File:
        if language.code not in self._documents:
            said = {name: html.escape(language.say(text)) for name, text in DOCUMENT_TEXT.items()}
            source = self._template.substitute(said, language=language.code, root=self.root)
            self._documents[language.code] = _File(source.encode(), "text/html")
        return self._documents[language.code]


def _fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
