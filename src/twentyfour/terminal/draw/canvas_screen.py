"""A Textual screen that shows a canvas in the middle of the felt, at any terminal size."""

from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from twentyfour.base.text import t
from twentyfour.locales import Language
from twentyfour.terminal.draw.canvas import HEIGHT, WIDTH, Canvas
from twentyfour.terminal.draw.key_names import QUIT
from twentyfour.terminal.draw.palette import FELT, FELT_COLOUR, LOUD


class CanvasWidget(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Strip] = []

    def show(self, rows: list[Strip]) -> None:
        before, self.rows = self.rows, rows
        # Only the rows that changed are sent, which matters over a slow link.
        for y, row in enumerate(rows):
            if y >= len(before) or row != before[y]:
                self.refresh(Region(0, y, row.cell_length, 1))

    def render_line(self, y: int) -> Strip:
        return self.rows[y] if y < len(self.rows) else Strip.blank(self.size.width, FELT)


class CanvasScreen(Screen[None], inherit_bindings=False):
    DEFAULT_CSS = f"CanvasScreen {{ background: {FELT_COLOUR}; overflow: hidden; }}"

    def __init__(self, language: Language) -> None:
        super().__init__()
        self._language = language
        self.widget = CanvasWidget()

    def compose(self) -> ComposeResult:
        yield self.widget

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def too_small(self) -> bool:
        return self.size.width < WIDTH or self.size.height < HEIGHT

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        width, height = self.size
        window = Canvas(self._language, width, height)
        if self.too_small:
            plea = t(
                "Too small: this window is {size}. Make it {least} or more. {key} quits.",
                size=f"{width}×{height}",
                least=f"{WIDTH}×{HEIGHT}",
                key=QUIT,
            )
            window.paragraph(max(0, height // 2 - 2), plea, LOUD, most_lines=8)
            rows = window.rows
        else:
            canvas = Canvas(self._language)
            self.draw(canvas)
            rows, margin = window.rows, Strip.blank((width - WIDTH) // 2, FELT)
            for y, row in enumerate(canvas.rows, (height - HEIGHT) // 2):
                rows[y] = (margin + row).extend_cell_length(width, FELT)
        self.widget.show(rows)
