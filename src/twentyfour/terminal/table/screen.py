"""The screen on which a match is played."""

from collections.abc import Awaitable, Callable

from textual import events
from textual.message import Message

from twentyfour.base.refusal import Refusal
from twentyfour.game.commands import Answer, Pause, Working
from twentyfour.host.live_match import LiveMatch
from twentyfour.locales import Language
from twentyfour.storage.errors import StorageError
from twentyfour.terminal.draw.canvas import Canvas
from twentyfour.terminal.draw.canvas_screen import CanvasScreen
from twentyfour.terminal.table.controls import Controls
from twentyfour.terminal.table.prompts import draw_prompts
from twentyfour.terminal.table.scoreboard import draw_scoreboard, time_left
from twentyfour.terminal.table.state import TableState
from twentyfour.terminal.table.tabletop import draw_tabletop

_FRAME_SECONDS = 1 / 15
SIT_AGAIN_SECONDS = 1.0


class TableScreen(CanvasScreen):
    class Left(Message):
        """The players want the menu, or have lost their seats."""

    def __init__(
        self,
        language: Language,
        match_id: str,
        live: LiveMatch,
        state: TableState,
        sit_again: Callable[[], Awaitable[LiveMatch]],
    ) -> None:
        super().__init__(language)
        self.match_id = match_id
        self.state = state
        self._live, self._sit_again = live, sit_again
        self._controls = Controls(state)
        # What the last key of an answer sent. An outage makes the host forget it.
        self._written: Working | Answer | None = None
        self._was_moving = False
        self._time_shown = ""

    def on_mount(self) -> None:
        self.state.on_change = self._take_in_change
        self._take_in_change()
        self.set_interval(_FRAME_SECONDS, self._tick)
        self._retrying = self.set_interval(SIT_AGAIN_SECONDS, self._go_on_after_outage)

    def draw(self, canvas: Canvas) -> None:
        draw_scoreboard(canvas, self.state)
        draw_tabletop(canvas, self.state)
        draw_prompts(canvas, self.state)

    async def on_key(self, event: events.Key) -> None:
        await self._press(event.key, event.character)

    async def on_paste(self, event: events.Paste) -> None:
        if self.state.is_writing:
            self.state.editor.paste(event.text)
            await self._press("end", None)

    async def leave(self) -> None:
        self.state.on_change = lambda: None
        self._retrying.stop()
        await self._pause()
        await self._live.leave(self.state)

    async def _press(self, key: str, character: str | None) -> None:
        # Awaited, so that keys typed straight after a slap find the answer open.
        action = self._controls.press(key, character)
        if action == "leave":
            self.post_message(self.Left())
        elif action:
            if isinstance(action, Working | Answer):
                self._written = action
            await self._live.act(self.state, action)
        self.redraw()

    def _take_in_change(self) -> None:
        if self.state.dismissal and not self.state.is_in_outage:
            self.post_message(self.Left())
        self.redraw()

    async def _go_on_after_outage(self) -> None:
        if self.state.is_in_outage:
            try:
                self._live = await self._sit_again()
            except StorageError as error:
                self.state.dismiss(error.as_refusal())
            except Refusal as refusal:
                self.state.dismiss(refusal)
            else:
                self.state.come_back()
                await self._write_again()

    async def _write_again(self) -> None:
        written, state = self._written, self.state
        if written and written.deal == state.view.deal and state.is_writing:
            if written.text != state.editor.text:
                written = Working(written.deal, state.editor.text)
            await self._live.act(state, written)

    async def _tick(self) -> None:
        # The computer must not win rounds that the player cannot see.
        if self.too_small:
            await self._pause()
        moving, time = self.state.is_moving, time_left(self.state)
        if moving or self._was_moving or time != self._time_shown:
            self.redraw()
        self._was_moving, self._time_shown = moving, time

    async def _pause(self) -> None:
        if self.state.may("pause") and not self.state.view.paused:
            await self._live.act(self.state, Pause())
