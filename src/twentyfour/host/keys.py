"""Match ids, seat tokens and invite codes."""

import hashlib
import re
import secrets
import unicodedata

from msgspec import Struct

# None of these is mistaken for another, or for one that is left out, in print or handwriting.
CODE_ALPHABET = "ACDEFHJKMNPRTWXY3479"
CODE_LENGTH = 6


class MatchKeys(Struct, frozen=True):
    """What the player who opens a match is given."""

    id: str
    token: str
    # For a remote friend to type; other matches have none.
    code: str | None


def new_match_id() -> str:
    # Hex, since chat apps cut a link that ends in a dash or an underscore.
    return secrets.token_hex(10)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> bytes:
    # A token is 192 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).digest()


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """A code as it is stored, whatever the letter case, spaces and dashes."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
