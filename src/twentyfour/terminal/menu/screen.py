"""The opening screen: the options for a new game, beside the games left unfinished."""

from typing import Any

from textual import events
from textual.message import Message

from twentyfour.terminal.draw.canvas import Canvas, KeyHint, shorten
from twentyfour.terminal.draw.canvas_screen import CanvasScreen
from twentyfour.terminal.draw.card_faces import draw_small_face
from twentyfour.terminal.draw.palette import FAINT, LOUD, NOTE, SEAT, SEAT_CHIP, SOFT
from twentyfour.terminal.menu.choices import Choice, Choices, NameField
from twentyfour.terminal.menu.unfinished import Unfinished

_HEADINGS, _FIRST_ROW, _ABOUT = 8, 10, 21
_GAMES_X = 45
_GAMES_SHOWN = 5


class MenuScreen(CanvasScreen):
    class Chose(Message):
        def __init__(self, game: Unfinished | None) -> None:
            """The game to resume, or None for a new one."""
            super().__init__()
            self.game = game

    def __init__(self, choices: Choices, games: list[Unfinished], notice: str) -> None:
        super().__init__()
        self._choices = choices
        self._games = games
        self._notice = notice
        # The cursor runs down the options and on through the games.
        self._at = len(choices.rows) if games else 0

    @property
    def _current(self) -> Choice[Any] | NameField | Unfinished:
        rows = self._choices.rows
        return rows[self._at] if self._at < len(rows) else self._games[self._at - len(rows)]

    def on_key(self, event: events.Key) -> None:
        current, options = self._current, len(self._choices.rows)
        self._notice = ""
        match event.key, current:
            case "enter", _:
                self.post_message(self.Chose(current if isinstance(current, Unfinished) else None))
            case "up" | "down", _:
                step = 1 if event.key == "down" else -1
                self._at = (self._at + step) % (options + len(self._games))
            case "tab" | "shift+tab" | "left", Unfinished():
                self._at = 0
            case "tab" | "shift+tab", _ if self._games:
                self._at = options
            case "left" | "right" | "space", Choice() as choice:
                choice.turn(-1 if event.key == "left" else 1)
            case "backspace", NameField() as name:
                name.value = name.value[:-1]
            case _, NameField() as name:
                name.write(event.character or "")
        self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        if isinstance(name := self._current, NameField):
            name.write(event.text)
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        draw_small_face(canvas, 2, 0, 2, "spades")
        draw_small_face(canvas, 15, 0, 4, "hearts")
        canvas.put(31, 2, ("T W E N T Y - F O U R", SEAT[0]))
        canvas.put(31, 4, ("Make 24 first. Run out of cards to win.", SOFT))
        self._draw_options(canvas)
        self._draw_games(canvas)
        if self._notice:
            canvas.paragraph(_ABOUT - 1, self._notice, NOTE + LOUD, most_lines=3)
        elif not isinstance(current := self._current, Unfinished):
            canvas.paragraph(_ABOUT, self._choices.about(current), SOFT, most_lines=2)
        canvas.key_hints(self._hints())

    def _draw_options(self, canvas: Canvas) -> None:
        canvas.put(2, _HEADINGS, ("New game", LOUD))
        canvas.put(2, _HEADINGS + 1, ("─" * 40, FAINT))
        for y, row in enumerate(self._choices.rows, _FIRST_ROW):
            here = row is self._current
            canvas.put(2, y, (row.label, SEAT[0] if here else SOFT))
            if isinstance(row, NameField):
                name = shorten(row.value, 21)
                shown = f"  {name}_" if here else f"  {name or '…'}"
            else:
                words = row.words[row.value]
                shown = f"◂ {words:<20} ▸" if here else f"  {words}"
            if here:
                canvas.put(16, y, (" " * 26, SEAT_CHIP[0]))
            canvas.put(17, y, (shown, SEAT_CHIP[0] if here else LOUD))

    def _draw_games(self, canvas: Canvas) -> None:
        games = self._games
        canvas.put(_GAMES_X, _HEADINGS, ("Unfinished games", LOUD))
        canvas.put(_GAMES_X, _HEADINGS + 1, ("─" * 33, FAINT))
        if not games:
            canvas.put(_GAMES_X, _FIRST_ROW, ("None. Leave a game at any time", SOFT))
            canvas.put(_GAMES_X, _FIRST_ROW + 1, ("and it will wait for you here.", SOFT))
        at = max(0, self._at - len(self._choices.rows))
        if len(games) > _GAMES_SHOWN:
            canvas.right(78, _HEADINGS, (f"{at + 1} of {len(games)}", SOFT))
        first = max(0, at + 1 - _GAMES_SHOWN)
        for row, game in enumerate(games[first : first + _GAMES_SHOWN]):
            y, here = _FIRST_ROW + 2 * row, game is self._current
            if here:
                canvas.put(_GAMES_X, y, ("▸".ljust(33), SEAT_CHIP[0]))
            canvas.put(_GAMES_X + 2, y, (game.players, SEAT_CHIP[0] if here else LOUD))
            canvas.put(_GAMES_X + 2, y + 1, (game.standing, SOFT))

    def _hints(self) -> list[KeyHint]:
        if isinstance(self._current, Unfinished):
            hints = [("Enter", "resume"), ("↑↓", "move"), ("Tab", "new game")]
        else:
            hints = [("Enter", "play"), ("↑↓", "move"), ("←→", "change")]
            hints += [("Tab", "unfinished")] if self._games else []
        return [*hints, ("Ctrl+Q", "quit")]
