"""Which seats of a match are free, and who may take those that are not."""

from typing import NamedTuple

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.seats import SEATS
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import seats

FRIENDS_SEAT = 1


class Pass(NamedTuple):
    """What a client shows for a seat: the hash of a seat's token, or of a device's key."""

    hash: bytes
    # Which of the device's players is meant, should it hold both.
    player: int | None = None


def seats_opened(db: Connection, match: int, shown: Pass) -> tuple[int, ...]:
    query = "SELECT seat FROM tokens WHERE match = ? AND hash = ?"
    if row := db.execute(query, (match, shown.hash)).fetchone():
        return SEATS if row[0] is None else (row[0],)
    if held := seats.on_device(db, match, shown.hash, shown.player):
        return held
    raise Refusal("bad_token", t("You have no seat at this game."))


def has_free_seat(db: Connection, match: int, code: str | None) -> bool:
    # A friend who joined under version 1 has only a token.
    taken = """SELECT 1 FROM seats WHERE match = :match AND seat = :seat
        UNION SELECT 1 FROM tokens WHERE match = :match AND seat = :seat"""
    asked = {"match": match, "seat": FRIENDS_SEAT}
    return code is not None and not db.execute(taken, asked).fetchone()
