"""Reading a player's games and progress. Nothing here grows with the rounds they have played."""

from typing import Any, NamedTuple, get_args

from twentyfour.game.occupants import Level
from twentyfour.game.results import HeadToHead, SpeedSpell, speed_spell
from twentyfour.game.setup.ladder import PastGame, suggest
from twentyfour.game.speed import Speed
from twentyfour.practice.attempts import Attempt
from twentyfour.practice.kind_scores import RECENT_ROUNDS, Try
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import download, players, practice_log, seats
from twentyfour.storage.people.players import Player
from twentyfour.storage.people.seats import ListedGame
from twentyfour.storage.transactions import Transactions

MOST_RIVALS = 20

_LEVELS: tuple[Level, ...] = get_args(Level)
# Of these, only those against the computer bear on whom to suggest.
_LATEST_GAMES = 20


class Ladder(NamedTuple):
    stars: dict[Level, int]
    suggested: Level


class Overview(NamedTuple):
    """A device's players, and how things stand for one of them."""

    players: list[Player]
    player: int | None
    unfinished: list[ListedGame]
    ladder: Ladder
    # Whether they have ever played a round or practised a hand.
    played: bool


class Evidence(NamedTuple):
    records: list[HeadToHead]
    speeds: list[SpeedSpell]
    rounds: list[Try]
    practice: list[Attempt]


class Results:
    """`key` is the device's own key, from which listed games' tokens are made."""

    def __init__(self, worker: Transactions) -> None:
        self._worker = worker

    async def overview(self, device: bytes, key: str, asked: int | None) -> Overview:
        """A player who is gone gives way to whoever played last."""

        def read(db: Connection) -> Overview:
            latest = players.latest_first(db, device)
            player = asked if asked in latest else next(iter(latest), None)
            if player is None:
                return Overview([], None, [], _ladder(db, None), played=False)
            played = db.execute(
                """SELECT 1 FROM speeds WHERE player = :player
                UNION ALL SELECT 1 FROM tallies WHERE player = :player LIMIT 1""",
                {"player": player},
            ).fetchone()
            unfinished = seats.listed(db, player, key, finished_too=False)
            everyone = players.held(db, device)
            return Overview(everyone, player, unfinished, _ladder(db, player), bool(played))

        return await self._worker.read(read)

    async def games(self, device: bytes, key: str, player: int) -> list[ListedGame]:
        return await self._worker.read(
            lambda db: seats.listed(db, players.require(db, device, player), key, finished_too=True)
        )

    async def ladder(self, player: int | None) -> Ladder:
        return await self._worker.read(lambda db: _ladder(db, player))

    async def earned_new_star(self, player: int | None, match_id: str) -> bool:
        """Whether the latest game of this match earned more stars than any before it."""
        query = """SELECT 1 FROM records WHERE player = :player AND stars > 0 AND starred_by =
            (SELECT max(number) FROM games WHERE +player = :player
            AND match = (SELECT number FROM matches WHERE id = :id))"""
        asked = {"player": player, "id": match_id}
        return bool(await self._worker.read(lambda db: db.execute(query, asked).fetchone()))

    async def evidence(self, device: bytes, player: int) -> Evidence:
        def read(db: Connection) -> Evidence:
            players.require(db, device, player)
            rounds = db.execute(
                """SELECT kind, outcome, hinted FROM rounds WHERE player = ?
                ORDER BY number DESC LIMIT ?""",
                (player, RECENT_ROUNDS),
            )
            tries = [Try(*row) for row in rounds]
            practice = practice_log.history(db, player)
            return Evidence(_records(db, player), _speeds(db, player), tries, practice)

        return await self._worker.read(read)

    async def everything(self, device: bytes, player: int) -> dict[str, Any]:
        return await self._worker.read_long(
            lambda db: download.everything(db, players.require(db, device, player))
        )


def _ladder(db: Connection, player: int | None) -> Ladder:
    query = "SELECT opponent, stars FROM records WHERE player = ? AND opponent != 'person'"
    stars = dict.fromkeys(_LEVELS, 0) | dict(db.execute(query, (player,)))
    latest = db.execute(
        "SELECT opponent, stars, behind FROM games WHERE player = ? ORDER BY number DESC LIMIT ?",
        (player, _LATEST_GAMES),
    ).fetchall()
    past = [PastGame(*row) for row in reversed(latest) if row[0] in _LEVELS]
    entrant = seats.entrant(db, player)
    speed = entrant.speed if entrant else None
    return Ladder(stars, suggest(speed or Speed(), past))


def _records(db: Connection, player: int) -> list[HeadToHead]:
    """The computer's levels in order, then people, most played first.

    Guests and deleted players cannot be told apart, so they count as one.
    """
    rows = db.execute(
        """SELECT opponent, coalesce(name, ''), coalesce(face, ''), sum(won), sum(lost), max(stars)
        FROM records LEFT JOIN players ON number = rival WHERE player = ?
        GROUP BY opponent, number ORDER BY sum(won + lost) DESC""",
        (player,),
    ).fetchall()
    computers = [HeadToHead(*row) for level in _LEVELS for row in rows if row[0] == level]
    people = [HeadToHead(None, *row[1:]) for row in rows if row[0] not in _LEVELS]
    return computers + people[:MOST_RIVALS]


def _speeds(db: Connection, player: int) -> list[SpeedSpell]:
    query = "SELECT at, slowness, rounds FROM speeds WHERE player = ? ORDER BY at"
    return [speed_spell(*spell) for spell in db.execute(query, (player,))]
