"""Whose each seat is, and so which games are a player's."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from twentyfour.game.occupants import Occupants, computer_among
from twentyfour.game.seats import BySeat, both, other
from twentyfour.game.speed import Speed
from twentyfour.game.summary import Standing
from twentyfour.game.wording import names_for
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import pupil_names

MOST_LISTED = 100

_STANDING = msgspec.json.Decoder(Standing)


class Entrant(NamedTuple):
    """Somebody who takes a seat: a player, or a guest who will show a token."""

    name: str
    # None until they have played a round.
    speed: Speed | None = None
    player: int | None = None
    face: str = ""
    token_hash: bytes | None = None


class Seat(NamedTuple):
    """One that a person has taken. It has a player, a token's hash, both, or neither."""

    player: int | None
    token_hash: bytes | None
    same_screen: bool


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
    # What the list calls each player.
    called: BySeat[str]
    # The player's own first.
    cards: tuple[int, int]
    round: int
    game: int
    over: bool
    won: bool


def entrant(db: Connection, player: int | None) -> Entrant | None:
    return _entrants(db, "number", "players WHERE number = ?", player).get(player)


def entrants(db: Connection, match: int) -> BySeat[Entrant | None]:
    """Only players."""
    found = _entrants(db, "seat", "seats JOIN players ON number = player WHERE match = ?", match)
    return BySeat(found.get(0), found.get(1))


def _entrants(db: Connection, key: str, source: str, value: int | None) -> dict[object, Entrant]:
    # In few statements, since a process that takes over reads every table of every class.
    query = f"SELECT {key}, number, players.name, face, slowness, doubt, pupil FROM {source}"
    rows = db.execute(query, (value,)).fetchall()
    short = pupil_names.short(db, [player for _, player, *_, is_pupil in rows if is_pupil])
    return {
        at: Entrant(
            short.get(player, "") if is_pupil else name,
            Speed(slowness, doubt) if slowness else None,
            player,
            face,
        )
        for at, player, name, face, slowness, doubt, is_pupil in rows
    }


def seat_token(key: str, player: int) -> str:
    """Opens any seat of this player, on the device whose key this is. See app/play/seating.py."""
    return f"{key}.{player}"


def add(db: Connection, match: int, seat: int, who: Entrant, same_screen: bool = False) -> None:
    # A player's name is in their own row.
    name = "" if who.player else who.name
    db.execute(
        """INSERT INTO seats (match, seat, player, token, name, same_screen)
        VALUES (?, ?, ?, ?, ?, ?)""",
        (match, seat, who.player, who.token_hash, name, same_screen),
    )


def give(db: Connection, match: int, seat: int, player: int) -> None:
    query = "UPDATE seats SET player = ?, name = '' WHERE match = ? AND seat = ?"
    db.execute(query, (player, match, seat))


def taken(db: Connection, match: int) -> dict[int, Seat]:
    query = "SELECT seat, player, token, same_screen FROM seats WHERE match = ? ORDER BY seat"
    return {seat: Seat(*rest) for seat, *rest in db.execute(query, (match,))}


def remote(db: Connection, match: int) -> list[int]:
    """The seats that are not at the screen that opened the match."""
    rows = db.execute("SELECT standing FROM standings WHERE match = ?", (match,))
    occupants = [each for (stored,) in rows for each in _STANDING.decode(stored).occupants]
    return [seat for seat, occupant in enumerate(occupants) if occupant == "remote"]


def seated(db: Connection, match: int) -> BySeat[int | None]:
    """Each seat's player."""
    found = dict(db.execute("SELECT seat, player FROM seats WHERE match = ?", (match,)))
    return BySeat(found.get(0), found.get(1))


def present_names(db: Connection, match: int) -> dict[int, str]:
    """By seat. Pupils are left out: a table shows only as much of a name as tells them apart."""
    query = """SELECT seat, players.name FROM seats JOIN players ON number = player
        WHERE match = ? AND players.name != '' AND pupil = 0"""
    return dict(db.execute(query, (match,)))


def listed(db: Connection, player: int, key: str, finished_too: bool) -> list[ListedGame]:
    """Latest first. A lesson's games are left out, since only a sign-in opens them."""
    rows = db.execute(
        """SELECT id, at, standing, mine.seat, me.name, me.face,
            coalesce(rival.name, theirs.name), coalesce(rival.face, ''), rival.number
        FROM seats AS mine JOIN standings USING (match)
        JOIN matches ON matches.number = mine.match JOIN players AS me ON me.number = mine.player
        LEFT JOIN seats AS theirs ON theirs.match = mine.match AND theirs.seat != mine.seat
        LEFT JOIN players AS rival ON rival.number = theirs.player
        WHERE mine.player = ? AND mine.listed = 1 AND (? = 1 OR over = 0)
        AND NOT EXISTS (SELECT 1 FROM lesson_matches WHERE lesson_matches.match = mine.match)
        ORDER BY at DESC, mine.match DESC LIMIT ?""",
        (player, finished_too, MOST_LISTED),
    ).fetchall()
    games, short = [], pupil_names.short(db, [player, *(row[-1] for row in rows)])
    for match_id, at, stored, seat, name, face, rival_name, rival_face, rival in rows:
        now = _STANDING.decode(stored)
        names: BySeat[str | None] = both(
            "" if computer_among(now.occupants) else short.get(rival, rival_name)
        )
        names = names.with_seat(seat, short.get(player, name))
        games.append(
            ListedGame(
                id=match_id,
                token=seat_token(key, player),
                at=at * 1000,
                occupants=now.occupants,
                seat=seat,
                players=names,
                faces=both(rival_face).with_seat(seat, face),
                called=names_for(seat, now.occupants, names),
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
