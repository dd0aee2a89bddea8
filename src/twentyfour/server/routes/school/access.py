"""Reading a teacher's request: her key, and the names in it."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from aiohttp import web
from msgspec import Meta, Struct

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.names import full_name
from twentyfour.classroom.roster.limits import MOST_KIB, MOST_PUPILS, too_big, too_many_pupils
from twentyfour.server.context import LIMITERS, SCHOOL
from twentyfour.server.messages import read_body
from twentyfour.server.net.middleware import client_address

T = TypeVar("T")
_Keyed = TypeVar("_Keyed", bound="Keyed")

# Random, and made by the page, so that it is the same when a request is sent again.
Secret = Annotated[str, Meta(pattern="^[0-9a-f]{32,64}$")]
# JSON can take six bytes for one of the list's.
_LIST_REQUEST_BYTES = 6 * MOST_KIB * 1024 + 4096


class Keyed(Struct, forbid_unknown_fields=True):
    token: str


async def read_with_list(request: web.Request, shape: type[T]) -> T:
    """A request that may be far larger than others."""
    try:
        return await read_body(request.clone(client_max_size=_LIST_REQUEST_BYTES), shape)
    except web.HTTPRequestEntityTooLarge:
        raise too_big() from None


async def from_teacher(request: web.Request, shape: type[_Keyed]) -> tuple[str, _Keyed]:
    """The id of the class in the path, which her key opens, and the body."""
    class_id, body = request.match_info["id"], await read_body(request, shape)
    await require_key(request, class_id, body.token)
    return class_id, body


async def require_key(request: web.Request, class_id: str, key: str) -> None:
    with request.app[LIMITERS].failed_keys.guess(client_address(request)):
        await request.app[SCHOOL].require_key(class_id, key)


def class_name(typed: str) -> str:
    if not typed.strip():
        raise Refusal("bad_name", t("Give the class a name."))
    return full_name(typed)


def pupils_names(request: web.Request, typed: Sequence[str]) -> list[str]:
    """Tidied, and counted against the limit on new players."""
    if len(typed) > MOST_PUPILS:
        raise too_many_pupils(len(typed))
    names = [full_name(name) for name in typed]
    request.app[LIMITERS].new_players.spend(client_address(request), max(1, len(names)))
    return names
