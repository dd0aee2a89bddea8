"""The application with a manual clock, called directly: no socket and no thread."""

import asyncio
from contextlib import asynccontextmanager, closing
from random import Random

import msgspec

import twentyfour
from tests.clock import ManualClock, settle
from tests.engines import open_inline
from twentyfour import locales
from twentyfour.app.caller import Application, Caller, Place
from twentyfour.app.calls import Call, as_refusal
from twentyfour.app.conversation import Conversation, Peer
from twentyfour.app.limits import Limits
from twentyfour.app.messages import Refused, encoder
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.game.live.slap import allowance
from twentyfour.host.host import Host
from twentyfour.server.net.middleware import refusal_reply


async def until(condition, seconds=20):
    """For what takes real time."""
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


def solution(view):
    solutions = twentyfour.solve([card["value"] for card in view["table"]])
    return str(solutions[0]) if solutions else None


class Screen:
    """All that one end of a conversation has been told."""

    def __init__(self, match_id=None, token=None):
        self.id, self.token = match_id, token
        self.views, self.refusals = [], []
        self.last_refusal = None
        # In a lesson, the latest.
        self.screen = self.top_table = None

    @property
    def view(self):
        return self.views[-1]

    async def play(self, kind, **fields):
        await self.send(kind, deal=self.view["deal"], **fields)

    def read(self, message):
        if message["type"] == "view":
            self.views.append(message)
        elif message["type"] in ("pupil", "projector", "desk"):
            self.screen = message
        elif message["type"] == "top_table":
            self.top_table = message
        elif message["type"] == "refused":
            assert message["message"]
            self.last_refusal = message
            self.refusals.append(message["code"])


class Rig:
    """What tests do through any front end, given its `ask`, `talk` and `drop`."""

    def __init__(self, application):
        self.host, self.school = application.host, application.school
        self.limiters = application.limiters
        self.players = []

    async def refusal(self, method, path, **options):
        status, body = await self.ask(method, path, **options)
        return status, body.get("code") if body.get("type") == "refused" else None

    async def open(self, opponent="friend", **options):
        wanted = {"opponent": opponent, **options}
        status, ticket = await self.ask("POST", "/api/v1/matches", json=wanted)
        assert status == 201, ticket
        return ticket

    async def join(self, match_id, **body):
        status, seat = await self.ask("POST", f"/api/v1/matches/{match_id}/seats", json=body)
        assert status == 201, seat
        return seat["token"]

    async def connect(self, match_id, token=None, **options):
        return await self.talk(f"/api/v1/matches/{match_id}/socket", match_id, token, **options)

    async def alone(self, opponent, **options):
        ticket = await self.open(opponent, **options)
        return await self.connect(ticket["id"], ticket["token"])

    async def friends(self, **options):
        """Two players with the first cards on the table."""
        first = await self.alone("friend", **options)
        second = await self.connect(first.id, await self.join(first.id))
        await first.send("ready")
        await second.send("ready")
        await self.wait(COUNTDOWN_MS)
        assert first.view["phase"] == "thinking"
        return first, second


class _Link(Peer):
    """One that cannot fail and takes no time."""

    allowance_ms = allowance([0] * 4)

    def __init__(self, player, clock):
        super().__init__()
        self._player, self._clock = player, clock

    @property
    def heard_at(self):
        return self._clock.now()

    def write(self, data):
        if self._player.is_open:
            self._player.read(msgspec.json.decode(data))

    def hang_up(self, refusal):
        self._player.hang_up()


class Player(Screen):
    def __init__(self, call, host, match_id, token):
        super().__init__(match_id, token)
        self._database, self._ending = host.database, None
        self._clock, self._viewed_at = host.clock, 0
        self._conversation = Conversation(call, _Link(self, host.clock), _free_of_charge)

    @property
    def is_open(self):
        return self._ending is None

    @property
    def elapsed_ms(self):
        """Since the cards showed, as a page would count it."""
        return self.view["elapsed_ms"] + self._clock.now() - self._viewed_at

    def read(self, message):
        super().read(message)
        if message["type"] == "view":
            self._viewed_at = self._clock.now()

    async def send(self, kind, **fields):
        if self.is_open:
            await self._conversation.receive(msgspec.json.encode({"type": kind, **fields}))
        await self.catch_up()

    async def catch_up(self):
        await settle(self._database)

    def hang_up(self):
        self._ending = self._ending or asyncio.create_task(self._conversation.end())
        return self._ending


def _free_of_charge(messages):
    return True


class _Caller(Caller):
    def place(self):
        return Place(DirectRig.url)


class DirectRig(Rig):
    url = "http://localhost"

    def __init__(self, application):
        super().__init__(application)
        self._application = application

    async def fetch(self, method, path, json=None, data=b"", language="en", bearer_token=None):
        """The status, and the reply as a file."""
        caller = _Caller(self._application, locales.choose([language]), "", bearer_token)
        call = Call(caller, method, path)
        file = await call.answer(data if json is None else msgspec.json.encode(json))
        return call.route.status, file

    async def ask(self, method, path, language="en", **options):
        try:
            status, file = await self.fetch(method, path, language=language, **options)
        except Exception as error:
            refusal = as_refusal(error)
            said = encoder(locales.choose([language]))(Refused(refusal.code, refusal.message))
            return refusal_reply(refusal).status, msgspec.json.decode(said)
        return status, msgspec.json.decode(file.data)

    async def talk(self, path, match_id, token):
        player = Player(Call(_Caller(self._application), "GET", path), self.host, match_id, token)
        self.players.append(player)
        if token is not None:
            await player.send("hello", token=token)
        return player

    async def drop(self, player):
        await player.hang_up()

    async def wait(self, ms=0):
        await self.host.clock.advance(ms, self.host.database)


@asynccontextmanager
async def running(place, limits=None, keep_days=None, staff_key=""):
    with closing(open_inline(place)) as database:
        host = Host(database, ManualClock(), Random(24), keep_days)
        rig = DirectRig(Application(host, limits or Limits(), staff_key=staff_key))
        try:
            yield rig
        finally:
            host.close()
            rig.school.close()
