"""An 80 by 24 grid to draw on.

Sentences are translated here and nowhere else. So pass each one whole, in its own span, and ask the
canvas for its width. Text is never read as markup, so a name cannot change the styling.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

import rich.text
from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from twentyfour.locales import Language
from twentyfour.terminal.draw.palette import CHIP, FELT, SOFT

WIDTH, HEIGHT = 80, 24

Span = tuple[str, Style]
Align = Literal["left", "centre", "right"]
# A key, and what it does.
KeyHint = tuple[str, str]

# Translated spans, their first cell, their room and how they lie in it.
_Put = tuple[tuple[Span, ...], int, int, Align]

_WIDE_STOPS = tuple("。！？")
# Rich wraps text only for a console, though it prints nothing here.
_CONSOLE = Console()


class Canvas:
    def __init__(self, language: Language, width: int = WIDTH, height: int = HEIGHT) -> None:
        self._language = language
        self.width, self.height = width, height
        self._puts: list[tuple[_Put, ...]] = [()] * height

    @property
    def rows(self) -> list[Strip]:
        return [_row(self.width, puts) for puts in self._puts]

    def measure(self, *texts: str) -> int:
        """The cells that these take, side by side, in the reader's language."""
        return sum(cell_len(self._language.say(text)) for text in texts)

    def sentences(self, *texts: str) -> str:
        """Translated and joined by spaces, except after a full-width stop, which needs none."""
        said = [self._language.say(text) for text in texts]
        return "".join(each if each.endswith(_WIDE_STOPS) else f"{each} " for each in said).rstrip()

    def put(
        self, x: int, y: int, *spans: Span, room: int | None = None, align: Align = "left"
    ) -> None:
        """Draw over whatever is in the `room` cells from `x`, which by default reach the edge.

        What does not fit ends in "…".
        """
        room = self.width - x if room is None else room
        if not spans or room <= 0 or not 0 <= y < self.height:
            return
        said = tuple((self._language.say(text), style) for text, style in spans)
        self._puts[y] += ((said, x, room, align),)

    def centre(self, y: int, *spans: Span) -> None:
        self.put(0, y, *spans, align="centre")

    def fill(self, x: int, y: int, width: int, style: Style) -> None:
        self.put(x, y, (" " * width, style))

    def wrap(self, text: str, width: int, most_lines: int) -> list[str]:
        """The text as lines to draw, in the reader's language."""
        wrapped = rich.text.Text(self._language.say(text)).wrap(_CONSOLE, width)
        lines = [line.plain.rstrip() for line in wrapped]
        if len(lines) > most_lines:
            lines[most_lines - 1 :] = [shorten(f"{lines[most_lines - 1]}…", width)]
        return lines

    def paragraph(self, y: int, text: str, style: Style, most_lines: int) -> int:
        """Centred and wrapped. Returns the next free row."""
        lines = self.wrap(text, max(4, self.width - 2), most_lines)
        for row, line in enumerate(lines, y):
            self.centre(row, (line, style))
        return y + len(lines)

    def box(self, x: int, y: int, width: int, lines: Sequence[Span], edge: Style) -> None:
        """A rounded frame of this outer width, with each line centred in it."""
        inner = width - 2
        self.put(x, y, (f"╭{'─' * inner}╮", edge))
        for row, (text, style) in enumerate(lines, y + 1):
            line = shorten(self._language.say(text), inner)
            line = set_cell_size(" " * ((inner - cell_len(line)) // 2) + line, inner)
            self.put(x, row, ("│", edge), (line, style), ("│", edge))
        self.put(x, y + len(lines) + 1, (f"╰{'─' * inner}╯", edge))

    def key_hints(self, hints: Sequence[KeyHint]) -> None:
        """The keys, along the bottom. They move closer together if they must."""
        spans = _hint_spans(hints, margin=" ")
        if self.measure(*(text for text, _ in spans)) > self.width:
            spans = _hint_spans(hints, margin="")
        self.centre(self.height - 1, *spans)


def padded(text: str, style: Style, before: str = " ", after: str | None = None) -> list[Span]:
    """The text between two margins or ornaments, which are the same unless `after` is given."""
    return [(before, style), (text, style), (before[::-1] if after is None else after, style)]


def shorten(text: str, width: int) -> str:
    """Use this only on what a player typed. The canvas fits our sentences after translating."""
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"


# Most rows are the same from one frame to the next, and cutting strips is slow.
@lru_cache(maxsize=2048)
def _row(width: int, puts: tuple[_Put, ...]) -> Strip:
    if not puts:
        return Strip.blank(width, FELT)
    row, (spans, x, room, align) = _row(width, puts[:-1]), puts[-1]
    drawn = Strip([Segment(text, FELT + style) for text, style in spans])
    if drawn.cell_length > room:
        drawn = drawn.crop(0, room - 1) + Strip([Segment("…", FELT + spans[-1][1])])
    spare = room - drawn.cell_length
    x += {"left": 0, "centre": spare // 2, "right": spare}[align]
    pieces = [row.crop(0, x), drawn, row.crop(x + drawn.cell_length, width)]
    return Strip.join(pieces).crop(0, width)


def _hint_spans(hints: Iterable[KeyHint], margin: str) -> list[Span]:
    spans: list[Span] = []
    for key, does in hints:
        spans += [*padded(key, CHIP, margin), *padded(does, SOFT, " ", f" {margin}")]
    return spans[:-1]
