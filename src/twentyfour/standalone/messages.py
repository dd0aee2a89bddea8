"""What passes between `web/engine/transport.js` and the application. The page picks each `id`."""

from msgspec import Struct
from msgspec.json import Decoder


class _Message(Struct, tag_field="type", tag=str.lower):
    id: int


class Request(_Message):
    method: str
    path: str
    body: str
    language: str


class Open(_Message):
    path: str


class Send(_Message):
    text: str


class Close(_Message):
    """Either side may send it."""


class Reply(_Message):
    """Its body travels beside it."""

    status: int
    content_type: str


class Said(_Message):
    """A socket's message, which travels beside it."""


FROM_PAGE = Decoder(Request | Open | Send | Close)
