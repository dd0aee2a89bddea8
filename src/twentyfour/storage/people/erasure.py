"""Deleting players and old games, so that nothing of them stays in the file."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from twentyfour.game.events import Event, Joined, Judged
from twentyfour.storage import match_log
from twentyfour.storage.connection import Connection
from twentyfour.storage.errors import DamagedMatch
from twentyfour.storage.transactions import Transactions

# Until a lesson has been ended and summed, its matches are all that there is of its results.
_OLD_MATCHES = """SELECT id FROM matches LEFT JOIN standings ON match = number
    WHERE coalesce(at, opened_at) < :before AND number NOT IN (
        SELECT match FROM lesson_matches JOIN lessons ON lessons.id = lesson WHERE lessons.code > ''
    )"""
_OLD_PLAYERS = "SELECT number FROM players WHERE used_at < :before AND NOT pupil"
_THEIR_MATCHES = "SELECT id FROM seats JOIN matches ON number = match WHERE player = :player"


class Erasure:
    """What deletes returns the ids of the matches that it changed or deleted."""

    def __init__(self, worker: Transactions) -> None:
        self._worker = worker

    async def erase(self, players: Sequence[int]) -> list[str]:
        return await self._worker.write(
            lambda db: [match_id for player in players for match_id in erase_player(db, player)]
        )

    async def unused(self, before: int) -> tuple[list[str], list[int]]:
        """The matches and players last used before then. Pupils go with their class instead."""

        def read(db: Connection) -> tuple[list[str], list[int]]:
            matches, players = (
                [key for (key,) in db.execute(query, {"before": before})]
                for query in (_OLD_MATCHES, _OLD_PLAYERS)
            )
            return matches, players

        return await self._worker.read_long(read)

    async def delete_match_if_unused(self, match_id: str, before: int) -> list[str]:
        def write(db: Connection) -> list[str]:
            query = f"DELETE FROM matches WHERE id IN ({_OLD_MATCHES} AND id = :id)"
            if not db.execute(query, {"before": before, "id": match_id}).rowcount:
                return []
            owe_wipe(db)
            return [match_id]

        return await self._worker.write(write)

    async def erase_if_unused(self, player: int, before: int, in_play: Container[str]) -> list[str]:
        """One who has just come back to a game has yet to finish a round, but is spared."""

        def write(db: Connection) -> list[str]:
            asked = {"before": before, "player": player}
            unused = db.execute(f"{_OLD_PLAYERS} AND number = :player", asked).fetchone()
            theirs = db.execute(_THEIR_MATCHES, asked).fetchall()
            if not unused or any(match_id in in_play for (match_id,) in theirs):
                return []
            return erase_player(db, player)

        return await self._worker.write(write)

    async def wipe(self, may_hold_up_play: bool) -> int:
        """Clear out what earlier deletions left behind, if there were any.

        That holds up every move, so a large file waits until it is allowed to. Returns the size
        in bytes of one that is left waiting, and otherwise 0.
        """
        return await self._worker.wipe(may_hold_up_play)


def erase_player(db: Connection, player: int) -> list[str]:
    """Delete the player, with the matches that were theirs alone, and unname them in the rest.

    A token for both seats of one screen does not make a match shared. The seat with no player may
    be their own too, under the same name.
    """
    theirs = db.execute(
        """SELECT id, match, seat,
            EXISTS (SELECT 1 FROM seats AS rival WHERE rival.match = seats.match
                AND rival.seat != seats.seat
                AND (rival.player IS NOT NULL OR rival.token IS NOT NULL AND NOT same_screen))
        FROM seats JOIN matches ON number = match WHERE player = ?""",
        (player,),
    ).fetchall()
    for _, match, seat, shared in theirs:
        if not (shared and _unname(db, match, seat)):
            db.execute("DELETE FROM matches WHERE number = ?", (match,))
    db.execute("DELETE FROM players WHERE number = ?", (player,))
    owe_wipe(db)
    return [match_id for match_id, *_ in theirs]


def owe_wipe(db: Connection) -> None:
    db.execute("UPDATE site SET copies_owed = 1, checkpoint_owed = 1, vacuum_owed = 1")


def owe_checkpoint(db: Connection) -> None:
    """For routine deleting. Until a checkpoint, the file itself still holds the old pages."""
    db.execute("UPDATE site SET checkpoint_owed = 1")


def _unname(db: Connection, match: int, seat: int) -> bool:
    """False for a damaged log, which opens for nobody and may hold the name anywhere."""
    try:
        log = match_log.entries(db, match)
    except DamagedMatch:
        return False
    for entry, events in enumerate(log):
        if (unnamed := [_without(seat, event) for event in events]) != events:
            match_log.rewrite(db, match, entry, unnamed)
    # Their own token goes too. One that holds both seats is also the other player's.
    query = "UPDATE seats SET token = NULL WHERE match = ? AND seat = ? AND NOT same_screen"
    db.execute(query, (match, seat))
    return True


def _without(seat: int, event: Event) -> Event:
    if isinstance(event, Joined) and event.seat == seat:
        return Joined(seat, "")
    # An answer that was never read as arithmetic may say anything.
    if (
        isinstance(event, Judged)
        and event.loser == seat
        and event.outcome not in ("correct", "wrong")
    ):
        return replace(event, text="")
    return event
