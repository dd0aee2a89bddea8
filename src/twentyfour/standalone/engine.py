"""Answering the page's messages, as a server answers its requests and sockets."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

import msgspec

from twentyfour import locales
from twentyfour.app.caller import Application, Caller
from twentyfour.app.calls import Call, as_refusal, status_of
from twentyfour.app.conversation import Conversation, Peer
from twentyfour.app.messages import File, Refused, encoder
from twentyfour.base.refusal import Refusal
from twentyfour.game.live.slap import allowance
from twentyfour.host.clock import Clock
from twentyfour.locales import Language
from twentyfour.standalone.messages import FROM_PAGE, Close, Open, Reply, Request, Said, Send

# Is given a message as JSON, and the bytes that travel beside it.
Post = Callable[[str, bytes], None]


class KeptKey(Protocol):
    """The device's key, beside the games. A crash or full local storage can lose the page's own."""

    key: str

    def keep(self, key: str) -> None: ...


class Engine:
    def __init__(self, application: Application, kept: KeptKey, post: Post) -> None:
        self._application, self._kept, self._post = application, kept, post
        self._inboxes: dict[int, asyncio.Queue[str | None]] = {}
        # The event loop holds its tasks only weakly.
        self._tasks: set[asyncio.Task[None]] = set()

    def receive(self, text: str) -> None:
        match FROM_PAGE.decode(text):
            case Request() as request:
                self._start(self._answer(request))
            case Open(number, path):
                self._inboxes[number] = asyncio.Queue()
                self._start(self._converse(number, path))
            case Send(number, said) if number in self._inboxes:
                self._inboxes[number].put_nowait(said)
            case Close(number) if number in self._inboxes:
                self._inboxes[number].put_nowait(None)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _tell(self, message: Reply | Said | Close, data: bytes = b"") -> None:
        self._post(msgspec.json.encode(message).decode(), data)

    async def _answer(self, request: Request) -> None:
        language = locales.choose([request.language])
        try:
            caller = _PageCaller(self._application, language, self._kept)
            call = Call(caller, request.method, request.path)
            status, file = call.route.status, await call.answer(request.body.encode())
        except Exception as error:
            refusal = as_refusal(error)
            said = encoder(language)(Refused(refusal.code, refusal.message))
            status, file = status_of(refusal), File(said, "application/json")
        self._tell(Reply(request.id, status, file.content_type), file.data)

    async def _converse(self, number: int, path: str) -> None:
        inbox, clock = self._inboxes[number], self._application.host.clock
        peer = _PagePeer(clock, lambda data: self._tell(Said(number), data), inbox)
        try:
            call = Call(Caller(self._application), "GET", path)
            conversation = Conversation(call, peer, charge=lambda messages: True)
            try:
                while (text := await inbox.get()) is not None:
                    await conversation.receive(text)
            finally:
                await conversation.end()
        except Exception as error:
            peer.refuse(as_refusal(error))
        del self._inboxes[number]
        self._tell(Close(number))


class _PageCaller(Caller):
    def __init__(self, application: Application, language: Language, kept: KeptKey) -> None:
        super().__init__(application, language)
        self._kept = kept

    def device_key(self, shown: str) -> str:
        """There is only one device, so its first key stands for any that the page makes later."""
        if not self._kept.key:
            self._kept.keep(shown)
        return self._kept.key


class _PagePeer(Peer):
    """A link that cannot fail and takes no time."""

    allowance_ms = allowance([0] * 4)

    def __init__(
        self, clock: Clock, write: Callable[[bytes], None], inbox: asyncio.Queue[str | None]
    ) -> None:
        super().__init__()
        self._clock, self._write, self._inbox = clock, write, inbox

    @property
    def heard_at(self) -> int:
        return self._clock.now()

    def write(self, data: bytes) -> None:
        self._write(data)

    def hang_up(self, refusal: Refusal) -> None:
        self._inbox.put_nowait(None)
