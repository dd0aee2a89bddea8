"""Whose each seat is, and so which games are a player's."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from twentyfour.base.names import LONGEST_NAME
from twentyfour.game.occupants import Occupants, computer_among
from twentyfour.game.seats import SEATS, BySeat, both, other
from twentyfour.game.speed import Speed
from twentyfour.game.state import State
from twentyfour.game.summary import Standing
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import players

MOST_LISTED = 100

_STANDING = msgspec.json.Decoder(Standing)


class Entrant(NamedTuple):
    """What a player brings to a match."""

    player: int
    name: str
    face: str
    # None until they have played a round.
    speed: Speed | None


class ListedGame(msgspec.Struct):
    id: str
    # Opens the seat on the device that asked.
    token: str
    # When it was last played, in milliseconds since 1970.
    at: int
    occupants: Occupants
    seat: int
    # By seat. A name is None until the seat is taken, and only a player has a face.
    players: BySeat[str | None]
    faces: BySeat[str]
    # The player's own first.
    cards: tuple[int, int]
    round: int
    game: int
    over: bool
    won: bool


def entrant(db: Connection, player: int) -> Entrant:
    query = "SELECT name, face, slowness, doubt FROM players WHERE number = ?"
    if (row := db.execute(query, (player,)).fetchone()) is None:
        raise players.gone()
    name, face, slowness, doubt = row
    # A pupil's name may be longer than a table has room for.
    if len(name) > LONGEST_NAME:
        name = f"{name[: LONGEST_NAME - 1]}…"
    return Entrant(player, name, face, Speed(slowness, doubt) if slowness else None)


def entrants(db: Connection, seated: Sequence[int | None]) -> BySeat[Entrant | None]:
    return BySeat(*[entrant(db, player) if player else None for player in seated])


def seat_token(key: str, player: int) -> str:
    """Opens any seat of this player, on the device whose key this is. See `keys.read_pass`."""
    return f"{key}.{player}"


def note(db: Connection, match: int, state: State, seated: Sequence[int | None]) -> None:
    """Note who has sat down: `seated` is a player, or None, by seat. A seat keeps its player."""
    for seat in state.options.humans:
        if (name := state.names[seat]) is not None:
            player = seated[seat]
            db.execute(
                """INSERT INTO seats (match, seat, player, name, same_screen) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (match, seat) DO UPDATE SET player = excluded.player, name = ''
                WHERE player IS NULL AND excluded.player IS NOT NULL""",
                (match, seat, player, "" if player else name, state.options.shares_screen),
            )


def seated(db: Connection, match: int) -> BySeat[int | None]:
    """Each seat's player."""
    found = dict(db.execute("SELECT seat, player FROM seats WHERE match = ?", (match,)))
    return BySeat(found.get(0), found.get(1))


def present_names(db: Connection, match: int) -> dict[int, str]:
    """By seat. Pupils are left out: a table shows only as much of a name as tells them apart."""
    query = """SELECT seat, players.name FROM seats JOIN players ON number = player
        WHERE match = ? AND players.name != '' AND NOT pupil"""
    return dict(db.execute(query, (match,)))


def on_device(db: Connection, match: int, device: bytes, player: int | None) -> tuple[int, ...]:
    """The seats that a device may take: `player`'s, or else another of its players'."""
    row = db.execute(
        """SELECT seat, same_screen FROM seats JOIN device_players USING (player)
        WHERE match = ? AND device = ? ORDER BY player IS NOT ?, seat""",
        (match, device, player),
    ).fetchone()
    if row is None:
        return ()
    return SEATS if row[1] else (row[0],)


def listed(db: Connection, player: int, key: str, finished_too: bool) -> list[ListedGame]:
    """Latest first."""
    rows = db.execute(
        """SELECT id, at, standing, mine.seat, me.name, me.face,
            coalesce(rival.name, theirs.name), coalesce(rival.face, '')
        FROM seats AS mine JOIN standings USING (match)
        JOIN matches ON matches.number = mine.match JOIN players AS me ON me.number = mine.player
        LEFT JOIN seats AS theirs ON theirs.match = mine.match AND theirs.seat != mine.seat
        LEFT JOIN players AS rival ON rival.number = theirs.player
        WHERE mine.player = ? AND mine.listed = 1 AND (? OR NOT over)
        ORDER BY at DESC, mine.match DESC LIMIT ?""",
        (player, finished_too, MOST_LISTED),
    )
    games = []
    for match_id, at, stored, seat, name, face, rival_name, rival_face in rows:
        now = _STANDING.decode(stored)
        names: BySeat[str | None] = both("" if computer_among(now.occupants) else rival_name)
        games.append(
            ListedGame(
                id=match_id,
                token=seat_token(key, player),
                at=at * 1000,
                occupants=now.occupants,
                seat=seat,
                players=names.with_seat(seat, name),
                faces=both(rival_face).with_seat(seat, face),
                cards=(now.cards[seat], now.cards[other(seat)]),
                round=now.round,
                game=now.game,
                over=now.winner is not None,
                won=now.winner == seat,
            )
        )
    return games


def unlist(db: Connection, match: int, seats: Sequence[int]) -> None:
    for seat in seats:
        db.execute("UPDATE seats SET listed = 0 WHERE match = ? AND seat = ?", (match, seat))
