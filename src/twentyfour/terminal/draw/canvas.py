"""An 80 by 24 patch of felt to draw on. Text is never read as markup, so names stay text."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from twentyfour.terminal.draw.palette import CHIP, FAINT, FELT, SOFT

WIDTH, HEIGHT = 80, 24

Span = tuple[str, Style]
# A key, and what it does.
KeyHint = tuple[str, str]


class Canvas:
    def __init__(self, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.width = width
        self.rows = [Strip.blank(width, FELT)] * height

    def put(self, x: int, y: int, *spans: Span) -> None:
        """Draw over whatever is there. What falls off the edge is lost."""
        if 0 <= y < len(self.rows):
            drawn = Strip([Segment(text, FELT + style) for text, style in spans])
            row, x = self.rows[y], max(0, x)
            pieces = [row.crop(0, x), drawn, row.crop(x + drawn.cell_length, self.width)]
            self.rows[y] = Strip.join(pieces).crop(0, self.width)

    def centre(self, y: int, *spans: Span) -> None:
        self.put((self.width - width_of(spans)) // 2, y, *spans)

    def right(self, end: int, y: int, *spans: Span) -> None:
        self.put(end - width_of(spans), y, *spans)

    def paragraph(self, y: int, text: str, style: Style, most_lines: int) -> int:
        """Centred and wrapped. Returns the next free row."""
        lines = wrap(text, max(4, self.width - 2), max_lines=most_lines, placeholder="…")
        for row, line in enumerate(lines, y):
            self.centre(row, (line, style))
        return y + len(lines)

    def box(self, x: int, y: int, width: int, lines: Sequence[Span], edge: Style) -> None:
        """A rounded frame of this outer width, with each line centred in it."""
        inner = width - 2
        self.put(x, y, (f"╭{'─' * inner}╮", edge))
        for row, (text, style) in enumerate(lines, y + 1):
            padded = set_cell_size(" " * ((inner - cell_len(text)) // 2) + text, inner)
            self.put(x, row, ("│", edge), (padded, style), ("│", edge))
        self.put(x, y + len(lines) + 1, (f"╰{'─' * inner}╯", edge))

    def key_hints(self, hints: Iterable[KeyHint]) -> None:
        """The keys, along the bottom."""
        spans: list[Span] = []
        for key, does in hints:
            spans += [(f" {key} ", CHIP), (f" {does}", SOFT), ("  ", FAINT)]
        self.centre(len(self.rows) - 1, *spans[:-1])


def width_of(spans: Iterable[Span]) -> int:
    return sum(cell_len(text) for text, _ in spans)


def shorten(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"
