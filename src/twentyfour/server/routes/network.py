"""Where other devices can reach this server now, for a screen that shows its address."""

from aiohttp import web
from msgspec import Struct

from twentyfour.server.context import SITE
from twentyfour.server.links import address_for_others
from twentyfour.server.messages import Reply, reply

routes = web.RouteTableDef()


class Network(Struct):
    # Empty if they cannot.
    address: str
    # The server would let them in, but this computer is on no network.
    offline: bool


@routes.get("/page/network")
async def describe_network(request: web.Request) -> Reply[Network]:
    address = address_for_others(request)
    return reply(Network(address, offline=not address and not request.app[SITE].loopback_only))
