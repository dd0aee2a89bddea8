"""Deleting players and matches. `Database.wipe` then clears their traces out of the files."""

from collections.abc import Iterable

from twentyfour.storage.connection import Connection, execute_for_rows

# Until a lesson has been ended and summed, its matches are all that there is of its results.
_OLD_MATCHES = """SELECT id FROM matches LEFT JOIN standings ON match = number
    WHERE coalesce(at, opened_at) < :before AND loaded_at < :before AND number NOT IN (
        SELECT match FROM lesson_matches JOIN lessons ON lessons.id = lesson WHERE lessons.code > ''
    )"""
# A game that was loaded lately may be in play in any process.
_OLD_PLAYERS = """SELECT number FROM players WHERE used_at < :before AND pupil = 0 AND NOT EXISTS (
    SELECT 1 FROM seats JOIN matches ON matches.number = match
    WHERE player = players.number AND loaded_at >= :before)"""


def unused(db: Connection, before: int) -> tuple[list[str], list[int]]:
    """The matches and players last used before then. Pupils go with their class instead."""
    matches = [key for (key,) in db.execute(_OLD_MATCHES, {"before": before})]
    return matches, [key for (key,) in db.execute(_OLD_PLAYERS, {"before": before})]


def is_unused(db: Connection, player: int, before: int) -> bool:
    query = f"{_OLD_PLAYERS} AND number = :player"
    return bool(db.execute(query, {"before": before, "player": player}).fetchone())


def delete_match_if_unused(db: Connection, match_id: str, before: int) -> bool:
    query = f"DELETE FROM matches WHERE id IN ({_OLD_MATCHES} AND id = :id)"
    if deleted := db.execute(query, {"before": before, "id": match_id}).rowcount:
        schedule_wipe(db)
    return bool(deleted)


def delete_matches(db: Connection, matches: Iterable[int]) -> None:
    execute_for_rows(db, "DELETE FROM matches WHERE number IN (VALUES {rows})", [*zip(matches)])
    schedule_checkpoint(db)


def delete_player(db: Connection, player: int) -> None:
    """With their practice and results. Their matches stay."""
    db.execute("DELETE FROM players WHERE number = ?", (player,))
    schedule_wipe(db)


def delete_token(db: Connection, match: int, seat: int) -> None:
    db.execute("UPDATE seats SET token = NULL WHERE match = ? AND seat = ?", (match, seat))


def schedule_wipe(db: Connection) -> None:
    """The next `Database.wipe` will rebuild the file, and delete copies from before upgrades."""
    db.execute(
        """UPDATE site SET copies_owed = 1, checkpoint_owed = 1, vacuum_owed = 1
        WHERE 0 IN (copies_owed, checkpoint_owed, vacuum_owed)"""
    )


def schedule_checkpoint(db: Connection) -> None:
    """Enough for routine deleting. Until a checkpoint, the file still holds the old pages."""
    # PostgreSQL never clears it, so its processes do not all write to this one row.
    db.execute("UPDATE site SET checkpoint_owed = 1 WHERE checkpoint_owed = 0")
