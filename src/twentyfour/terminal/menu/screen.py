"""The opening screen: the options for a new game, beside the games left unfinished."""

from textual import events
from textual.message import Message

from twentyfour.base.text import t
from twentyfour.locales import Language, choose, own_names
from twentyfour.terminal.draw.canvas import Canvas, KeyHint, padded, shorten
from twentyfour.terminal.draw.canvas_screen import CanvasScreen
from twentyfour.terminal.draw.card_faces import draw_small_face
from twentyfour.terminal.draw.key_names import ENTER, LANGUAGE, QUIT, TAB
from twentyfour.terminal.draw.palette import FAINT, LOUD, NOTE, SEAT, SEAT_CHIP, SOFT
from twentyfour.terminal.menu.choices import Choice, Choices, NameField, Row
from twentyfour.terminal.menu.unfinished import Unfinished

_HEADINGS, _FIRST_ROW, _ABOUT = 7, 9, 21
_LEFT, _TITLE_X, _RIGHT = 2, 31, 78
_WIDEST_LABEL, _WIDEST_VALUE = 18, 25
_GAMES_SHOWN = 5


class MenuScreen(CanvasScreen):
    class Chose(Message):
        def __init__(self, game: Unfinished | None) -> None:
            """The game to resume, or None for a new one."""
            super().__init__()
            self.game = game

    class ChoseLanguage(Message):
        def __init__(self, language: Language) -> None:
            super().__init__()
            self.language = language

    def __init__(
        self, language: Language, choices: Choices, games: list[Unfinished], notice: str
    ) -> None:
        super().__init__(language)
        self.choices = choices
        self._games = games
        self._notice = notice
        self._language_names = own_names()
        # The cursor runs down the options and on through the games.
        self._at = len(choices.rows) if games else 0

    @property
    def _current(self) -> Row | Unfinished:
        rows = self.choices.rows
        return rows[self._at] if self._at < len(rows) else self._games[self._at - len(rows)]

    def on_key(self, event: events.Key) -> None:
        current, options = self._current, len(self.choices.rows)
        self._notice = ""
        match event.key, current:
            case "enter", _:
                self.post_message(self.Chose(current if isinstance(current, Unfinished) else None))
            case "ctrl+l", _:
                codes = list(self._language_names)
                # After the last, `choose` comes round to English.
                self._language = choose(codes[codes.index(self._language.code) + 1 :])
                self.post_message(self.ChoseLanguage(self._language))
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
        canvas.put(_TITLE_X, 2, ("T W E N T Y - F O U R", SEAT[0]))
        self._draw_languages(canvas)
        motto = t("Make 24 first. Run out of cards to win.")
        for y, line in enumerate(canvas.wrap(motto, _RIGHT - _TITLE_X, most_lines=2), 4):
            canvas.put(_TITLE_X, y, (line, SOFT))
        options_end = self._draw_options(canvas)
        self._draw_games(canvas, options_end + 3)
        if self._notice:
            canvas.paragraph(_ABOUT - 1, self._notice, NOTE + LOUD, most_lines=3)
        elif not isinstance(current := self._current, Unfinished):
            y = _ABOUT
            for sentence in self.choices.about(current):
                y = canvas.paragraph(y, sentence, SOFT, most_lines=max(1, _ABOUT + 2 - y))
        canvas.key_hints(self._key_hints())

    def _draw_languages(self, canvas: Canvas) -> None:
        names = [
            (f" {name} ", SEAT_CHIP[0] if code == self._language.code else SOFT)
            for code, name in self._language_names.items()
        ]
        key = padded(LANGUAGE, LOUD, "", " ")
        canvas.put(_TITLE_X, 0, *key, *names, room=_RIGHT - _TITLE_X, align="right")

    def _draw_options(self, canvas: Canvas) -> int:
        """The column is as wide as its words need, within reason. Returns where it ends."""
        rows = self.choices.rows
        values = [text for row in rows if isinstance(row, Choice) for text in row.words.values()]
        label_room = min(_WIDEST_LABEL, max(canvas.measure(row.label) for row in rows))
        value_room = min(_WIDEST_VALUE, max(map(canvas.measure, values)))
        value_x = _LEFT + label_room + 4
        end = value_x + value_room + 2
        _draw_heading(canvas, _LEFT, end, t("New game"))
        for y, row in enumerate(rows, _FIRST_ROW):
            here = row is self._current
            style = SEAT_CHIP[0] if here else LOUD
            canvas.put(_LEFT, y, (row.label, SEAT[0] if here else SOFT), room=label_room)
            if here:
                ends = "◂▸" if isinstance(row, Choice) else "  "
                canvas.put(value_x - 3, y, (f" {ends[0]} {' ' * value_room} {ends[1]}", style))
            if isinstance(row, Choice):
                shown = self.choices.shown(row)
            else:
                name = shorten(row.value, value_room - 1)
                shown = f"{name}_" if here else name or "…"
            canvas.put(value_x, y, (shown, style), room=value_room)
        return end

    def _draw_games(self, canvas: Canvas, x: int) -> None:
        games, room = self._games, _RIGHT - x
        _draw_heading(canvas, x, _RIGHT, t("Unfinished games"))
        if not games:
            none = t("None. Leave a game at any time and it will wait for you here.")
            for y, line in enumerate(canvas.wrap(none, room, most_lines=6), _FIRST_ROW):
                canvas.put(x, y, (line, SOFT))
        at = max(0, self._at - len(self.choices.rows))
        if len(games) > _GAMES_SHOWN:
            position = t("{number} of {total}", number=at + 1, total=len(games))
            canvas.put(x, _HEADINGS, *padded(position, SOFT, " ", ""), room=room, align="right")
        first = max(0, at + 1 - _GAMES_SHOWN)
        for row, game in enumerate(games[first : first + _GAMES_SHOWN]):
            y, here = _FIRST_ROW + 2 * row, game is self._current
            if here:
                canvas.put(x, y, ("▸".ljust(room), SEAT_CHIP[0]))
            canvas.put(x + 2, y, (game.players, SEAT_CHIP[0] if here else LOUD), room=room - 2)
            canvas.put(x + 2, y + 1, (game.standing, SOFT), room=room - 2)

    def _key_hints(self) -> list[KeyHint]:
        move = ("↑↓", t("move"))
        hints: list[KeyHint]
        if isinstance(self._current, Unfinished):
            hints = [(ENTER, t("resume")), move, (TAB, t("new game"))]
        else:
            hints = [(ENTER, t("play")), move, ("←→", t("change"))]
            hints += [(TAB, t("unfinished"))] if self._games else []
        return [*hints, (QUIT, t("quit"))]


def _draw_heading(canvas: Canvas, x: int, end: int, heading: str) -> None:
    canvas.put(x, _HEADINGS, (heading, LOUD), room=end - x)
    canvas.put(x, _HEADINGS + 1, ("─" * (end - x), FAINT))
