"""The paper on which answers are written, and the clock that runs under it."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len, set_cell_size

from twentyfour.base.text import t
from twentyfour.game.wording import ANSWER_WARNING_MS, IDLE_WARNING_MS, KEEP_WRITING
from twentyfour.terminal.draw.canvas import Canvas, Span, padded
from twentyfour.terminal.draw.palette import (
    ALARM,
    CURSOR,
    FAINT,
    LOUD,
    PAPER,
    PENCIL,
    RED_INK,
    SEAT,
)
from twentyfour.terminal.table.editor import Editor
from twentyfour.terminal.table.state import TableState, whole_seconds

_LEFT, _TOP, _WIDTH, _LINES = 8, 17, 64, 3
_MARGIN = "  │ "
_ROOM = _WIDTH - len(_MARGIN) - 1
_EXAMPLES = (
    t("The whole sum, like {example}", example="(7+5)*(3-1)"),
    t("or a step a line: {example}", example="7+5=12"),
)


def draw_lines(canvas: Canvas, lines: Sequence[str], mark: str = "") -> None:
    """The last few lines, with a mark in pencil beside the first."""
    for row, line in enumerate([*lines[-_LINES:], *[""] * _LINES][:_LINES], _TOP):
        canvas.fill(_LEFT, row, _WIDTH, PAPER)
        canvas.put(_LEFT, row, (_MARGIN, RED_INK), (line, PAPER + LOUD), room=_WIDTH - 1)
    _draw_in_pencil(canvas, _TOP, mark)


def draw_editor(canvas: Canvas, editor: Editor) -> None:
    lines = editor.text.split("\n")
    *above, before = editor.text[: editor.cursor].split("\n")
    after = lines[len(above)][len(before) :] + " "
    first = max(0, len(above) + 1 - _LINES)
    draw_lines(canvas, lines[first : first + _LINES])
    # A long line scrolls, to keep the cursor on the paper.
    while cell_len(before) >= _ROOM:
        before = before[1:]
    rest = set_cell_size(after[1:], _ROOM - cell_len(before))
    spans: list[Span] = [(before, PAPER + LOUD), (after[0], CURSOR), (rest, PAPER + LOUD)]
    canvas.put(_LEFT + len(_MARGIN), _TOP + len(above) - first, *spans)
    if not editor.text:
        for row, example in enumerate(_EXAMPLES, _TOP):
            _draw_in_pencil(canvas, row, example)


def _draw_in_pencil(canvas: Canvas, y: int, text: str) -> None:
    # At the right, and clear of the cursor at the start of the line.
    canvas.put(_LEFT + len(_MARGIN) + 2, y, (text, PENCIL), room=_ROOM - 2, align="right")


def draw_clock(canvas: Canvas, state: TableState, seat: int) -> None:
    clocks = state.view.clocks
    if clocks.answer is None:
        return
    left_ms, idle_ms = state.left_ms(clocks.answer), state.left_ms(clocks.idle)
    # The bar keeps its length as the reading loses a digit.
    length = _WIDTH - 1 - max(4, canvas.measure(_reading(clocks.answer.total_ms)))
    full = ceil(length * left_ms / clocks.answer.total_ms)
    bar = [("━" * full, SEAT[seat]), ("·" * (length - full), FAINT)]
    reading = padded(_reading(left_ms), ALARM if left_ms <= ANSWER_WARNING_MS else LOUD, " ", "")
    canvas.put(_LEFT, _TOP + _LINES, *bar)
    canvas.put(_LEFT, _TOP + _LINES, *reading, room=_WIDTH, align="right")
    if state.is_writing and idle_ms <= IDLE_WARNING_MS and idle_ms < left_ms:
        warning = canvas.sentences(KEEP_WRITING, _reading(idle_ms))
        canvas.centre(_TOP + _LINES, *padded(warning, ALARM))


def _reading(ms: int) -> str:
    return t("{seconds} s", seconds=whole_seconds(ms))
