"""The paper on which answers are written, and the clock that runs under it."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len, set_cell_size

from twentyfour.terminal.draw.canvas import Canvas, Span, shorten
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
from twentyfour.terminal.table.state import TableState
from twentyfour.terminal.wording import seconds_left

_LEFT, _TOP, _WIDTH, _LINES = 8, 17, 64, 3
_MARGIN = "  │ "
_ROOM = _WIDTH - len(_MARGIN) - 1
_WARN_MS = 2_500


def draw_lines(canvas: Canvas, lines: Sequence[str], aside: str = "") -> None:
    """The last few lines, with a remark in pencil beside the first."""
    for row, line in enumerate([*lines[-_LINES:], *[""] * _LINES][:_LINES], _TOP):
        written = set_cell_size(shorten(line, _ROOM), _ROOM + 1)
        canvas.put(_LEFT, row, (_MARGIN, RED_INK), (written, PAPER + LOUD))
    canvas.right(_LEFT + _WIDTH - 1, _TOP, (aside, PENCIL))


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
        for row, hint in enumerate(["The whole sum, like (7+5)*(3-1)", "or a step a line: 7+5=12"]):
            canvas.right(_LEFT + _WIDTH - 1, _TOP + row, (hint, PENCIL))


def draw_clock(canvas: Canvas, state: TableState, seat: int) -> None:
    clocks = state.view.clocks
    if clocks.answer is None:
        return
    left_ms, idle_ms = state.left_ms(clocks.answer), state.left_ms(clocks.idle)
    length = _WIDTH - 5
    full = ceil(length * left_ms / clocks.answer.total_ms)
    bar = [("━" * full, SEAT[seat]), ("·" * (length - full), FAINT)]
    reading = (seconds_left(left_ms).rjust(5), ALARM if left_ms <= _WARN_MS else LOUD)
    canvas.put(_LEFT, _TOP + _LINES, *bar, reading)
    if state.is_writing and idle_ms <= _WARN_MS and idle_ms < left_ms:
        canvas.centre(_TOP + _LINES, (f" Keep writing! {seconds_left(idle_ms)} ", ALARM))
