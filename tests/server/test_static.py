"""The page's document, its files and its catalogues."""

import re
import shutil

import pytest

from twentyfour import locales
from twentyfour.locales.page import page_key
from twentyfour.server import static

POLISH = r"""
msgid ""
msgstr ""
"Language: pl\nContent-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

#: server/static.py
msgid "Twenty-Four needs JavaScript."
msgstr "Włącz <JavaScript>."

#: server/static.py web/lib/dom.js
msgid "Home"
msgstr "Start"

#: web/table/desk.js
msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"

#: web/main.js
msgid "Not begun"
msgstr ""

#: web/main.js
#, fuzzy
msgid "Guessed"
msgstr "Zgadnięte"

#: web/main.js
msgid "{count} half done"
msgid_plural "{count} half done"
msgstr[0] "{count} w połowie"
msgstr[1] ""
msgstr[2] ""
"""


@pytest.fixture
def files(tmp_path, monkeypatch):
    """A copy of the page that a test may change, with a catalogue beside it."""
    shutil.copytree(static.FOLDER, tmp_path / "web")
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    monkeypatch.setattr(static, "FOLDER", tmp_path / "web")
    monkeypatch.setattr(locales, "FOLDER", tmp_path)
    return tmp_path


async def get(server, path, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    async with server.http.get(server.url + path, headers=named) as reply:
        return reply, await reply.text()


async def root(server):
    _, document = await get(server, "/")
    return re.search(r'src="(.*)/main\.js"', document)[1]


async def test_files_come_as_they_were_written_and_never_expire(files, start):
    source = "const poem = `one\n  // two\n  /* three */`;\n"
    (files / "web" / "poem.js").write_bytes(source.encode())
    server = await start()
    for encoding, used in [("gzip, br", "gzip"), ("identity", None)]:
        reply, text = await get(server, f"{await root(server)}/poem.js", Accept_Encoding=encoding)
        assert (text, reply.content_type) == (source, "text/javascript")
        assert reply.headers.get("Content-Encoding") == used
        assert reply.headers["Cache-Control"] == "max-age=31536000, immutable"


async def test_a_missing_file_is_not_remembered(server):
    now = await root(server)
    for path in (
        "/web/main.js",
        "/web/0/main.js",
        f"{now}/no.js",
        f"{now}/catalogues/players/xx.json",
    ):
        reply, _ = await get(server, path)
        assert (reply.status, reply.headers["Cache-Control"]) == (404, "no-store")


@pytest.mark.parametrize("changed", ["web/app/icon.svg", "web/index.html", "pl.po"])
async def test_any_change_moves_every_file_at_the_next_start(files, start, changed):
    old = await start()
    before = await root(old)
    assert await root(await start()) == before
    (files / changed).write_bytes((files / changed).read_bytes() + b"\n")
    assert await root(await start()) != before
    assert await root(old) == before


async def test_the_document_is_checked_at_every_visit(files, start):
    server = await start()
    reply, document = await get(server, "/practice")
    assert reply.headers["Cache-Control"] == "no-cache"
    held = {"If_None_Match": reply.headers["ETag"]}
    assert (await get(server, "/practice", **held))[0].status == 304
    assert (await get(server, "/practice", Accept_Language="pl", **held))[0].status == 200
    reply, same = await get(server, "/oops", **held)
    assert (reply.status, same) == (404, document)


async def test_the_document_is_in_the_browsers_language(files, start):
    server = await start()
    reply, document = await get(server, "/", Accept_Language="pl-PL, en;q=0.5")
    assert "Accept-Language" in reply.headers["Vary"]
    assert 'lang="pl"' in document
    assert "Włącz &lt;JavaScript&gt;." in document
    assert 'lang="en"' in (await get(server, "/", Accept_Language="fr"))[1]


async def test_the_catalogue_holds_the_pages_finished_sentences(files, start):
    server = await start()
    _, catalogue = await server.ask("GET", f"{await root(server)}/catalogues/players/pl.json")
    forms = {"one": "karta", "few": "karty", "many": "kart", "other": "kart"}
    cards = {category: f"{{count}} {word}" for category, word in forms.items()}
    assert catalogue == {str(page_key("Home")): "Start", str(page_key("{count} card")): cards}
