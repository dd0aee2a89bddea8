"""Entering a card, a player's or a teacher's: by its key, or by its link and the key's end."""

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.app.devices import DeviceRequest
from twentyfour.host import keys


class EnterRequest(DeviceRequest):
    # As it was typed. With a link, its end will do.
    key: str
    link: keys.CardLink | None = None


class Entered(Struct, omit_defaults=True):
    """The one that this device now holds."""

    player: int | None = None
    class_id: str | None = None


async def enter_card(caller: Caller, request: EnterRequest) -> Entered:
    database = caller.database
    # First, so that a slip of the wrong length or letters uses up no try.
    typed = (
        keys.read_ending_or_key(request.key) if request.link else keys.read_card_key(request.key)
    )
    with caller.limiters.failed_keys.guess(caller.address):
        if request.link and len(typed) == keys.ENDING_LENGTH:
            card = await database.cards.key_for(*keys.link_hashes(request.link, typed))
        else:
            card = keys.token_hash(typed)
        owner = await database.cards.owner(card)
    holders = database.players if owner.player else database.classes
    await holders.bring(request.device, card, caller.now())
    return Entered(*owner)
