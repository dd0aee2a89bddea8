"""The key cards of players and classes."""

from typing import NamedTuple

from twentyfour.storage.connection import Connection

# Cancelled cards are remembered, so that a request that comes again late cannot bring one back.
_KEPT_FOR_EACH_OWNER = 10


class KeyCard(NamedTuple):
    """What is stored of a card. All three are hashes."""

    key: bytes
    # Of what its QR code's link carries.
    link: bytes
    # Of the link together with the end of the key, which has to be typed.
    ending: bytes


class Owner(NamedTuple):
    """One of the two is set."""

    player: int | None = None
    class_id: str | None = None


class Link(NamedTuple):
    key: bytes
    ending: bytes
    wrong_tries: int


def find_link(db: Connection, link: bytes) -> Link | None:
    query = "SELECT key, ending, wrong_tries FROM issued_cards WHERE link = ?"
    row = db.execute(query, (link,)).fetchone()
    return Link(*row) if row else None


def set_wrong_tries(db: Connection, key: bytes, tries: int) -> None:
    db.execute("UPDATE issued_cards SET wrong_tries = ? WHERE key = ?", (tries, key))


def owner(db: Connection, key: bytes) -> Owner | None:
    """None for a card that is unknown, or has been replaced."""
    query = """SELECT number, NULL FROM players WHERE card = :key
        UNION ALL SELECT NULL, id FROM classes WHERE card = :key"""
    row = db.execute(query, {"key": key}).fetchone()
    return Owner(*row) if row else None


def set_key(db: Connection, whose: Owner, key: bytes) -> None:
    db.execute("UPDATE players SET card = ? WHERE number = ?", (key, whose.player))
    db.execute("UPDATE classes SET card = ? WHERE id = ?", (key, whose.class_id))


def note(db: Connection, key_card: KeyCard, whose: Owner) -> bool:
    """Store the card so that its link finds it. False if it is stored already."""
    query = "SELECT coalesce(max(nth), 0) + 1 FROM issued_cards WHERE player = ? OR class = ?"
    (nth,) = db.execute(query, whose).fetchone()
    query = """INSERT INTO issued_cards (key, link, ending, player, class, nth)
        VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"""
    if not db.execute(query, (*key_card, *whose, nth)).rowcount:
        return False
    query = "DELETE FROM issued_cards WHERE (player = ? OR class = ?) AND nth <= ?"
    db.execute(query, (*whose, nth - _KEPT_FOR_EACH_OWNER))
    return True
