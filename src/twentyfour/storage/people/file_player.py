"""The parts of a player's file that need more than copying: the player, practice and records."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from twentyfour.game.occupants import Level
from twentyfour.game.setup.ladder import STAR_RULES
from twentyfour.practice.attempts import Attempt
from twentyfour.practice.scheduler import HISTORY, SPRINT_HANDS
from twentyfour.storage.connection import Connection, execute_for_rows
from twentyfour.storage.people import file_tables, practice_log
from twentyfour.storage.people.file_tables import SPEEDS, Count, Positive, Row


class FiledPlayer(Struct):
    name: str
    face: str
    slowness: Positive | None
    doubt: Positive | None
    best_sprint: Annotated[int, Meta(ge=0, le=SPRINT_HANDS)]
    # The same in every copy of one player. It opens nothing.
    origin: Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]
    # These three are only for whoever reads the file.
    used_at: int
    has_card: bool
    devices: int


class FiledAttempt(Struct, frozen=True):
    day: date
    attempt: Attempt

    @property
    def key(self) -> str:
        """The same for one attempt wherever it is stored. A daily hand has one try."""
        if self.attempt.mode == "daily":
            return f"{self.day} {self.attempt.tier}"
        return f"{self.day} {self.attempt.mode} {self.attempt.hand} {self.attempt.ms}"


class FiledRecord(Struct):
    """All people count as one opponent, since the file names nobody else."""

    opponent: Level | Literal["person"]
    won: Count
    lost: Count
    stars: Annotated[int, Meta(ge=0, le=len(STAR_RULES))]


def set_origin(db: Connection, player: int, origin: str) -> None:
    """The first one stays."""
    query = "UPDATE players SET origin = ? WHERE number = ? AND origin IS NULL"
    db.execute(query, (origin, player))


def with_origin(db: Connection, device: bytes, origin: str) -> int | None:
    query = """SELECT min(number) FROM device_players JOIN players ON number = player
        WHERE device = ? AND origin = ?"""
    player: int | None = db.execute(query, (device, origin)).fetchone()[0]
    return player


def about(db: Connection, player: int) -> FiledPlayer:
    query = """SELECT name, face, slowness, doubt, best_sprint, origin, used_at, card,
        (SELECT count(*) FROM device_players WHERE player = number) FROM players WHERE number = ?"""
    name, face, slowness, doubt, sprint, origin, used_at, card, devices = db.execute(
        query, (player,)
    ).fetchone()
    return FiledPlayer(name, face, slowness, doubt, sprint, origin, used_at, bool(card), devices)


def merge_speed(db: Connection, player: int, filed: FiledPlayer, spells: Sequence[Row]) -> None:
    """The speed is that of whichever copy played last. Call this before merging the spells."""
    here = file_tables.rows(db, player, SPEEDS)
    if filed.slowness and filed.doubt and max(spells, default=()) >= max(here, default=()):
        _set_speed(db, player, filed.slowness, filed.doubt)


def attempts(db: Connection, player: int) -> list[FiledAttempt]:
    return [each for _, each in _keyed_attempts(db, player)]


def merge_attempts(db: Connection, player: int, incoming: Sequence[FiledAttempt]) -> None:
    """In order of day, so that an old file does not push out newer practice."""
    here = _keyed_attempts(db, player)
    known = {each.key for _, each in here}
    new = {each.key: each for each in incoming if each.key not in known}
    if not new:
        return
    # Those that the file has before any that are known here were played before them.
    first_known = next((at for at, each in enumerate(incoming) if each.key in known), 0)
    earlier = {each.key for each in incoming[:first_known]}
    merged = sorted([*here, *new.items()], key=lambda pair: (pair[1].day, pair[0] not in earlier))
    kept, room = [], dict.fromkeys((each.attempt.mode for _, each in merged), HISTORY)
    for key, each in reversed(merged):
        mode = each.attempt.mode
        room[mode] -= 1
        if room[mode] >= 0:
            kept.append((player, key, str(each.day), mode, msgspec.json.encode(each.attempt)))
    db.execute("DELETE FROM attempts WHERE player = ?", (player,))
    statement = "INSERT INTO attempts (player, key, day, mode, attempt) VALUES {rows}"
    execute_for_rows(db, statement, kept[::-1])


def records(db: Connection, player: int) -> list[FiledRecord]:
    query = """SELECT opponent, sum(won), sum(lost), max(stars) FROM records WHERE player = ?
        GROUP BY opponent ORDER BY opponent"""
    return [FiledRecord(*row) for row in db.execute(query, (player,))]


def merge_records(db: Connection, player: int, incoming: Sequence[FiledRecord]) -> None:
    """Each total rises to the file's, or to the count of stored games if that is higher.

    Totals outlive their games, so adding new games to them could count one twice.
    """
    query = """SELECT opponent, sum(won), sum(1 - won), max(stars) FROM games WHERE player = ?
        GROUP BY opponent"""
    for least in (*incoming, *(FiledRecord(*row) for row in db.execute(query, (player,)))):
        had = next(
            (each for each in records(db, player) if each.opponent == least.opponent),
            FiledRecord(least.opponent, 0, 0, 0),
        )
        more = max(0, least.won - had.won), max(0, least.lost - had.lost)
        if any(more) or least.stars > had.stars:
            db.execute(
                """INSERT INTO records VALUES (?, ?, 0, ?, ?, ?, 0)
                ON CONFLICT (player, opponent, rival) DO UPDATE SET stars = excluded.stars,
                won = records.won + excluded.won, lost = records.lost + excluded.lost""",
                (player, least.opponent, *more, max(least.stars, had.stars)),
            )


@contextmanager
def totals_kept(db: Connection, player: int) -> Iterator[None]:
    """Undoes what the triggers add for rounds and games, which a file's totals include already."""
    before, spells = about(db, player), file_tables.rows(db, player, SPEEDS)
    totals = db.execute("SELECT * FROM records WHERE player = ?", (player,)).fetchall()
    yield
    db.execute("DELETE FROM records WHERE player = ?", (player,))
    execute_for_rows(db, "INSERT INTO records VALUES {rows}", totals)
    file_tables.put(db, player, SPEEDS, spells)
    _set_speed(db, player, before.slowness, before.doubt)


def _set_speed(db: Connection, player: int, slowness: float | None, doubt: float | None) -> None:
    query = "UPDATE players SET slowness = ?, doubt = ? WHERE number = ?"
    db.execute(query, (slowness, doubt, player))


def _keyed_attempts(db: Connection, player: int) -> list[tuple[str, FiledAttempt]]:
    query = "SELECT key, day, attempt FROM attempts WHERE player = ? ORDER BY number"
    return [
        (key, FiledAttempt(date.fromisoformat(day), practice_log.read_attempt(stored)))
        for key, day, stored in db.execute(query, (player,))
    ]
