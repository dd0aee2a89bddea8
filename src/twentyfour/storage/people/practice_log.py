"""What each player has practised. Every table keeps only a player's latest rows."""

from datetime import date
from typing import Literal

import msgspec

from twentyfour.arithmetic.difficulty.model import TIERS
from twentyfour.base.text import t
from twentyfour.practice.attempts import Attempt
from twentyfour.practice.daily import DailyHint, Streak, after_hint, keeps_streak, streak
from twentyfour.practice.progress import DayTotals, totals_of
from twentyfour.practice.scheduler import HISTORY
from twentyfour.storage.connection import Connection
from twentyfour.storage.errors import StorageError
from twentyfour.storage.people import players
from twentyfour.storage.people.players import Player
from twentyfour.storage.transactions import Transactions

MOST_TALLIES = 5 * 366  # a year of playing every tier on every day
MOST_STREAK_DAYS = 2_000
MOST_DAILY_HINTS = 3 * len(TIERS)  # a set can be finished on the next day, in another time zone

# A player's number; a newcomer, who began to play when the device had nobody; or with None, the
# device's first player.
Who = int | Literal["newcomer"] | None


class Profile(msgspec.Struct):
    """A browser's players, and what one of them has practised."""

    players: list[Player]
    player: int | None
    history: list[Attempt]
    daily: list[Attempt]
    streak: Streak
    # Yesterday, if its set was begun and not finished, as happens at midnight.
    unfinished_daily: date | None = None
    # Whether the player who was asked for has been deleted, or forgotten by this device.
    gone: bool = False
    daily_hints: list[DailyHint] = []


class PracticeLog:
    """A write makes the player if need be, and returns their number."""

    def __init__(self, worker: Transactions) -> None:
        self._worker = worker

    async def profile(self, device: bytes, who: Who, day: date) -> Profile:
        """A player who is gone gives way to the first; with none at all, `player` is None."""

        def read(db: Connection) -> Profile:
            everyone = players.held(db, device)
            number = _newcomer(everyone) if who == "newcomer" else who
            if not everyone or (who == "newcomer" and not number):
                return Profile(everyone, None, [], [], streak([], day), gone=number is not None)
            player = next((each for each in everyone if each.number == number), everyone[0]).number
            return Profile(
                everyone,
                player,
                history(db, player),
                _daily_attempts(db, player, day),
                streak(_streak_days(db, player), day),
                _unfinished_before(db, player, day),
                gone=number not in (None, player),
                daily_hints=_daily_hints(db, player, day),
            )

        return await self._worker.read(read)

    async def tallies(self, device: bytes, number: int) -> list[DayTotals]:
        return await self._worker.read(lambda db: _tallies(db, players.require(db, device, number)))

    async def record(
        self, device: bytes, who: Who, key: str, day: date, attempt: Attempt, now: int
    ) -> int:
        """An attempt that is sent twice under one key counts once: the first stands."""

        def write(db: Connection) -> int:
            player = _find_or_make(db, device, who, now)
            players.mark_used(db, player, now)
            _record(db, player, key, day, attempt)
            return player

        return await self._worker.write(write)

    async def record_hint(
        self, device: bytes, who: Who, day: date, hint: DailyHint, now: int
    ) -> int:
        def write(db: Connection) -> int:
            player = _find_or_make(db, device, who, now)
            _add_hint(db, player, day, hint)
            return player

        return await self._worker.write(write)

    async def record_sprint(self, device: bytes, who: Who, score: int, now: int) -> int:
        def write(db: Connection) -> int:
            player = _find_or_make(db, device, who, now)
            query = "UPDATE players SET best_sprint = max(best_sprint, ?) WHERE number = ?"
            db.execute(query, (score, player))
            return player

        return await self._worker.write(write)


def _newcomer(everyone: list[Player]) -> int | None:
    """Anyone with a name or a card came to the device some other way, perhaps in another tab."""
    return next((each.number for each in everyone if not each.name and not each.has_card), None)


def _find_or_make(db: Connection, device: bytes, who: Who, now: int) -> int:
    if who == "newcomer":
        return _newcomer(players.held(db, device)) or players.add(db, device, "", now)
    return players.require_or_first(db, device, who, now)


def _daily_hints(db: Connection, player: int, day: date) -> list[DailyHint]:
    query = "SELECT tier, rung FROM daily_hints WHERE player = ? AND day = ?"
    return [DailyHint(*row) for row in db.execute(query, (player, str(day)))]


def _add_hint(db: Connection, player: int, day: date, hint: DailyHint) -> None:
    db.execute(
        """INSERT INTO daily_hints VALUES (?, ?, ?, ?)
        ON CONFLICT (player, day, tier) DO UPDATE SET rung = max(rung, excluded.rung)""",
        (player, str(day), hint.tier, hint.rung),
    )
    db.execute(
        """DELETE FROM daily_hints WHERE player = :player AND day <= (SELECT day FROM daily_hints
        WHERE player = :player ORDER BY day DESC LIMIT 1 OFFSET :most)""",
        {"player": player, "most": MOST_DAILY_HINTS},
    )


def _record(db: Connection, player: int, key: str, day: date, attempt: Attempt) -> None:
    if attempt.mode == "daily":
        for hint in _daily_hints(db, player, day):
            if hint.tier == attempt.tier:
                attempt = after_hint(attempt, hint.rung)
    added = db.execute(
        "INSERT OR IGNORE INTO attempts (player, key, day, mode, attempt) VALUES (?, ?, ?, ?, ?)",
        (player, key, str(day), attempt.mode, msgspec.json.encode(attempt)),
    )
    if not added.rowcount:
        return
    # For each mode apart, so that a few sprints cannot push out the morning's daily set.
    db.execute(
        """DELETE FROM attempts WHERE number IN (SELECT number FROM attempts
        WHERE player = ? AND mode = ? ORDER BY number DESC LIMIT -1 OFFSET ?)""",
        (player, attempt.mode, HISTORY),
    )
    # Skipping is part of a sprint, and costs nothing but time.
    if (attempt.mode, attempt.outcome) != ("sprint", "missed"):
        _add_tally(db, player, totals_of(attempt, day))
    if attempt.mode == "daily" and keeps_streak(_daily_attempts(db, player, day)):
        _add_streak_day(db, player, day)


def history(db: Connection, player: int) -> list[Attempt]:
    """Oldest first. A sprint's skips are haste, not misses, so sprints are left out."""
    rows = db.execute(
        """SELECT attempt FROM attempts WHERE player = ? AND mode != 'sprint'
        ORDER BY number DESC LIMIT ?""",
        (player, HISTORY),
    )
    return [_read(attempt) for (attempt,) in reversed(rows.fetchall())]


def _daily_attempts(db: Connection, player: int, day: date) -> list[Attempt]:
    query = "SELECT attempt FROM attempts WHERE player = ? AND mode = 'daily' AND day = ?"
    return [_read(attempt) for (attempt,) in db.execute(query, (player, str(day)))]


def _unfinished_before(db: Connection, player: int, day: date) -> date | None:
    yesterday = date.fromordinal(max(1, day.toordinal() - 1))
    return yesterday if 0 < len(_daily_attempts(db, player, yesterday)) < len(TIERS) else None


def _streak_days(db: Connection, player: int) -> list[date]:
    rows = db.execute("SELECT day FROM streak_days WHERE player = ?", (player,))
    return [date.fromisoformat(day) for (day,) in rows]


def _tallies(db: Connection, player: int) -> list[DayTotals]:
    query = "SELECT day, tier, played, solved, solved_ms, hinted FROM tallies WHERE player = ?"
    return msgspec.convert(db.execute(query, (player,)).fetchall(), list[DayTotals])


def _add_tally(db: Connection, player: int, more: DayTotals) -> None:
    db.execute(
        """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (player, day, tier)
        DO UPDATE SET played = played + excluded.played, solved = solved + excluded.solved,
        solved_ms = solved_ms + excluded.solved_ms, hinted = hinted + excluded.hinted""",
        (player, str(more.day), *more[1:]),
    )
    db.execute(
        """DELETE FROM tallies WHERE player = :player AND day <= (SELECT day FROM tallies
        WHERE player = :player ORDER BY day DESC LIMIT 1 OFFSET :most)""",
        {"player": player, "most": MOST_TALLIES},
    )


def _add_streak_day(db: Connection, player: int, day: date) -> None:
    db.execute("INSERT OR IGNORE INTO streak_days VALUES (?, ?)", (player, str(day)))
    db.execute(
        """DELETE FROM streak_days WHERE player = :player AND day <= (SELECT day FROM streak_days
        WHERE player = :player ORDER BY day DESC LIMIT 1 OFFSET :most)""",
        {"player": player, "most": MOST_STREAK_DAYS},
    )


def _read(attempt: bytes) -> Attempt:
    try:
        return msgspec.json.decode(attempt, type=Attempt)
    except (msgspec.DecodeError, TypeError, UnicodeDecodeError) as error:
        raise StorageError(
            t("This player's record is damaged. It has been left as it is.")
        ) from error
