"""Printing, entering and replacing the key card of a player or a class."""

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.app.devices import DeviceRequest
from twentyfour.app.links import is_reachable, link_to, qr_rows
from twentyfour.app.people import device_players
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.host import keys
from twentyfour.storage import key_cards
from twentyfour.storage.connection import Connection
from twentyfour.storage.key_cards import KeyCard, Owner
from twentyfour.storage.people import players
from twentyfour.storage.school import classes, pupils

MOST_WRONG_TRIES = 5


class EnterRequest(DeviceRequest):
    # As it was typed. With a link, its end will do.
    key: str
    link: keys.KeyCardLink | None = None


class Entered(Struct, omit_defaults=True):
    """The player or the class that is now on this device."""

    player: int | None = None
    class_id: str | None = None


class PrintedKeyCard(Struct):
    key: str
    link: str
    qr: list[str]
    # Whether another device could open the link.
    reachable: bool


def to_print(caller: Caller, screen: str, key: str) -> PrintedKeyCard:
    # After the #, a browser sends it to no server, proxy or log.
    link = link_to(caller, f"{screen}#{keys.key_card_link(key)}")
    tidy = keys.in_fours(keys.read_printed_key(key))
    return PrintedKeyCard(tidy, link, qr_rows(caller, link), is_reachable(caller))


async def enter_key_card(caller: Caller, request: EnterRequest) -> Entered:
    database = caller.database
    # Read first, so that a typing slip does not count as a wrong try.
    typed = (
        keys.read_ending_or_key(request.key) if request.link else keys.read_printed_key(request.key)
    )
    with caller.limiters.failed_keys.guess(caller.address):
        if request.link and len(typed) == keys.ENDING_LENGTH:
            key = await database.write(_try_ending, *keys.link_hashes(request.link, typed))
            if isinstance(key, Refusal):
                raise key
        else:
            key = keys.token_hash(typed)
        await database.read(require_owner, key)
    return Entered(*await database.write(bring_to_device, request.device, key, caller.now()))


def require_owner(db: Connection, key: bytes) -> Owner:
    """`key` is the hash of a printed key, here and below."""
    if owner := key_cards.owner(db, key):
        return owner
    raise _unknown_key_card()


def bring_to_device(db: Connection, device: bytes, key: bytes, now: int) -> Owner:
    player, class_id = owner = require_owner(db, key)
    key_cards.set_wrong_tries(db, key, 0)
    if player:
        device_players.put_on_device(db, device, player)
        players.mark_used(db, player, now)
        pupils.set_unused_key(db, player, None)
    if class_id:
        classes.put_on_device(db, device, class_id)
        classes.mark_used(db, class_id, now)
    return owner


def replace_key_card(db: Connection, whose: Owner, new: KeyCard) -> None:
    """Refuses a key card that has been cancelled since, as when a request is repeated late."""
    if key_cards.owner(db, new.key) != whose:
        if not key_cards.note(db, new, whose):
            raise Refusal("unknown_card", t("A newer card has been made since."))
        key_cards.set_key(db, whose, new.key)


def _try_ending(db: Connection, link: bytes, ending: bytes) -> bytes | Refusal:
    """Returns the key. Too many wrong endings stop the link from working, but never the key.

    The refusal of a wrong ending is returned, since raising it would undo the count of tries.
    """
    if (found := key_cards.find_link(db, link)) is None:
        raise _unknown_key_card()
    require_owner(db, found.key)
    if found.wrong_tries < MOST_WRONG_TRIES:
        if ending == found.ending:
            return found.key
        key_cards.set_wrong_tries(db, found.key, found.wrong_tries + 1)
    if found.wrong_tries + 1 < MOST_WRONG_TRIES:
        return Refusal("wrong_ending", t("That is not what is in the box. Look again."))
    return Refusal("link_shut", t("Too many wrong tries. Type the whole key instead."))


def _unknown_key_card() -> Refusal:
    return Refusal(
        "unknown_card", t("That card opens nothing here. Check it: only the newest card works.")
    )
