"""What the server makes for each reader, made once for all: the document, catalogues, manifests."""

import html
import json
from pathlib import Path
from string import Template

from twentyfour import locales
from twentyfour.locales import ENGLISH, Language, Translated
from twentyfour.locales.page import PARTS, page_catalogue
from twentyfour.server.static import DOCUMENT_TEXT
from twentyfour.server.static import FOLDER as WEB

# In the document, since a static host sets no headers.
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self';"
    " style-src 'self'; img-src 'self' blob:; connect-src 'self'; manifest-src 'self';"
    " base-uri 'none'; form-action 'self'"
)


def _languages() -> list[Language]:
    return [ENGLISH, *map(locales.load, locales.offered().values())]


def write_languages(web: Path) -> None:
    shared = web / "app/manifest.webmanifest"
    # With no id, an installed game is known by its start, which is the site's own folder.
    manifest = json.loads(shared.read_bytes()) | {"start_url": "../../../", "scope": "../../../"}
    del manifest["id"]
    shared.unlink()
    for language in _languages():
        named = {"name": language.say(DOCUMENT_TEXT["title"]), "lang": language.code}
        _write_json(web / f"app/{language.code}.webmanifest", manifest | named)
        if isinstance(language, Translated):
            for part in PARTS:
                sentences = page_catalogue(language, part)
                _write_json(web / f"catalogues/{part}/{language.code}.json", sentences)


def document(root: str, server: str) -> str:
    said = {name: html.escape(text) for name, text in DOCUMENT_TEXT.items()}
    # These show when no script can run to choose a language.
    said |= {name: _in_every_language(DOCUMENT_TEXT[name]) for name in ("noscript", "too_old")}
    source = Template((WEB / "index.html").read_text("utf-8"))
    page = source.substitute(said, language=ENGLISH.code, root=f"./{root}")
    codes = " ".join(language.code for language in _languages())
    changes = {
        "<html ": f'<html data-site data-languages="{codes}" data-server="{html.escape(server)}" ',
        "<title>": f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '    <meta name="referrer" content="same-origin">\n    <title>',
        "/manifest.webmanifest?lang=en": "/en.webmanifest",
        "/main.js": "/site/start.js",
    }
    for old, new in changes.items():
        assert page.count(old) == 1, f"index.html must have {old} once"
        page = page.replace(old, new)
    return page


def _in_every_language(text: str) -> str:
    return "<br>".join(
        f'<span lang="{language.code}">{html.escape(language.say(text))}</span>'
        for language in _languages()
    )


def _write_json(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")), "utf-8")
