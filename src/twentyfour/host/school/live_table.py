"""One table of a live lesson: its match, and whose sockets are at it."""

from collections.abc import Sequence
from typing import Protocol

from msgspec.structs import replace

from twentyfour.classroom.lesson import LessonTable
from twentyfour.game.view import View
from twentyfour.host.host import Host
from twentyfour.host.live_match import Client, LiveMatch


class LessonClient(Client, Protocol):
    """A screen of a lesson. A pupil's also carries their games, one after another."""

    heard_at: int
    is_silent: bool

    async def send(self, message: object) -> None: ...

    def forget_views(self) -> None:
        """The next is of another match."""


class LiveTable:
    def __init__(self, table: LessonTable, host: Host) -> None:
        self.table = table
        self.match: LiveMatch | None = None
        self.view: View | None = None
        self.over_at: int | None = None
        self._host = host
        self._held: bool | None = None
        # Each has its seat.
        self._playing: dict[LessonClient, int] = {}
        self._watching: dict[LessonClient, int] = {}

    @property
    def is_live(self) -> bool:
        return self.match is not None and not self.match.closed

    async def arrange(
        self,
        held: bool,
        names: Sequence[str],
        playing: Sequence[LessonClient | None],
        watching: dict[LessonClient, int],
    ) -> None:
        """Make it so. `names` and `playing` are by seat."""
        if self.match is None or not self.is_live:
            self.match = await self._host.load(self.table.match)
            self.match.onlooker = self._see
            self._held, self._playing = None, {}
        await self.match.rename(dict(enumerate(names)))
        if held != self._held:
            await self.match.supervise(held)
            self._held = held
        wanted = {client: seat for seat, client in enumerate(playing) if client}
        for client in [each for each, seat in self._playing.items() if wanted.get(each) != seat]:
            del self._playing[client]
            await self.match.leave(client)
        for client in [each for each in wanted if each not in self._playing]:
            client.forget_views()
            self._playing[client] = wanted[client]
            await self.match.sit(client, (wanted[client],))
        newcomers = [client for client in watching if client not in self._watching]
        self._watching = watching
        for client in newcomers:
            client.forget_views()
        if newcomers:
            await self._see(self.match.view())

    def seats(self, client: Client) -> bool:
        return client in self._playing

    async def close(self) -> None:
        if self.match:
            await self.match.stop()

    async def _see(self, view: View) -> None:
        self.view = view
        if view.phase == "over" and self.over_at is None:
            self.over_at = self._host.clock.now()
        for client, seat in list(self._watching.items()):
            await client.show(replace(view, seat=seat))
