"""The key that opens a class to its teacher, and the one that a host may ask for to make one."""

import secrets
import unicodedata
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.caller import Caller
from twentyfour.base.names import LONGEST_TYPED
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.host import keys
from twentyfour.host.retention import DAY_SECONDS
from twentyfour.host.school.classes import wrong_key
from twentyfour.storage.connection import Connection
from twentyfour.storage.school import classes

# Random, and made by the page, so that it is the same when a request is sent again.
Secret = Annotated[str, Meta(pattern="^[0-9a-f]{32,64}$")]
StaffKey = Annotated[str, Meta(max_length=LONGEST_TYPED)]


class Keyed(Struct, forbid_unknown_fields=True):
    token: str


class TeacherRequest(Keyed):
    """`Call` refuses it unless its token opens the class that the path names."""


async def require_key(caller: Caller, class_id: str, key: str) -> None:
    """`key` is the class's printed key, or the key of a device that has the class."""
    with caller.limiters.failed_keys.guess(caller.address):
        used_at = await caller.database.read(require_opens, class_id, shown_hash(key))
    # Use is stored once a day at most, so that reading a report seldom writes.
    if caller.now() - used_at >= DAY_SECONDS:
        await caller.database.write(classes.mark_used, class_id, caller.now())


def require_staff(caller: Caller, typed: str) -> None:
    if not caller.staff_key:
        return
    if not typed.strip():
        message = t("Making a class here needs the staff key. Ask whoever runs this server.")
        raise Refusal("staff_key", message)
    with caller.limiters.failed_staff_keys.guess(caller.address):
        if not secrets.compare_digest(_as_compared(typed), _as_compared(caller.staff_key)):
            raise Refusal("staff_key", t("That is not the staff key. Check it and try again."))


def _as_compared(key: str) -> bytes:
    """Whatever its letter case and spaces."""
    return "".join(unicodedata.normalize("NFKC", key).casefold().split()).encode(errors="replace")


def require_opens(db: Connection, class_id: str, shown: bytes) -> int:
    """Returns when the class was last used."""
    if (used_at := classes.last_used(db, class_id, shown)) is None:
        raise wrong_key()
    return used_at


def shown_hash(key: str) -> bytes:
    try:
        return keys.teachers_hash(key)
    except Refusal:
        raise wrong_key() from None
