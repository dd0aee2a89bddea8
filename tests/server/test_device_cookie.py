"""The cookie that keeps a device's key when its browser erases local storage."""

import secrets

import aiohttp

from tests.app.device import Device
from tests.app.school.room import secret
from twentyfour.app.devices import MOVE_LASTS_SECONDS

NAME = "Xiomara"


async def test_the_cookie_restores_erased_storage_and_opens_nothing_to_another_site(server):
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as browser:

        async def post(path, origin=server.url, **body):
            """Each time with a new key, as after local storage is erased."""
            headers = {"Origin": origin} if origin else {}
            body = {"token": secrets.token_hex(24), **body}
            async with browser.post(f"{server.url}/page/{path}", json=body, headers=headers) as got:
                return await got.json(), got.cookies

        _, cookies = await post("players/add", name="Ada")
        (cookie,) = cookies.values()
        assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (
            True,
            "Strict",
            "/page/",
        )
        for origin in (f"http://127.0.0.1:{server.port + 1}", "null"):
            assert (await post("home", origin))[0]["code"] == "bad_origin"
        assert (await post("home", origin=None))[0]["players"] == []
        for _ in range(2):
            home, _ = await post("home")
            assert [each["name"] for each in home["players"]] == ["Ada"]


async def test_tabs_that_each_make_a_key_after_a_wipe_all_get_the_players(server):
    before, one_tab, other_tab, much_later = (Device(server) for _ in range(4))
    await before.add(NAME)
    cookie = f"twentyfour-{await server.host.database.site_id()}={before.key}"

    async def names_with_the_cookie(device):
        headers = {"Origin": server.url, "Cookie": cookie}
        await server.ask("POST", "/page/home", json={"token": device.key}, headers=headers)
        return await device.names()

    assert await names_with_the_cookie(one_tab) == await names_with_the_cookie(other_tab) == [NAME]
    assert (await one_tab.names(), await before.names()) == ([NAME], [])
    await server.wait((MOVE_LASTS_SECONDS + 1) * 1000)
    assert await names_with_the_cookie(much_later) == []


async def test_the_cookie_brings_her_classes_back(server):
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as browser:

        async def post(path, device, **body):
            address, body = f"{server.url}/page/{path}", {"token": device.key, **body}
            async with browser.post(address, json=body, headers={"Origin": server.url}) as got:
                return await got.json()

        before, after = Device(server), Device(server)
        made = await post("classes/new", before, once=secret(), name="4B", names=["Ana"])
        # The class moves with a request that is refused, so the cookie must too.
        assert (await post("cards/enter", Device(server), key="?"))["code"] == "bad_message"
        await server.wait((MOVE_LASTS_SECONDS + 1) * 1000)
        assert await post("classes/held", after) == [{"id": made["id"], "name": "4B", "key": None}]
    assert [each["name"] for each in (await after.ask(f"classes/{made['id']}/open"))["pupils"]] == [
        "Ana"
    ]
    assert (await before.ask(f"classes/{made['id']}/open"))["code"] == "bad_token"
