"""What a teacher's requests have in common: her key, and names."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.caller import Caller
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.names import full_name
from twentyfour.classroom.roster.limits import MOST_PUPILS, too_many_pupils

# Random, and made by the page, so that it is the same when a request is sent again.
Secret = Annotated[str, Meta(pattern="^[0-9a-f]{32,64}$")]


class Keyed(Struct, forbid_unknown_fields=True):
    token: str


async def require_key(caller: Caller, class_id: str, key: str) -> None:
    with caller.limiters.failed_keys.guess(caller.address):
        await caller.school.require_key(class_id, key)


def class_name(typed: str) -> str:
    if not typed.strip():
        raise Refusal("bad_name", t("Give the class a name."))
    return full_name(typed)


def pupils_names(caller: Caller, typed: Sequence[str]) -> list[str]:
    """Tidied, and counted against the limit on new players."""
    if len(typed) > MOST_PUPILS:
        raise too_many_pupils(len(typed))
    names = [full_name(name) for name in typed]
    caller.limiters.new_players.spend(caller.address, max(1, len(names)))
    return names
