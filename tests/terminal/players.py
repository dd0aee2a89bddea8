"""People at a terminal: they press keys and read the screen, while the test moves the clock."""

from contextlib import asynccontextmanager, closing
from random import Random

from textual import events
from textual.keys import _character_to_key

from tests.clock import ManualClock, settle
from tests.options import options_for
from twentyfour import solve
from twentyfour.locales import ENGLISH
from twentyfour.storage.engines.choosing import open_database
from twentyfour.terminal.app import TerminalApp
from twentyfour.terminal.saved_games import SavedGames

KEYBOARD_SIGNS = str.maketrans("−×÷", "-*/", " ")


def game(opponent="computer", pace="standard", head_start=(0, 0), **options):
    """A short game in which, unless the test says otherwise, every hand can be done."""
    options = {"cards_each": 4, "gentle": "medium", **options}
    return options_for(opponent, pace=pace, head_start=head_start, **options)


@asynccontextmanager
async def terminal(folder, options=None, language=ENGLISH, address=None):
    with closing(open_database(address or folder)) as database:
        clock = ManualClock()
        app = TerminalApp(database, SavedGames(folder), options, clock, Random(24), language)
        async with app.run_test(size=(80, 24)) as pilot:
            players = Players(pilot, clock, database)
            await players.catch_up()
            yield players


class Players:
    def __init__(self, pilot, clock, database):
        self.pilot, self.app, self.clock, self.database = pilot, pilot.app, clock, database

    @property
    def view(self):
        return self.app.screen.state.view

    @property
    def written(self):
        return self.app.screen.state.editor.text

    @property
    def screen(self):
        self.app.screen.redraw()
        return "\n".join(row.text for row in self.app.screen.widget.rows)

    @property
    def solution(self):
        return solve([card.value for card in self.view.table])[0]

    async def catch_up(self):
        # A key goes to the app, then to its screen, which may ask the app for another screen.
        for _ in range(3):
            await self.pilot.pause(0)
        await settle(self.database)

    async def press(self, *keys):
        # `Pilot.press` sleeps 40 ms a key, which over whole games comes to minutes.
        for key in keys:
            character = " " if key == "space" else key if len(key) == 1 else None
            name = _character_to_key(character) if character else key
            self.app.post_message(events.Key(name, character))
        await self.catch_up()

    async def type(self, text):
        await self.press(*text)

    async def wait(self, ms):
        await self.clock.advance(ms, self.database)

    async def until(self, phase):
        for _ in range(2_000):
            if self.view.phase == phase:
                return
            await self.wait(100)
        raise AssertionError(f"never came to {phase}:\n{self.screen}")

    async def deal(self):
        await self.wait(700)
        await self.press("enter")
        await self.until("thinking")

    async def see_who_won(self):
        await self.wait(1_500)
        await self.press("enter")

    async def win_round(self, slap="space"):
        answer = str(self.solution).translate(KEYBOARD_SIGNS)
        await self.press(slap, *answer, "enter")
