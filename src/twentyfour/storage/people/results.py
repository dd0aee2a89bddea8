"""Reading a player's games and progress. Nothing here grows with the rounds they have played."""

from typing import get_args

from msgspec import json

from twentyfour.game.occupants import Level
from twentyfour.game.results import HeadToHead, SpeedSpell, speed_spell
from twentyfour.game.setup.ladder import PastGame
from twentyfour.game.summary import Standing
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import pupil_names

MOST_RIVALS = 20

_LEVELS: tuple[Level, ...] = get_args(Level)
_LATEST_GAMES = 20


def has_played(db: Connection, player: int) -> bool:
    """Whether they have ever played a round or practised a hand."""
    query = """SELECT 1 FROM speeds WHERE player = :player
        UNION ALL SELECT 1 FROM tallies WHERE player = :player LIMIT 1"""
    return bool(db.execute(query, {"player": player}).fetchone())


def stars(db: Connection, player: int | None) -> dict[Level, int]:
    query = "SELECT opponent, stars FROM records WHERE player = ? AND opponent != 'person'"
    return dict.fromkeys(_LEVELS, 0) | dict(db.execute(query, (player,)))


def earned_new_star(db: Connection, player: int | None, match: int) -> bool:
    """Whether the latest game of this match earned more stars than any before it."""
    query = """SELECT 1 FROM records WHERE player = :player AND stars > 0 AND starred_by =
        (SELECT max(number) FROM games WHERE +player = :player AND match = :match)"""
    return bool(db.execute(query, {"player": player, "match": match}).fetchone())


def against_computer(db: Connection, player: int | None) -> list[PastGame]:
    """From among the player's latest games, oldest first."""
    query = """SELECT opponent, stars, behind, standing FROM games LEFT JOIN standings USING (match)
        WHERE player = ? ORDER BY number DESC LIMIT ?"""
    latest = db.execute(query, (player, _LATEST_GAMES)).fetchall()
    return [
        PastGame(level, won, behind, bool(standing) and json.decode(standing, type=Standing).sums)
        for level, won, behind, standing in reversed(latest)
        if level in _LEVELS
    ]


def head_to_heads(db: Connection, player: int) -> list[HeadToHead]:
    """The computer's levels in order, then people, most played first.

    Guests and deleted players cannot be told apart, so they count as one.
    """
    rows = db.execute(
        """SELECT number, opponent, coalesce(name, ''), coalesce(face, ''),
            sum(won), sum(lost), max(stars)
        FROM records LEFT JOIN players ON number = rival WHERE player = ?
        GROUP BY opponent, number ORDER BY sum(won + lost) DESC""",
        (player,),
    ).fetchall()
    computers = [HeadToHead(*row[1:]) for level in _LEVELS for row in rows if row[1] == level]
    people = [row for row in rows if row[1] not in _LEVELS][:MOST_RIVALS]
    short = pupil_names.short(db, (row[0] for row in people))
    return computers + [
        HeadToHead(None, short.get(rival, name), *rest) for rival, _, name, *rest in people
    ]


def speeds(db: Connection, player: int) -> list[SpeedSpell]:
    query = "SELECT at, slowness, rounds FROM speeds WHERE player = ? ORDER BY at"
    return [speed_spell(*spell) for spell in db.execute(query, (player,))]
