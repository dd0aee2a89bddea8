"""Links that lead another device here, and their QR codes."""

from typing import TYPE_CHECKING

from msgspec import Struct

from twentyfour.app.caller import Caller

if TYPE_CHECKING:
    import segno

# Drawing a QR code is as much work as this many plain requests.
_DRAWING_COST = 30


class Network(Struct):
    # Empty if other devices cannot reach this one.
    address: str
    # The server would let them in, but this computer is on no network.
    offline: bool


async def describe_network(caller: Caller) -> Network:
    place = caller.place()
    return Network(place.url_for_others, place.lets_others_in and not place.url_for_others)


def link_to(caller: Caller, path: str) -> str:
    place = caller.place()
    return f"{place.url_for_others or place.own_url}{path}"


def is_reachable(caller: Caller) -> bool:
    """Whether another device could open a link to here."""
    return bool(caller.place().url_for_others)


def qr_code(caller: Caller, link: str) -> "segno.QRCode":
    # Imported here because the static site, which no other device can reach, goes without it.
    import segno

    caller.limiters.requests.spend(caller.address, _DRAWING_COST)
    # Choosing the best mask takes eight times as long, and any mask scans.
    return segno.make_qr(link, mask=0)


def qr_rows(caller: Caller, link: str) -> list[str]:
    """For a link too secret for a picture's address. A "1" is dark; there is no margin."""
    return ["".join(map(str, row)) for row in qr_code(caller, link).matrix]
