"""What each player has practised. Every table keeps only a player's latest rows."""

from datetime import date

import msgspec

from twentyfour.arithmetic.difficulty.model import TIERS
from twentyfour.base.text import t
from twentyfour.practice.attempts import Attempt
from twentyfour.practice.daily import DailyHint
from twentyfour.practice.progress import DayTotals
from twentyfour.practice.scheduler import HISTORY
from twentyfour.storage.connection import Connection
from twentyfour.storage.errors import StorageError

MOST_TALLIES = 5 * 366  # a year of playing every tier on every day
MOST_STREAK_DAYS = 2_000
MOST_DAILY_HINTS = 3 * len(TIERS)  # a set can be finished on the next day, in another time zone


def daily_hints(db: Connection, player: int, day: date) -> list[DailyHint]:
    query = "SELECT tier, rung FROM daily_hints WHERE player = ? AND day = ? ORDER BY tier"
    return [DailyHint(*row) for row in db.execute(query, (player, str(day)))]


def add_hint(db: Connection, player: int, day: date, hint: DailyHint) -> None:
    db.execute(
        """INSERT INTO daily_hints VALUES (?, ?, ?, ?)
        ON CONFLICT (player, day, tier)
        DO UPDATE SET rung = max(daily_hints.rung, excluded.rung)""",
        (player, str(day), hint.tier, hint.rung),
    )
    _keep_latest_days(db, "daily_hints", player, MOST_DAILY_HINTS)


def add_attempt(db: Connection, player: int, key: str, day: date, attempt: Attempt) -> bool:
    """False if the player already has one under that key."""
    added = db.execute(
        """INSERT INTO attempts (player, key, day, mode, attempt) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT DO NOTHING""",
        (player, key, str(day), attempt.mode, msgspec.json.encode(attempt)),
    )
    # Each mode has its own limit, so that a few sprints cannot push out the morning's daily set.
    db.execute(
        """DELETE FROM attempts WHERE player = :player AND mode = :mode
        AND number <= (SELECT number FROM attempts WHERE player = :player AND mode = :mode
        ORDER BY number DESC LIMIT 1 OFFSET :most)""",
        {"player": player, "mode": attempt.mode, "most": HISTORY},
    )
    return bool(added.rowcount)


def add_sprint(db: Connection, player: int, score: int) -> None:
    query = "UPDATE players SET best_sprint = max(best_sprint, ?) WHERE number = ?"
    db.execute(query, (score, player))


def history(db: Connection, player: int) -> list[Attempt]:
    """Oldest first. Sprints are left out, since a skip there is no miss."""
    rows = db.execute(
        """SELECT attempt FROM attempts WHERE player = ? AND mode != 'sprint'
        ORDER BY number DESC LIMIT ?""",
        (player, HISTORY),
    )
    return [read_attempt(attempt) for (attempt,) in reversed(rows.fetchall())]


def daily_attempts(db: Connection, player: int, day: date) -> list[Attempt]:
    query = """SELECT attempt FROM attempts WHERE player = ? AND mode = 'daily' AND day = ?
        ORDER BY key"""
    return [read_attempt(attempt) for (attempt,) in db.execute(query, (player, str(day)))]


def streak_days(db: Connection, player: int) -> list[date]:
    rows = db.execute("SELECT day FROM streak_days WHERE player = ? ORDER BY day", (player,))
    return [date.fromisoformat(day) for (day,) in rows]


def day_totals(db: Connection, player: int) -> list[DayTotals]:
    query = """SELECT day, tier, played, solved, solved_ms, hinted FROM tallies WHERE player = ?
        ORDER BY day, tier"""
    return msgspec.convert(db.execute(query, (player,)).fetchall(), list[DayTotals])


def add_day_totals(db: Connection, player: int, more: DayTotals) -> None:
    db.execute(
        """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (player, day, tier)
        DO UPDATE SET played = tallies.played + excluded.played,
        solved = tallies.solved + excluded.solved, hinted = tallies.hinted + excluded.hinted,
        solved_ms = tallies.solved_ms + excluded.solved_ms""",
        (player, str(more.day), *more[1:]),
    )
    _keep_latest_days(db, "tallies", player, MOST_TALLIES)


def add_streak_day(db: Connection, player: int, day: date) -> None:
    db.execute("INSERT INTO streak_days VALUES (?, ?) ON CONFLICT DO NOTHING", (player, str(day)))
    _keep_latest_days(db, "streak_days", player, MOST_STREAK_DAYS)


def _keep_latest_days(db: Connection, table: str, player: int, most_rows: int) -> None:
    db.execute(
        f"""DELETE FROM {table} WHERE player = :player AND day <= (SELECT day FROM {table}
        WHERE player = :player ORDER BY day DESC LIMIT 1 OFFSET :most)""",
        {"player": player, "most": most_rows},
    )


def read_attempt(attempt: bytes) -> Attempt:
    try:
        return msgspec.json.decode(attempt, type=Attempt)
    except (msgspec.DecodeError, TypeError, UnicodeDecodeError) as error:
        raise StorageError(
            t("This player's record is damaged. It has been left as it is.")
        ) from error
