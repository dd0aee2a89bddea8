"""Deleting games and players that have gone unused, for `serve --keep-days`."""

from collections.abc import Awaitable, Callable, Container, Sequence

from twentyfour.host.erasure import erase_player
from twentyfour.storage.connection import Connection
from twentyfour.storage.database import Database
from twentyfour.storage.people import erasure, players

DAY_SECONDS = 24 * 3600
SWEEP_EVERY_SECONDS = 3600


async def sweep(
    database: Database,
    before: int,
    in_play: Container[str],
    unload: Callable[[Sequence[str]], Awaitable[None]],
) -> None:
    """One at a time, so that no move waits long, and each only if it is still unused by then."""

    # A player who has just come back to a game is kept, though they have yet to finish a round.
    def erase_if_unused(db: Connection, player: int) -> list[str]:
        is_playing = any(each in in_play for each in players.matches(db, player).values())
        if is_playing or not erasure.is_unused(db, player, before):
            return []
        return erase_player(db, player)

    old_matches, old_players = await database.read_long(erasure.unused, before)
    for match_id in old_matches:
        if match_id not in in_play and await database.write(
            erasure.delete_match_if_unused, match_id, before
        ):
            await unload([match_id])
    for player in old_players:
        await unload(await database.write(erase_if_unused, player))
