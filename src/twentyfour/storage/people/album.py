"""The hands that each player has solved alone. A row goes only when its player does."""

from collections.abc import Iterable, Sequence

from twentyfour.arithmetic.hand import Hand
from twentyfour.practice.album import has_place
from twentyfour.storage.connection import Connection, execute_for_rows

# The join finds each seat's player, so a guest's hand is not kept.
_ADD_BY_SEAT = """WITH new (match, seat, hand) AS (VALUES {rows})
    INSERT INTO album SELECT player, hand FROM new CROSS JOIN seats
    WHERE seats.match = new.match AND seats.seat = new.seat AND player IS NOT NULL
    ON CONFLICT DO NOTHING"""


def add(db: Connection, player: int, cards: Sequence[int]) -> None:
    """It does nothing for a player who has just been deleted."""
    if has_place(cards):
        query = """INSERT INTO album SELECT number, ? FROM players WHERE number = ?
            ON CONFLICT DO NOTHING"""
        db.execute(query, (_stored(cards), player))


def add_by_seat(db: Connection, solved: Iterable[tuple[int, int, Sequence[int]]]) -> None:
    """Each is a match's number, a seat, and the cards."""
    rows = [(match, seat, _stored(cards)) for match, seat, cards in solved if has_place(cards)]
    execute_for_rows(db, _ADD_BY_SEAT, rows)


def hands(db: Connection, player: int) -> set[Hand]:
    rows = db.execute("SELECT hand FROM album WHERE player = ?", (player,))
    return {tuple(map(int, hand.split())) for (hand,) in rows}


def _stored(cards: Sequence[int]) -> str:
    return " ".join(map(str, sorted(cards)))
