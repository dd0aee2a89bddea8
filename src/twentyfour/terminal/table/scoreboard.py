"""The top of the table: who plays, how they stand, and any help that either has."""

from collections.abc import Callable

from twentyfour.base.text import t
from twentyfour.game import wording
from twentyfour.game.view import View
from twentyfour.terminal.draw.canvas import WIDTH, Canvas, Span, padded
from twentyfour.terminal.draw.palette import LOUD, NOTE, SEAT, SEAT_CHIP, SEAT_MARKS, SOFT
from twentyfour.terminal.table.state import TableState, whole_seconds

_BAR_WIDTH = WIDTH - 2

# One seat's end of a row: the main text, a separator, and text to drop if there is no room.
_End = tuple[list[Span], Span, Span]


def draw_scoreboard(canvas: Canvas, state: TableState) -> None:
    view = state.view
    gold, blue = (player.games_won for player in view.players)
    round_ = t("Round {number}", number=view.round) if view.round else ""
    games = t("Games {gold}–{blue}", gold=gold, blue=blue) if view.game > 1 else ""
    _draw_row(canvas, 0, view, _who, (round_, LOUD))
    clock = time_left(state)
    _draw_row(canvas, 1, view, _standing, (clock, NOTE + LOUD) if clock else (games, SOFT))
    _draw_lead(canvas, view)


def time_left(state: TableState) -> str:
    """Empty unless a timed game is going on."""
    view, clock = state.view, state.view.clocks.game
    if clock is None or view.phase == "over":
        return ""
    left_ms = state.left_ms(clock) if state.words.game_clock_runs else clock.remaining_ms
    minutes, seconds = divmod(whole_seconds(left_ms), 60)
    return t("{time} left", time=f"{minutes}:{seconds:02}") if left_ms else t("Last round!")


def _draw_row(
    canvas: Canvas, y: int, view: View, end: Callable[[View, int], _End], middle: Span
) -> None:
    """The two ends mirror each other, in the room that the middle leaves."""
    canvas.centre(y, middle)
    room = (_BAR_WIDTH - canvas.measure(middle[0])) // 2 - 1
    for seat, x in enumerate((1, WIDTH - 1 - room)):
        main, joint, lesser = end(view, seat)
        spans = [lesser, joint, *main] if seat else [*main, joint, lesser]
        if not lesser[0] or canvas.measure(*(text for text, _ in spans)) > room:
            spans = main
        canvas.put(x, y, *spans, room=room, align="right" if seat else "left")


def _who(view: View, seat: int) -> _End:
    computer, player = view.options.computer, view.players[seat]
    name = wording.name(view, seat)
    about = wording.PACES[player.pace]
    if computer and computer.seat == seat:
        about = wording.LEVELS[computer.level]
    return padded(name, SEAT_CHIP[seat], f" {SEAT_MARKS[seat]} ", " "), (" ", SOFT), (about, SOFT)


def _standing(view: View, seat: int) -> _End:
    player = view.players[seat]
    cards = wording.cards_held(player.cards) if player.cards else t("out!")
    to_go = view.phase != "over" and not view.options.minutes
    lesser: Span = (wording.wins_to_go(player.cards) if to_go else "", SOFT)
    if player.head_start:
        lesser = (t("head start {seconds} s", seconds=player.head_start), NOTE)
    return [(cards, SEAT[seat])], (" · ", SOFT), lesser


def _draw_lead(canvas: Canvas, view: View) -> None:
    """A tug of war: a player's end grows as they shed cards."""
    gold, blue = (player.cards for player in view.players)
    knot = round((_BAR_WIDTH - 1) * blue / (gold + blue))
    rest = _BAR_WIDTH - 1 - knot
    canvas.put(1, 2, ("━" * knot, SEAT[0]), ("╋", LOUD), ("━" * rest, SEAT[1]))
