"""The button that lets other devices join."""

from twentyfour.app.caller import Caller
from twentyfour.app.links import Network, describe_network
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t


async def let_join(caller: Caller) -> Network:
    if (turn_on := caller.network_switch()) is None:
        why = t("Only a browser on the computer that runs the game can let other devices join.")
        raise Refusal("bad_origin", why)
    await turn_on()
    return await describe_network(caller)
