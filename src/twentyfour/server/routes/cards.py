"""Entering a card, a player's or a teacher's: by its key, or by its link and the key's end."""

from aiohttp import web
from msgspec import Struct

from twentyfour.host import keys
from twentyfour.server.context import DATABASE, LIMITERS
from twentyfour.server.devices import DeviceRequest, now, read_from_device
from twentyfour.server.messages import Reply, reply
from twentyfour.server.net.middleware import client_address

routes = web.RouteTableDef()


class EnterRequest(DeviceRequest):
    # As it was typed. With a link, its end will do.
    key: str
    link: keys.CardLink | None = None


class Entered(Struct, omit_defaults=True):
    """The one that this device now holds."""

    player: int | None = None
    class_id: str | None = None


@routes.post("/page/cards/enter")
async def enter_card(request: web.Request) -> Reply[Entered]:
    body, database = await read_from_device(request, EnterRequest), request.app[DATABASE]
    # First, so that a slip of the wrong length or letters uses up no try.
    typed = keys.read_ending_or_key(body.key) if body.link else keys.read_card_key(body.key)
    with request.app[LIMITERS].failed_keys.guess(client_address(request)):
        if body.link and len(typed) == keys.ENDING_LENGTH:
            card = await database.cards.key_for(*keys.link_hashes(body.link, typed))
        else:
            card = keys.token_hash(typed)
        owner = await database.cards.owner(card)
    holders = database.players if owner.player else database.classes
    await holders.bring(body.device, card, now(request))
    return reply(Entered(*owner))
