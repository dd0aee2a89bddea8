"""The button "Let other devices join". Every request here goes to loopback."""

import aiohttp
import pytest

from tests.server.rig import Player
from twentyfour.base.refusal import Refusal
from twentyfour.server.context import Site
from twentyfour.server.net import listener
from twentyfour.server.other_devices import NetworkSwitch

PATH = "/page/network/open"
BY_NAME = {"Host": "classroom.local"}


def from_page(url):
    return {"Origin": url, "Referer": f"{url}/teach"}


async def test_it_opens_a_running_server_until_it_stops(launch, http):
    async def answers_to_a_name(url):
        async with http.get(f"{url}/healthz", headers=BY_NAME) as reply:
            return reply.ok

    server = launch("serve", "--port", "0")
    url = server.url
    async with http.post(f"{url}/api/v1/matches", json={"opponent": "friend"}) as reply:
        ticket = await reply.json()
    seated = await Player.connect(http, url, ticket["id"], ticket["token"])
    assert not await answers_to_a_name(url)
    for _ in range(2):
        async with http.post(url + PATH, headers=from_page(url)) as reply:
            network = await reply.json()
        assert network["address"] or network["offline"]
    assert await answers_to_a_name(url)
    await seated.catch_up()
    assert seated.is_open
    server.kill()
    assert not await answers_to_a_name(launch("serve").url)


@pytest.fixture
def pressed():
    return []


@pytest.fixture
def site(pressed):
    async def turn_on():
        pressed.append(True)

    return Site(network_switch=turn_on)


async def test_only_this_computers_own_page_may_press_it(start, site, pressed):
    server = await start(site=site)
    own = from_page(server.url)
    visitors = [
        {},
        {"Origin": server.url},
        own | {"Origin": "https://games.example.org"},
        own | {"Referer": "https://games.example.org/teach"},
        from_page("http://localhost:1") | {"Host": "localhost:1"},
        *(own | {name: "x"} for name in ("X-Forwarded-For", "Forwarded", "Via", "X-Real-IP")),
    ]
    for headers in visitors:
        assert await server.refusal("POST", PATH, headers=headers) == (403, "bad_origin")
    async with aiohttp.ClientSession(version=aiohttp.HttpVersion10) as proxy:
        assert (await proxy.post(server.url + PATH, headers=own)).status == 403
    site.public_url = "https://games.example.org"
    assert await server.refusal("POST", PATH, headers=own) == (403, "bad_origin")
    assert not pressed
    site.public_url = None
    assert await server.refusal("POST", PATH, headers=own) == (200, None)
    assert pressed


async def test_if_the_port_is_taken_on_the_network_the_server_stays_as_it_was(start, monkeypatch):
    server, real = await start(site=(site := Site())), listener.listen

    def listen(host, ports):
        if host == "0.0.0.0":
            raise Refusal("bad_port", "busy")
        return real(host, ports)

    monkeypatch.setattr(listener, "listen", listen)
    site.network_switch = NetworkSwitch(site, server.listener, pytest.fail).turn_on
    assert await server.refusal("POST", PATH, headers=from_page(server.url)) == (400, "bad_port")
    assert await server.refusal("GET", "/healthz") == (200, None)
    assert await server.refusal("GET", "/healthz", headers=BY_NAME) == (403, "bad_host")
