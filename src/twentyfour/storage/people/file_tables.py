"""The tables that a player's file carries row by row.

A new table about a player needs a row type and a line in `TABLES`. A test fails until it has them,
or is named in that test with the reason why not.
"""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.game.summary import RoundOutcome
from twentyfour.practice.course.returns import WAITS_IN_DAYS
from twentyfour.practice.daily import SHOWN
from twentyfour.practice.idea_scores import RECENT_ROUNDS
from twentyfour.storage.connection import Connection, execute_for_rows
from twentyfour.storage.people import practice_log

Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
# Since 1970.
Seconds = Annotated[int, Meta(ge=0, le=2**35)]
Positive = Annotated[float, Meta(ge=1e-3, le=1e9)]
Row = tuple[Any, ...]


class Table(NamedTuple):
    name: str
    # Its fields are the columns but `player`, the key's first. A file may come from anywhere, so
    # the types must refuse every value that a reader of the table could not take.
    row: type[Struct]
    key_columns: int
    # A player keeps this many rows, those with the highest keys.
    most_rows: int
    # Makes one row of two that have the same key. It never adds, since a file may be opened twice.
    join: Callable[[Row, Row], Row] = max


class TallyRow(Struct):
    day: date
    tier: Tier
    played: Count
    solved: Count
    hinted: Count
    solved_ms: Count


class StreakDayRow(Struct):
    day: date


class DailyHintRow(Struct):
    day: date
    tier: Tier
    rung: Annotated[int, Meta(ge=0, le=SHOWN)]


class AlbumRow(Struct):
    hand: Annotated[str, Meta(pattern=r"^(10|[1-9])( (10|[1-9])){3}\Z")]


class UnitRow(Struct):
    idea: Idea
    day: date
    comebacks: Annotated[int, Meta(ge=0, le=len(WAITS_IN_DAYS))]


class LessonTryRow(Struct):
    at: Seconds
    hand: Annotated[str, Meta(pattern=r"^(1[0-3]|[1-9])( (1[0-3]|[1-9])){3}\Z")]
    outcome: RoundOutcome
    hinted: Annotated[int, Meta(ge=0, le=1)]
    idea: Idea | Literal[""]


class CupWonRow(Struct):
    at: Seconds
    among: Count


class SpeedRow(Struct):
    at: Seconds
    rounds: Count
    slowness: Positive


SPEEDS = Table("speeds", SpeedRow, 1, 500)
TABLES = (
    Table("tallies", TallyRow, 2, practice_log.MOST_TALLIES),
    Table("streak_days", StreakDayRow, 1, practice_log.MOST_STREAK_DAYS),
    Table("daily_hints", DailyHintRow, 2, practice_log.MOST_DAILY_HINTS),
    Table("album", AlbumRow, 1, 715),  # every hand of 1 to 10
    Table("units", UnitRow, 1, len(IDEAS)),
    Table("lesson_tries", LessonTryRow, 2, RECENT_ROUNDS),
    Table("cups_won", CupWonRow, 1, 500),
    SPEEDS,
)


def rows(db: Connection, player: int, table: Table) -> list[Row]:
    columns = ", ".join(table.row.__struct_fields__)
    query = f"SELECT {columns} FROM {table.name} WHERE player = ? ORDER BY {columns}"
    return db.execute(query, (player,)).fetchall()


def to_file(db: Connection, player: int, table: Table) -> list[dict[str, Any]]:
    names = table.row.__struct_fields__
    return [dict(zip(names, row, strict=True)) for row in rows(db, player, table)]


def from_file(table: Table, listed: Sequence[object]) -> list[Row]:
    """Raises ValidationError."""
    checked = (msgspec.convert(each, table.row) for each in listed)
    return [tuple(msgspec.to_builtins(each).values()) for each in checked]


def merge(db: Connection, player: int, table: Table, incoming: Sequence[Row]) -> None:
    by_key: dict[Row, Row] = {}
    for row in (*rows(db, player, table), *incoming):
        key = row[: table.key_columns]
        by_key[key] = table.join(by_key[key], row) if key in by_key else row
    put(db, player, table, [by_key[key] for key in sorted(by_key)[-table.most_rows :]])


def put(db: Connection, player: int, table: Table, new: Sequence[Row]) -> None:
    """In place of all the player's rows."""
    db.execute(f"DELETE FROM {table.name} WHERE player = ?", (player,))
    columns = ", ".join(table.row.__struct_fields__)
    statement = f"INSERT INTO {table.name} (player, {columns}) VALUES {{rows}}"
    execute_for_rows(db, statement, [(player, *row) for row in new])
