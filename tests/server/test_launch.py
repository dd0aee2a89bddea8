"""The server as a process: starting, ports, stopping, and what it prints."""

import asyncio
import re
import signal
import socket
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.released.samples import restore
from tests.server.process import free_port
from tests.server.rig import Player
from twentyfour import __version__
from twentyfour.base.refusal import Refusal
from twentyfour.server import launch as launching
from twentyfour.server.context import Site
from twentyfour.server.net import addresses
from twentyfour.storage.engines.sqlite.file import FILE_NAME

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")
SERVE = ("serve", "--port", "0")


def usual_port(port):
    return f"from twentyfour.server.net import addresses; addresses.DEFAULT_PORT = {port}"


async def seated(http, url):
    async with http.post(f"{url}/api/v1/matches", json={"opponent": "computer"}) as response:
        ticket = await response.json()
    return await Player.connect(http, url, ticket["id"], ticket["token"])


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize("loop", ["", "import sys; sys.modules['uvloop'] = None"])
async def test_stopping_tells_the_players_and_leaves_no_token_about(launch, http, name, loop):
    # A shell starts its background jobs with Ctrl+C ignored.
    first = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    server = launch(*SERVE, first=f"{first}\n{loop}")
    player = await seated(http, server.url)
    address = ("127.0.0.1", int(server.url.rpartition(":")[2]))
    with socket.create_connection(address) as rude, socket.create_connection(address) as slow:
        rude.sendall(f"GET / HTTP/1.1\r\n{player.token}\r\n\r\n".encode())
        slow.sendall(b"POST /page/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        await player.send("ready")
        for path in server.data.iterdir():
            assert player.token.encode() not in path.read_bytes()
        server.process.send_signal(getattr(signal, name))
        assert await player.closed_with() == 1012
        assert await asyncio.to_thread(server.status) == 0
    assert server.output.endswith("Press Ctrl+C to stop.\n")


async def test_a_busy_port_is_passed_over_and_the_new_one_is_used_again(launch, http):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        first = launch("serve", first=usual_port(port))
        url = first.url
    assert url.startswith("http://127.0.0.1:")
    assert url != f"http://127.0.0.1:{port}"
    player = await seated(http, url)
    first.kill()
    assert launch("serve", first=usual_port(port)).url == url
    assert (await Player.connect(http, url, player.id, player.token)).view["seat"] == 0


def test_a_port_that_was_asked_for_and_is_busy_is_an_error(launch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        server = launch("serve", "--port", str(busy.getsockname()[1]))
        assert server.status() == 1
    assert "is busy" in server.output
    assert "Traceback" not in server.output


def test_a_second_start_on_one_folder_points_to_the_first(launch):
    no_browser = "import webbrowser; webbrowser.open = lambda url: print('opened', url)"
    url = launch(*SERVE).url
    second = launch(*SERVE)
    bare = launch("--port", "0", first=no_browser, env={"BROWSER": "any"})
    assert (second.status(), bare.status()) == (1, 0)
    assert f"already running at {url}" in second.output
    assert f"opened {url}" in bare.output


def test_a_damaged_database_stops_the_start_with_a_plain_message(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / FILE_NAME).write_text("not a database")
    server = launch(*SERVE)
    assert server.status() == 1
    assert "damaged" in server.output
    assert "Traceback" not in server.output


@posix
async def test_the_file_limit_is_never_reached(launch, http):
    few_files = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (40, 100))"
    server = launch(*SERVE, first=few_files)
    player = await seated(http, server.url)
    address = ("127.0.0.1", int(server.url.rpartition(":")[2]))
    with ExitStack() as stack:
        crowd = [stack.enter_context(socket.create_connection(address, 20)) for _ in range(120)]
        assert b"server_full" in crowd[-1].recv(1000)
        # Past the soft limit that the server started with.
        crowd[50].sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert b"200 OK" in crowd[50].recv(1000)
        await player.send("resign")
    assert player.view["phase"] == "over"
    assert server.output.endswith("Press Ctrl+C to stop.\n")


@pytest.mark.skipif(sys.platform != "linux", reason="changes the limits of a running process")
async def test_a_disk_that_takes_no_more_is_survived(launch, http):
    import resource

    server = launch(*SERVE)
    player = await seated(http, server.url)
    pid, limit = server.process.pid, resource.RLIMIT_FSIZE
    before = resource.prlimit(pid, limit)
    resource.prlimit(pid, limit, (4096, before[1]))
    await player.send("resign")
    assert (player.refusals, player.view["phase"]) == (["storage"], "waiting")
    assert (await http.get(f"{server.url}/readyz")).status == 503
    assert (await http.get(f"{server.url}/healthz")).status == 200
    resource.prlimit(pid, limit, before)
    await player.send("resign")
    assert player.view["phase"] == "over"
    assert (await http.get(f"{server.url}/readyz")).status == 200
    assert "It may be full" in server.output


async def test_log_lines_have_times_and_quote_nobody(launch, http):
    faults = """
import asyncio, logging
from twentyfour.host.host import Host

def fail(error):
    raise error

def faulty(host, code):
    logging.getLogger("library").warning("Saw %s", code, exc_info=KeyError(code))
    asyncio.get_running_loop().call_soon(fail, ConnectionResetError(10054, "Forcibly closed"))
    asyncio.get_running_loop().call_soon(fail, LookupError(code))
    raise ValueError(code)

Host.id_for_code = faulty
"""
    server = launch(*SERVE, first=faults)
    assert (await http.get(f"{server.url}/api/v1/codes/private")).status == 500
    await http.get(f"{server.url}/healthz")
    logged = server.output.partition("to stop.\n")[2]
    line = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d{4} [A-Z]+ .*: (\w+) \(.*\)"
    kinds = [re.fullmatch(line, each)[1] for each in logged.splitlines()]
    assert kinds == ["KeyError", "ValueError", "LookupError"]
    assert "private" not in logged


def test_an_upgrade_is_logged_with_its_time(launch, tmp_path):
    (data := tmp_path / "data").mkdir()
    restore("1", data)
    server = launch(*SERVE)
    assert server.url
    assert re.match(r"\d{4}-\S+ WARNING Upgrading the saved games", server.output)


def test_the_version_is_shown_and_nothing_is_started(launch):
    command = launch("--version")
    assert (command.status(), command.output) == (0, f"twentyfour {__version__}\n")
    assert not command.data.exists()


@pytest.mark.parametrize(
    "tunnel",
    [
        "TAP-Windows Adapter V9",
        "PANGP Virtual Ethernet Adapter",
        "Fortinet SSL VPN Ethernet Adapter",
        "utun3",
        "wg0",
        "office",
    ],
)
@pytest.mark.parametrize("real", ["Intel(R) Wi-Fi 6 AX201 160MHz", "en0", "wlp3s0"])
def test_invites_use_the_real_network_before_a_vpn(monkeypatch, tunnel, real):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in [(tunnel, "10.8.0.6"), (real, "192.168.1.20")]
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert addresses.lan_addresses() == ["192.168.1.20", "10.8.0.6"]


@pytest.mark.parametrize("url", ["games.example.org", "ftp://x", "https://x/24", "https://[", " "])
def test_a_public_url_must_be_an_origin(tmp_path, url):
    with pytest.raises(Refusal, match="--public-url"):
        launching.serve(launching.Settings("127.0.0.1", free_port(), url, False), tmp_path)


def test_on_a_network_the_likeliest_address_is_printed_with_a_qr_code(
    monkeypatch, capsys, tmp_path
):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("tun0", "10.8.0.6"),
            ("eth0", "169.254.3.3"),
            ("wlan0", ("fe80::1", 0, 0)),
            ("wlan0", "192.168.1.20"),
        ]
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    urls = addresses.lan_urls("0.0.0.0", 2424)
    assert urls == ["http://192.168.1.20:2424", "http://10.8.0.6:2424"]
    launching._announce("http://127.0.0.1:2424", Site(False, None, lambda: urls), tmp_path)
    printed = capsys.readouterr().out
    assert f"can open {urls[0]}" in printed
    assert "█" in printed
