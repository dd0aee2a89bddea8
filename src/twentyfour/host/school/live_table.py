"""One table of a live lesson: its match, and who is watching it."""

from collections.abc import Callable, Sequence
from typing import Protocol

from msgspec.structs import replace

from twentyfour.classroom.lesson import LessonTable
from twentyfour.game.view import View
from twentyfour.host.host import Host
from twentyfour.host.live_match import Client, LiveMatch
from twentyfour.storage.epochs import LessonEpoch


class LessonClient(Client, Protocol):
    """A screen of a lesson. A pupil's also carries their games, one after another."""

    heard_at: int
    is_silent: bool

    def send(self, message: object) -> None: ...

    def forget_views(self) -> None:
        """The next view is of another match."""


class LiveTable:
    def __init__(
        self, table: LessonTable, host: Host, under: LessonEpoch, on_view: Callable[[str], None]
    ) -> None:
        """`on_view` is given the match's id after each change."""
        self.table = table
        self.match: LiveMatch | None = None
        self.view: View | None = None
        self.over_at: int | None = None
        self._host, self._under, self._on_view = host, under, on_view
        # Each with the seat whose view it is shown.
        self._watching: dict[LessonClient, int] = {}

    @property
    def is_live(self) -> bool:
        return self.match is not None and not self.match.closed

    async def arrange(
        self,
        stopped: bool,
        names: Sequence[str],
        playing: Sequence[LessonClient | None],
        watching: dict[LessonClient, int],
    ) -> None:
        """Bring the match into line with the lesson. `names` and `playing` are by seat."""
        if self.match is None or not self.is_live:
            self.match = await self._host.load(self.table.match, self._under)
            self.match.onlooker = self._see
        match = self.match
        await match.rename(dict(enumerate(names)))
        await match.supervise(stopped)
        for seated, (seat, *_) in list(match.seated.items()):
            if playing[seat] is not seated:
                await match.leave(seated)
        for client in playing:
            if client and client not in match.seated:
                client.forget_views()
                await match.sit(client, tuple(at for at, it in enumerate(playing) if it is client))
        newcomers = [client for client in watching if client not in self._watching]
        self._watching = watching
        for client in newcomers:
            client.forget_views()
        if newcomers:
            self._see(match.view())

    async def close(self) -> None:
        if self.match:
            await self.match.stop()

    def _see(self, view: View) -> None:
        self.view = view
        if view.phase == "over" and self.over_at is None:
            self.over_at = self._host.clock.now()
        for client, seat in self._watching.items():
            client.show(replace(view, seat=seat))
        self._on_view(self.table.match)
