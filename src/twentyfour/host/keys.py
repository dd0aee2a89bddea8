"""Match ids, seat tokens, invite codes and the keys printed on key cards."""

import hashlib
import re
import secrets
import unicodedata
from typing import Annotated
from urllib.parse import unquote

from msgspec import Meta

from twentyfour.base.names import LONGEST_TYPED
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.storage.key_cards import KeyCard

# None of these is mistaken for another, or for one that is left out, in print or handwriting.
CODE_ALPHABET = "ACDEFHJKMNPRTWXY3479"
CODE_LENGTH = 6
# 69 bits.
PRINTED_KEY_LENGTH = 16
# How much of the key is typed after following a key card's link: there are 160,000 endings.
ENDING_LENGTH = 4
PREFIX_LENGTH = 8
DEVICE_KEY = "[0-9a-f]{48}"

KeyCardLink = Annotated[str, Meta(pattern="^[0-9a-f]{20}$")]


def new_match_id() -> str:
    # Hex, since chat apps cut a link that ends in a dash or an underscore.
    return secrets.token_hex(10)


def match_id_for(device_key: str, retry_key: str) -> str:
    """As hard to guess as a random id, but a repeated request gets the same one."""
    return token_hash(f"{device_key} {retry_key}")[:10].hex()


def id_within(owner_id: str) -> str:
    """A class, its lessons and their matches share a prefix, so a proxy can keep them together."""
    return owner_id[:PREFIX_LENGTH] + secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> bytes:
    # A token is 192 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).digest()


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def printed_key_for(retry_key: str) -> str:
    """As hard to guess as the random `retry_key`, and the same for every try at one request."""
    number, base = int.from_bytes(token_hash(f"card {retry_key}")), len(CODE_ALPHABET)
    letters = (CODE_ALPHABET[number // base**place % base] for place in range(PRINTED_KEY_LENGTH))
    return in_fours("".join(letters))


def in_fours(key: str) -> str:
    return "-".join(re.findall("....", key))


def key_card_link(key: str) -> KeyCardLink:
    """What a key card's QR code carries after the #.

    A browser's history keeps the link, so it must reveal nothing of the key. If it held part of
    the key, the rest could be guessed by typing whole keys, which no key card counts as tries.
    """
    return token_hash(f"link {read_printed_key(key)}")[:10].hex()


def link_hashes(link: KeyCardLink, ending: str) -> tuple[bytes, bytes]:
    return token_hash(link), token_hash(f"{link} {ending}")


def stored_key_card(key: str) -> KeyCard:
    key = read_printed_key(key)
    return KeyCard(token_hash(key), *link_hashes(key_card_link(key), key[-ENDING_LENGTH:]))


def teachers_hash(token: str) -> bytes:
    """A teacher shows either the key of a device that has her class, or its printed key."""
    return token_hash(token if re.fullmatch(DEVICE_KEY, token) else read_printed_key(token))


def read_ending_or_key(typed: str) -> str:
    """After a key card's link: the end of its key, or all of it."""
    ending = read_code(typed)
    if len(ending) > PRINTED_KEY_LENGTH // 2:
        return read_printed_key(typed)
    if len(ending) != ENDING_LENGTH:
        raise Refusal("bad_message", t("Type the four letters and numbers in the box."))
    return _if_in_alphabet(ending)


def read_printed_key(typed: str) -> str:
    """From the key as anyone might type it, or from the link on a key card of version 2."""
    key = read_code(unquote(_if_short(typed)).rpartition("#")[2])
    if len(key) != PRINTED_KEY_LENGTH:
        message = t(
            "A card's key has {length} letters and digits, and that has {typed}.",
            length=PRINTED_KEY_LENGTH,
            typed=len(key),
        )
        raise Refusal("bad_message", message)
    return _if_in_alphabet(key)


def _if_in_alphabet(key: str) -> str:
    if stray := next((each for each in key if each not in CODE_ALPHABET), None):
        raise Refusal("bad_message", t("No key has “{letter}” in it. Look again.", letter=stray))
    return key


def read_code(typed: str) -> str:
    """A code as it is stored, whatever the letter case, spaces and dashes."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", _if_short(typed))).upper()


def is_code(typed: str, code: str) -> bool:
    return secrets.compare_digest(read_code(typed).encode(), code.encode())


def _if_short(typed: str) -> str:
    typed = typed.strip()
    if len(typed) > LONGEST_TYPED:
        raise Refusal("bad_message", t("That is too long for a code or a key."))
    return typed
