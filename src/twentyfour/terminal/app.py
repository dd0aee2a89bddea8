"""The Textual app: it goes between the menu and the table, and owns the host."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from twentyfour.app.play import seating
from twentyfour.base.refusal import Refusal
from twentyfour.game.options import Options
from twentyfour.host.clock import Clock
from twentyfour.host.host import Host
from twentyfour.locales import ENGLISH, Language
from twentyfour.storage.database import Database
from twentyfour.storage.errors import StorageError
from twentyfour.terminal.draw.canvas_screen import CanvasScreen
from twentyfour.terminal.menu.saved_choices import load_choices, save_choices, save_language
from twentyfour.terminal.menu.saved_speeds import load_speeds, save_speeds
from twentyfour.terminal.menu.screen import MenuScreen
from twentyfour.terminal.menu.unfinished import unfinished_games
from twentyfour.terminal.saved_games import SavedGames
from twentyfour.terminal.table.screen import TableScreen
from twentyfour.terminal.table.state import TableState


class TerminalApp(App[None]):
    TITLE = "Twenty-Four"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "quit", priority=True)]

    def __init__(
        self,
        database: Database,
        saved_games: SavedGames,
        options: Options | None = None,
        clock: Clock | None = None,
        rng: Random | None = None,
        language: Language = ENGLISH,
    ) -> None:
        """With options it opens on a new game, and otherwise on the menu."""
        # Left to itself, Textual answers NO_COLOR with shades of grey, which are colours too.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.left_unfinished = False
        # Every key waits for its commit, so a wait for the database would freeze even Ctrl+Q.
        database.never_wait_in_doubt()
        self._make_host = partial(Host, database, clock, rng)
        self._saved_games = saved_games
        self._options = options
        # Of the table that is open.
        self._token = ""
        self.language = language
        self._choices = load_choices(saved_games.data_folder)

    async def on_mount(self) -> None:
        # A host needs the running event loop.
        self._host = self._make_host()
        await (self._start(self._options) if self._options else self._show_menu())

    def on_unmount(self) -> None:
        self._host.close()

    async def on_menu_screen_chose(self, message: MenuScreen.Chose) -> None:
        # A held Enter asks more than once.
        if not isinstance(self.screen, MenuScreen):
            return
        if message.game:
            await self._open_table(message.game.saved.id, message.game.saved.token)
        else:
            save_choices(self._saved_games.data_folder, self._choices)
            await self._start(self._choices.options(), self._choices.given_names())

    def on_menu_screen_chose_language(self, message: MenuScreen.ChoseLanguage) -> None:
        self.language = message.language
        save_language(self._saved_games.data_folder, self.language)

    async def on_table_screen_left(self) -> None:
        if isinstance(table := self.screen, TableScreen):
            await self._leave_table(table)
            dismissal = table.state.dismissal
            await self._show_menu(dismissal.message if dismissal else "")

    async def action_quit(self) -> None:
        if isinstance(table := self.screen, TableScreen):
            await self._leave_table(table)
            self.left_unfinished = table.state.view.phase != "over"
        self.exit()

    async def _start(self, options: Options, names: Sequence[str] = ()) -> None:
        try:
            speeds = load_speeds(self._saved_games.data_folder, options, names)
            keys = await seating.open_as_guest(self._host, options, names, speeds)
            self._saved_games.add(keys.id, keys.token)
        except (Refusal, StorageError) as trouble:
            await self._show_menu(trouble.message)
        else:
            await self._open_table(keys.id, keys.token)

    async def _open_table(self, match_id: str, token: str) -> None:
        state = TableState(self._host.clock)
        sit = partial(seating.sit, self._host, match_id, token, state)
        try:
            live = await sit()
        except (Refusal, StorageError) as trouble:
            await self._show_menu(trouble.message)
        else:
            self._token = token
            await self._show(TableScreen(self.language, match_id, live, state, sit))

    async def _leave_table(self, table: TableScreen) -> None:
        await table.leave()
        with suppress(Refusal, StorageError):
            state = await seating.stored_state(self._host, table.match_id, self._token)
            save_speeds(self._saved_games.data_folder, state)
        if table.state.view.phase == "over" and not table.state.dismissal:
            self._saved_games.forget(table.match_id)
        else:
            self._saved_games.mark_played(table.match_id)

    async def _show_menu(self, notice: str = "") -> None:
        games, trouble = await unfinished_games(self._host, self._saved_games)
        await self._show(MenuScreen(self.language, self._choices, games, notice or trouble))

    async def _show(self, screen: CanvasScreen) -> None:
        if isinstance(self.screen, CanvasScreen):
            await self.switch_screen(screen)
        else:
            await self.push_screen(screen)
