"""Players' and teachers' cards, and the few tries that a card's link allows."""

from typing import NamedTuple

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.storage.connection import Connection
from twentyfour.storage.transactions import Transactions

MOST_WRONG_TRIES = 5
# Cancelled cards are remembered, so that a request that comes again late cannot bring one back.
_KEPT_FOR_EACH_OWNER = 10


class KeyCard(NamedTuple):
    """What is stored of a card. All three are hashes."""

    key: bytes
    # Of what its QR code's link carries.
    link: bytes
    # Of that together with the end of the key, which has to be typed.
    ending: bytes


class Owner(NamedTuple):
    """One of the two is set."""

    player: int | None = None
    class_id: str | None = None


class Cards:
    def __init__(self, worker: Transactions) -> None:
        self._worker = worker

    async def key_for(self, link: bytes, ending: bytes) -> bytes:
        """The hash of the card's key. Too many wrong endings shut the link, but never the key."""

        def write(db: Connection) -> bytes | Refusal:
            query = "SELECT key, ending, wrong_tries FROM issued_cards WHERE link = ?"
            if (row := db.execute(query, (link,)).fetchone()) is None:
                raise unknown_card()
            key, right_ending, wrong_tries = row
            owner(db, key)
            if wrong_tries >= MOST_WRONG_TRIES:
                raise _link_shut()
            if ending == right_ending:
                return bytes(key)
            query = "UPDATE issued_cards SET wrong_tries = wrong_tries + 1 WHERE link = ?"
            db.execute(query, (link,))
            # Raised here, it would undo the count.
            return _link_shut() if wrong_tries + 1 == MOST_WRONG_TRIES else _wrong_ending()

        found = await self._worker.write(write)
        if isinstance(found, Refusal):
            raise found
        return found

    async def owner(self, key: bytes) -> Owner:
        return await self._worker.read(lambda db: owner(db, key))


def owner(db: Connection, key: bytes) -> Owner:
    query = """SELECT number, NULL FROM players WHERE card = :key
        UNION ALL SELECT NULL, id FROM classes WHERE card = :key"""
    if row := db.execute(query, {"key": key}).fetchone():
        return Owner(*row)
    raise unknown_card()


def accept(db: Connection, key: bytes) -> Owner:
    """Its holder has shown the card, so its link has all of its tries again."""
    db.execute("UPDATE issued_cards SET wrong_tries = 0 WHERE key = ?", (key,))
    return owner(db, key)


def note(db: Connection, card: KeyCard, whose: Owner) -> bool:
    """Let the card's link find it. False if it was noted before."""
    query = """INSERT OR IGNORE INTO issued_cards (key, link, ending, player, class)
        VALUES (?, ?, ?, ?, ?)"""
    if not db.execute(query, (*card, *whose)).rowcount:
        return False
    db.execute(
        """DELETE FROM issued_cards WHERE rowid IN (SELECT rowid FROM issued_cards
        WHERE player = ? OR class = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
        (*whose, _KEPT_FOR_EACH_OWNER),
    )
    return True


def issue(db: Connection, card: KeyCard, whose: Owner) -> None:
    """Note a card that is to replace its owner's present one."""
    if not note(db, card, whose):
        raise Refusal("unknown_card", t("A newer card has been made since."))


def unknown_card() -> Refusal:
    return Refusal(
        "unknown_card", t("That card opens nothing here. Check it: only the newest card works.")
    )


def _wrong_ending() -> Refusal:
    return Refusal("wrong_ending", t("That is not what is in the box. Look again."))


def _link_shut() -> Refusal:
    return Refusal("link_shut", t("Too many wrong tries. Type the whole key instead."))
