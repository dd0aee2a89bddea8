"""The address for other devices is the one that this computer has when it is asked."""

from functools import partial
from types import SimpleNamespace

import pytest

from twentyfour.server.context import Site
from twentyfour.server.net import addresses


@pytest.fixture
def adapters(monkeypatch):
    """Each one's address by its name, for the test to change."""
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "br-0f3a9c21d4e5": "172.18.0.1"}
    found["VirtualBox Host-Only Ethernet Adapter"] = "192.168.56.1"

    def get_adapters():
        return [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in found.items()
        ]

    monkeypatch.setattr(addresses.ifaddr, "get_adapters", get_adapters)
    return found


async def test_wifi_may_join_late_change_and_go(start, adapters):
    server = await start(site=Site(False, None, partial(addresses.lan_urls, "0.0.0.0", 2424)))
    match_id = (await server.open())["id"]
    for ip in ("169.254.3.3", "192.0.2.7", "192.0.2.8", "169.254.3.3"):
        adapters["wlan0"] = ip
        address = f"http://{ip}:2424" if ip.startswith("192") else ""
        _, invite = await server.ask("GET", f"/page/matches/{match_id}/invite")
        assert invite["link"] == f"{address or server.url}/game/{match_id}"
        assert invite["reachable"] is bool(address)
        _, network = await server.ask("GET", "/page/network")
        assert network == {"address": address, "offline": not address}


@pytest.mark.parametrize(
    ("host", "address"),
    [("0.0.0.0:2424", "http://192.0.2.7:2424"), ("class.local:2424", "http://class.local:2424")],
)
async def test_a_page_hands_on_its_own_address_if_others_can_use_it(start, host, address):
    server = await start(site=Site(False, None, lambda: ["http://192.0.2.7:2424"]))
    _, network = await server.ask("GET", "/page/network", headers={"Host": host})
    assert network["address"] == address


async def test_a_server_on_loopback_gives_no_address_but_is_not_offline(start, adapters):
    adapters["wlan0"] = "192.0.2.7"
    server = await start(site=Site(True, None, partial(addresses.lan_urls, "127.0.0.1", 2424)))
    assert (await server.ask("GET", "/page/network"))[1] == {"address": "", "offline": False}
