"""What is said on a match's or a lesson's socket: `hello`, then commands in and views out."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from twentyfour import locales
from twentyfour.app.calls import Call, as_refusal
from twentyfour.app.messages import ON_SOCKET, Away, Hello, Ping, Pong, Refused, decode, encoder
from twentyfour.arithmetic.answers.check import LONGEST_ANSWER
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.commands import Answer
from twentyfour.game.narrator import Narrator
from twentyfour.game.view import View
from twentyfour.host.live_match import LiveMatch
from twentyfour.host.school.live_lesson import LiveLesson
from twentyfour.locales import ENGLISH

# Judging a long answer takes milliseconds, so this many characters count as one more message.
_CHARACTERS_TO_A_MESSAGE = 10


class Peer(ABC):
    """A front end's side of a conversation. One whose link can lag or fail overrides more."""

    allowance_ms, is_silent = 0, False

    def __init__(self) -> None:
        # Both are set by `hello`.
        self.live: LiveMatch | LiveLesson | None = None
        self.reads_late = False
        self.encode, self._narrator = encoder(ENGLISH), Narrator()

    @abstractmethod
    def write(self, data: bytes) -> None: ...

    @abstractmethod
    def hang_up(self, refusal: Refusal) -> None: ...

    @property
    def delay_ms(self) -> int:
        return 0

    def probe(self) -> bool:
        return False

    def send(self, message: object) -> None:
        self.write(self.encode(message))

    def show(self, view: View) -> None:
        self.write(self.encode(self._narrator.tell(view)))

    def refuse(self, refusal: Refusal) -> None:
        self.send(Refused(refusal.code, refusal.message))

    def dismiss(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        self.hang_up(refusal)

    def forget_views(self) -> None:
        """The next view is of another match."""
        self._narrator = Narrator()


class Conversation:
    def __init__(self, call: Call, peer: Peer, charge: Callable[[int], bool]) -> None:
        """`charge` counts so many more messages against the peer, and says if they are allowed."""
        self._call, self._peer, self._charge = call, peer, charge

    async def receive(self, data: str | bytes) -> bool:
        """Returns whether it was a command that reached a match."""
        peer = self._peer
        try:
            message = decode(data, ON_SOCKET)
            if isinstance(message, Ping):
                peer.send(Pong())
            elif isinstance(message, Hello):
                await self._admit(message)
            elif isinstance(message, Answer) and not self._charge(_weight(message)):
                return False
            elif not peer.live:
                raise Refusal("no_hello", t("Send `hello` with your token first."))
            elif isinstance(message, Away):
                await peer.live.look_away(peer, message.away)
            else:
                await peer.live.act(peer, message)
                return True
        except Refusal as refusal:
            peer.refuse(refusal)
        return False

    async def end(self) -> None:
        if self._peer.live:
            await self._peer.live.leave(self._peer)
        # The match refers back to the peer, and a cycle would wait for a garbage collection.
        self._peer.live = None

    async def _admit(self, hello: Hello) -> None:
        peer = self._peer
        if peer.live:
            raise Refusal("out_of_turn", t("You have said `hello` already."))
        peer.encode = encoder(locales.choose([hello.language] if hello.language else []))
        peer.reads_late = hello.reads_late
        try:
            peer.live = await self._call.invoke(hello.token, peer)
        except Exception as error:
            peer.dismiss(as_refusal(error))


def _weight(answer: Answer) -> int:
    return min(len(answer.text), LONGEST_ANSWER) // _CHARACTERS_TO_A_MESSAGE
