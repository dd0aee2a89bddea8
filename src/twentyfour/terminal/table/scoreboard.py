"""The top of the table: who plays, how they stand, and any help that either has."""

from twentyfour.game.layout import SEATS
from twentyfour.game.options import COMPUTER_SEAT
from twentyfour.game.view import View
from twentyfour.terminal import wording
from twentyfour.terminal.draw.canvas import WIDTH, Canvas, Span
from twentyfour.terminal.draw.palette import LOUD, NOTE, SEAT, SEAT_CHIP, SEAT_MARKS, SOFT

_BAR_WIDTH = WIDTH - 2


def draw_scoreboard(canvas: Canvas, view: View) -> None:
    canvas.put(1, 0, _badge(view, 0), (f" {_about(view, 0)}", SOFT))
    canvas.right(WIDTH - 1, 0, (f"{_about(view, 1)} ", SOFT), _badge(view, 1))
    canvas.put(1, 1, *_standing(view, 0))
    canvas.right(WIDTH - 1, 1, *reversed(_standing(view, 1)))
    if view.round:
        canvas.centre(0, (f"Round {view.round}", LOUD))
    _draw_lead(canvas, view)
    if view.game > 1:
        gold, blue = (player.games_won for player in view.players)
        canvas.centre(1, (f"Games {gold}–{blue}", SOFT))


def _badge(view: View, seat: int) -> Span:
    return f" {SEAT_MARKS[seat]} {wording.name(view, seat)} ", SEAT_CHIP[seat]


def _about(view: View, seat: int) -> str:
    if view.options.opponent == "computer" and seat == COMPUTER_SEAT:
        return view.options.level
    pace = view.players[seat].pace
    return "no clock" if pace == "none" else f"{pace} pace"


def _standing(view: View, seat: int) -> list[Span]:
    player = view.players[seat]
    cards = (wording.counted(player.cards, "card") if player.cards else "out!", SEAT[seat])
    if player.head_start:
        return [cards, (" · ", SOFT), (f"head start {player.head_start} s", NOTE)]
    if view.phase == "over":
        return [cards]
    return [cards, (" · ", SOFT), (f"{wording.counted(player.cards // 2, 'win')} to go", SOFT)]


def _draw_lead(canvas: Canvas, view: View) -> None:
    """A tug of war: a player's end grows as they shed cards."""
    gold, blue = (view.players[seat].cards for seat in SEATS)
    knot = round((_BAR_WIDTH - 1) * blue / (gold + blue))
    rest = _BAR_WIDTH - 1 - knot
    canvas.put(1, 2, ("━" * knot, SEAT[0]), ("╋", LOUD), ("━" * rest, SEAT[1]))
