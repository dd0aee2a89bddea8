"""From a method, a path and a body to a reply. A front end needs only `Call` and `as_refusal`."""

from collections.abc import Awaitable
from typing import Any
from urllib.parse import parse_qs, unquote

from twentyfour.app.caller import Caller
from twentyfour.app.devices import DeviceRequest, recognise_device
from twentyfour.app.messages import File, decode, encoder
from twentyfour.app.people.file import format as file_format
from twentyfour.app.routes import ROUTES
from twentyfour.app.school.access import TeacherRequest, require_key
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t, tn
from twentyfour.classroom.roster.limits import MOST_KIB, too_big
from twentyfour.host.internal_errors import log_internal_error
from twentyfour.storage.errors import StorageError

# JSON can take six bytes for each byte of a class list.
LIST_REQUEST_BYTES = 6 * MOST_KIB * 1024 + 4096
# A player's file is sent as a string, and escaping its quotes adds less than a third.
FILE_REQUEST_BYTES = file_format.MOST_BYTES * 3 // 2
_STATUS = {
    "bad_origin": 403,
    "bad_host": 403,
    "bad_token": 403,
    "door_closed": 403,
    "teacher_only": 403,
    "staff_key": 403,
    "unknown_match": 404,
    "unknown_code": 404,
    "unknown_card": 404,
    "not_found": 404,
    "bad_method": 405,
    "seat_taken": 409,
    "name_taken": 409,
    "lesson_over": 410,
    "too_big": 413,
    "too_many": 429,
    "server_fault": 500,
    "server_full": 503,
    "storage": 503,
    "moved": 503,
}


class Call:
    def __init__(self, caller: Caller, method: str, target: str) -> None:
        """`target` is a path, with any query. Refuses one that is not in the table."""
        path, _, query = target.partition("?")
        found = {each.method: (each, at) for each in ROUTES if (at := each.pattern.fullmatch(path))}
        if not found:
            raise Refusal("not_found", t("There is no such route."))
        if method not in found:
            raise Refusal("bad_method", t("That route does not take this method."))
        self.route, places = found[method]
        self._caller, self._query = caller, query
        # A path can carry bytes that are not text, which the database would not take.
        self._places = [unquote(place.encode(errors="replace")) for place in places.groups()]

    @property
    def most_bytes(self) -> int:
        if self.route.takes_file:
            return FILE_REQUEST_BYTES
        limits = self._caller.limiters.limits
        return LIST_REQUEST_BYTES if self.route.takes_list else limits.message_bytes

    async def answer(self, body: bytes) -> File:
        """The reply, in the caller's language. For a socket's route, use a `Conversation`."""
        if self.route.request is None:
            reply = await self.invoke()
        else:
            request = decode(self._within_limit(body) or b"{}", self.route.decoder)
            if isinstance(request, DeviceRequest):
                await recognise_device(self._caller, request)
            elif isinstance(request, TeacherRequest):
                await require_key(self._caller, self._places[0], request.token)
            reply = await self.invoke(request)
        if isinstance(reply, File):
            return reply
        encode = encoder(self._caller.language)
        return File(encode({} if reply is None else reply), "application/json")

    def invoke(self, *arguments: object) -> Awaitable[Any]:
        if self.route.takes_query:
            arguments = (*arguments, parse_qs(self._query, keep_blank_values=True))
        return self.route.function(self._caller, *self._places, *arguments)

    def _within_limit(self, body: bytes) -> bytes:
        if len(body) <= (most := self.most_bytes):
            return body
        if self.route.takes_list:
            raise too_big()
        if self.route.takes_file:
            raise file_format.too_big()
        raise Refusal(
            "too_big",
            tn("A request is {count} byte at most.", "A request is {count} bytes at most.", most),
        )


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, 400)


def as_refusal(error: Exception) -> Refusal:
    """What to tell the caller of any failure. A fault of our own is logged."""
    if isinstance(error, StorageError):
        return error.as_refusal()
    return error if isinstance(error, Refusal) else log_internal_error(error)
