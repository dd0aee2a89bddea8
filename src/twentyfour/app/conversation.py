"""What is said on a match's or a lesson's socket: `hello`, then commands in and views out."""

from collections.abc import Callable
from typing import Protocol

from twentyfour import locales
from twentyfour.app.calls import Call, as_refusal
from twentyfour.app.messages import Away, Hello, Ping, Pong, read_message
from twentyfour.arithmetic.answers.check import LONGEST_ANSWER
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.commands import Answer
from twentyfour.host.live_match import LiveMatch
from twentyfour.host.school.live_lesson import LiveLesson
from twentyfour.host.school.live_table import LessonClient
from twentyfour.locales import Language

# Judging a long answer takes milliseconds, so this many characters count as one more message.
_CHARACTERS_TO_A_MESSAGE = 10


class Peer(LessonClient, Protocol):
    """The front end's side of a conversation."""

    def set_language(self, language: Language) -> None: ...

    def note_admitted(self, live: LiveMatch | LiveLesson) -> None: ...

    def expect_late_reading(self) -> None: ...


class Conversation:
    def __init__(self, call: Call, peer: Peer, charge: Callable[[int], bool]) -> None:
        """`charge` counts so many more messages against the peer, and says if they are allowed."""
        self._call, self._peer, self._charge = call, peer, charge
        self._live: LiveMatch | LiveLesson | None = None

    async def receive(self, data: str | bytes) -> None:
        peer = self._peer
        try:
            message = read_message(data)
            if isinstance(message, Ping):
                peer.send(Pong())
            elif isinstance(message, Hello):
                await self._admit(message)
            elif isinstance(message, Answer) and not self._charge(_weight(message)):
                return
            elif not self._live:
                raise Refusal("no_hello", t("Send `hello` with your token first."))
            elif isinstance(message, Away):
                await self._live.look_away(peer, message.away)
            else:
                await self._live.act(peer, message)
        except Refusal as refusal:
            peer.refuse(refusal)

    async def end(self) -> None:
        if self._live:
            await self._live.leave(self._peer)

    async def _admit(self, hello: Hello) -> None:
        if self._live:
            raise Refusal("out_of_turn", t("You have said `hello` already."))
        self._peer.set_language(locales.choose([hello.language] if hello.language else []))
        if hello.reads_late:
            self._peer.expect_late_reading()
        try:
            self._live = live = await self._call.invoke(hello.token, self._peer)
        except Exception as error:
            self._peer.dismiss(as_refusal(error))
        else:
            self._peer.note_admitted(live)


def _weight(answer: Answer) -> int:
    return min(len(answer.text), LONGEST_ANSWER) // _CHARACTERS_TO_A_MESSAGE
