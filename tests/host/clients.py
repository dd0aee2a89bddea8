"""Playing on a host with no front end."""

from typing import NamedTuple

from tests.options import options_for
from twentyfour.app.play import seating
from twentyfour.game.commands import Ready, Slap
from twentyfour.game.live.match import COUNTDOWN_MS


class Client:
    allowance_ms = delay_ms = 0

    def __init__(self):
        self.views, self.refusals, self.dismissed = [], [], None

    @property
    def view(self):
        return self.views[-1]

    def probe(self):
        return False

    def show(self, view):
        self.views.append(view)

    def refuse(self, refusal):
        self.refusals.append(refusal.code)

    def dismiss(self, refusal):
        self.dismissed = refusal.code

    async def act(self, command):
        await self.live.act(self, command)

    async def slap(self):
        await self.act(Slap(self.view.deal, self.view.elapsed_ms))

    async def leave(self):
        await self.live.leave(self)


class Table(NamedTuple):
    id: str
    tokens: tuple[str, str]
    first: Client
    second: Client


async def sit(host, match_id, token):
    client = Client()
    client.live = await seating.sit(host, match_id, token, client)
    return client


async def wait(host, ms):
    await host.clock.advance(ms, host.database)


async def ready_table(host, **options):
    """Two friends, with the countdown running."""
    opened = await seating.open_as_guest(host, options_for("friend", **options))
    tokens = opened.token, await seating.join_as_guest(host, opened.id)
    clients = [await sit(host, opened.id, token) for token in tokens]
    for client in clients:
        await client.act(Ready())
    return Table(opened.id, tokens, *clients)


async def dealt_table(host, **options):
    table = await ready_table(host, **options)
    await wait(host, COUNTDOWN_MS)
    assert table.first.view.phase == "thinking"
    return table
