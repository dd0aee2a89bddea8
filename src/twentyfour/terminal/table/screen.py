"""The screen on which a match is played."""

from textual import events
from textual.message import Message

from twentyfour.game.commands import Pause
from twentyfour.host.live_match import LiveMatch
from twentyfour.terminal.draw.canvas import Canvas
from twentyfour.terminal.draw.canvas_screen import CanvasScreen
from twentyfour.terminal.draw.prompts import draw_prompts
from twentyfour.terminal.draw.scoreboard import draw_scoreboard
from twentyfour.terminal.draw.tabletop import draw_tabletop
from twentyfour.terminal.table.controls import Controls
from twentyfour.terminal.table.state import TableState

_FRAME_SECONDS = 1 / 15


class Table(CanvasScreen):
    class Left(Message):
        """The players want the menu, or have lost their seats."""

    def __init__(self, match_id: str, live: LiveMatch, sitting: TableState) -> None:
        super().__init__()
        self.match_id = match_id
        self.sitting = sitting
        self._live = live
        self._controls = Controls(sitting)
        self._was_moving = False

    def on_mount(self) -> None:
        self.sitting.on_change = self._take_in_change
        self._take_in_change()
        self.set_interval(_FRAME_SECONDS, self._tick)

    def draw(self, canvas: Canvas) -> None:
        draw_scoreboard(canvas, self.sitting.view)
        draw_tabletop(canvas, self.sitting)
        draw_prompts(canvas, self.sitting)

    async def on_key(self, event: events.Key) -> None:
        await self._press(event.key, event.character)

    async def on_paste(self, event: events.Paste) -> None:
        if self.sitting.is_writing:
            self.sitting.entry.paste(event.text)
            await self._press("end", None)

    async def stand_up(self) -> None:
        self.sitting.on_change = lambda: None
        await self._pause()
        await self._live.leave(self.sitting)

    async def _press(self, key: str, character: str | None) -> None:
        # Awaited, so that keys typed straight after a slap find the answer open.
        wish = self._controls.press(key, character)
        if wish == "leave":
            self.post_message(self.Left())
        elif wish:
            await self._live.act(self.sitting, wish)
        self.redraw()

    def _take_in_change(self) -> None:
        if self.sitting.dismissal:
            self.post_message(self.Left())
        self.redraw()

    async def _tick(self) -> None:
        # The computer must not win rounds that the player cannot see.
        if self.too_small:
            await self._pause()
        moving = self.sitting.is_moving
        if moving or self._was_moving:
            self.redraw()
        self._was_moving = moving

    async def _pause(self) -> None:
        if self.sitting.view.phase in ("thinking", "result"):
            await self._live.act(self.sitting, Pause())
