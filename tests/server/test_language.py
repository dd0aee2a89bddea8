import pytest

from tests.storage.trouble import fill_disk
from twentyfour import locales
from twentyfour.game.live.match import COUNTDOWN_MS

SPANISH = """
msgid ""
msgstr "Language: es\\nContent-Type: text/plain; charset=utf-8\\n"

msgid "You have no seat at this game."
msgstr "Aquí no tienes asiento."

msgid "The disk is full, so that was not saved. Free some space, then go on."
msgstr "El disco está lleno."
"""
ENGLISH, TRANSLATED = "You have no seat at this game.", "Aquí no tienes asiento."


@pytest.fixture(autouse=True)
def spanish(tmp_path, monkeypatch):
    (tmp_path / "es.po").write_text(SPANISH, encoding="utf-8")
    monkeypatch.setattr(locales, "FOLDER", tmp_path)


async def test_a_reply_is_in_the_best_language_that_the_request_accepts(server):
    path = f"/page/matches/{(await server.open())['id']}/review"
    for accepted, message in [
        ("es", TRANSLATED),
        (None, ENGLISH),
        ("ES-mx, en;q=0.5", TRANSLATED),
        ("en;q=0.2, fr, es;q=0.8", TRANSLATED),
        ("en-GB, es;q=0.9", ENGLISH),
        ("es;q=0", ENGLISH),
        ("fr", ENGLISH),
        (';;,q=x,"', ENGLISH),
    ]:
        headers = {"Accept-Language": accepted} if accepted else {}
        _, body = await server.ask("POST", path, json={"token": "wrong"}, headers=headers)
        assert (body["code"], body["message"]) == ("bad_token", message), accepted


@pytest.mark.parametrize(
    ("more", "message"),
    [({"language": "es"}, TRANSLATED), ({"language": "../es"}, ENGLISH), ({}, ENGLISH)],
)
async def test_a_socket_speaks_the_language_of_its_hello(server, more, message):
    url = f"{server.url}/api/v1/matches/{(await server.open())['id']}/socket"
    async with server.http.ws_connect(url, headers={"Accept-Language": "es"}) as socket:
        await socket.send_json({"type": "hello", "token": "wrong", **more})
        assert (await socket.receive_json())["message"] == message


async def test_two_at_one_table_read_the_same_trouble_in_their_own_languages(server):
    opened = await server.open()
    first, second = [await server.connect(opened["id"]) for _ in range(2)]
    await first.send("hello", token=opened["token"], language="es")
    await second.send("hello", token=await server.join(opened["id"]))
    await fill_disk(server.host.database)
    await first.send("ready")
    await second.send("ready")
    await server.wait(COUNTDOWN_MS)
    assert first.last_refusal["message"] == "El disco está lleno."
    assert second.last_refusal["message"].startswith("The disk is full")
