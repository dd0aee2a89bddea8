"""Deleting games and players that have gone unused, for a host that is told to."""

from collections.abc import Awaitable, Callable, Container, Sequence

from twentyfour.storage.people.erasure import Erasure

DAY_SECONDS = 24 * 3600
SWEEP_EVERY_SECONDS = 3600


async def sweep(
    erasure: Erasure,
    before: int,
    in_play: Container[str],
    unload: Callable[[Sequence[str]], Awaitable[None]],
) -> None:
    """One at a time, so that no move waits long, and each only if it is still unused by then."""
    matches, players = await erasure.unused(before)
    for match_id in matches:
        if match_id not in in_play:
            await unload(await erasure.delete_match_if_unused(match_id, before))
    for player in players:
        await unload(await erasure.erase_if_unused(player, before, in_play))
