"""This machine's side of the network: a port to listen on, and the addresses others can reach."""

import errno
import os
import re
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr
from yarl import URL

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t

DEFAULT_PORT = 2424
EVERY_INTERFACE = ("0.0.0.0", "::", "")
_BACKLOG = 2048
# These lead only to this machine's own containers and virtual machines.
_INWARD = re.compile(
    r"^(docker|virbr|vboxnet|lxc|lxd|cni|podman)|^(br-|veth)[0-9a-f]{6}|vmnet\d|host-only",
    re.IGNORECASE,
)
# A tablet in the room can seldom reach a tunnel or a virtual adapter, but someone may.
_VIRTUAL = re.compile(
    r"docker|br-|veth|vbox|vmware|virtual|hyper-v"
    r"|tun|vpn|\btap|^(wg|zt|ppp|ipsec)|wireguard|tailscale|zerotier|hamachi|nordlynx"
    r"|anyconnect|pangp|fortinet|juniper|cloudflare",
    re.IGNORECASE,
)
# A list of tunnels is never complete, so an adapter that is plainly a real one goes first.
_PHYSICAL = re.compile(r"^(wl|en|eth)|wi-?fi|wireless|802\.11|ethernet|gbe", re.IGNORECASE)


def listen(host: str, ports: list[int]) -> socket.socket:
    """Listen on the first of these ports that is free; 0 is any."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both_families = host == "::" and socket.has_dualstack_ipv6()
    for port in ports:
        try:
            return socket.create_server(
                (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=both_families
            )
        except (OSError, OverflowError, TypeError, UnicodeError) as error:
            code = getattr(error, "errno", None)
            if code not in (errno.EADDRINUSE, errno.EACCES):
                message = t("Cannot listen on {host}: {detail}", host=repr(host), detail=str(error))
                raise Refusal("bad_address", message) from error
    message = (
        t("Port {port} is busy. Choose another, or leave --port out.", port=ports[-1])
        if code == errno.EADDRINUSE
        else t(
            "Port {port} is not ours to use. Choose another, or leave --port out.", port=ports[-1]
        )
    )
    raise Refusal("bad_port", message)


def is_loopback(host: str) -> bool:
    ip = read_ip(host)
    return ip.is_loopback if ip else host == "localhost"


def read_ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        ip = ip_address(text)
    except ValueError:
        return None
    # A listener on "::" sees its IPv4 clients as ::ffff:a.b.c.d.
    return ip.ipv4_mapped or ip if isinstance(ip, IPv6Address) else ip


def url(host: str, port: int) -> str:
    return str(URL.build(scheme="http", host=host, port=port))


def lan_urls(host: str, port: int) -> list[str]:
    """Where other devices can now reach a server that listens there, the likeliest first."""
    if host in EVERY_INTERFACE:
        return [url(each, port) for each in lan_addresses()]
    return [] if is_loopback(host) else [url(host, port)]


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home or school network first."""
    found = [
        (_doubt(adapter.nice_name), ip_address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not _INWARD.search(adapter.nice_name)
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [str(ip) for _, ip in found if not ip.is_loopback and not ip.is_link_local]


def _doubt(adapter_name: str) -> int:
    if _VIRTUAL.search(adapter_name):
        return 2
    return 0 if _PHYSICAL.search(adapter_name) else 1


def raise_file_limit(wanted: int) -> int:
    """Allow this many open files if the system will. Returns the number allowed."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    # macOS calls its hard limit infinite, yet refuses more than 10,240.
    for limit in (wanted, min(wanted, hard), 10_240):
        with suppress(ValueError, OSError):
            if limit > soft:
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                return min(wanted, limit)
    return soft


def has_screen() -> bool:
    """Without one, `webbrowser` may start a text browser that takes over the terminal."""
    named = any(os.environ.get(name) for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"))
    return named or sys.platform in ("win32", "darwin")
