"""The middle of the table: four cards, with a pile on each side."""

from twentyfour.base.text import t
from twentyfour.game.layout import owner
from twentyfour.game.seats import SEATS
from twentyfour.game.state import FaceUp
from twentyfour.game.view import View
from twentyfour.terminal.draw.canvas import WIDTH, Canvas, Span
from twentyfour.terminal.draw.card_faces import (
    CARD_HEIGHT,
    CARD_WIDTH,
    draw_back,
    draw_face,
    draw_made,
    draw_place,
)
from twentyfour.terminal.draw.palette import CARD_BACK, CHIP, FAINT, LOUD, SEAT, SEAT_CHIP, SOFT
from twentyfour.terminal.table.state import TableState
from twentyfour.terminal.table.way_out import scene

_TOP = 3
_PLACE_X = (8, 24, 41, 57)
_PILE_WIDTH = 6
_PILE_X = (1, WIDTH - 1 - _PILE_WIDTH)
# Where a card being dealt sets out from.
_DEALT_FROM_X = (0, WIDTH - CARD_WIDTH)


def draw_tabletop(canvas: Canvas, state: TableState) -> None:
    view = state.view
    for seat in SEATS:
        _draw_pile(canvas, seat, view.piles[seat])
    faces = _faces(view)
    made, gone, steps = scene(
        [card.value for card in faces.values()], state.way_out, state.phase_ms
    )
    for place, x in enumerate(_PLACE_X):
        if place in gone or place not in faces:
            draw_place(canvas, x, _TOP)
        elif place in made:
            draw_made(canvas, x, _TOP, made[place])
        else:
            draw_face(canvas, x, _TOP, faces[place].value, faces[place].suit)
        label = [(f" {steps[place]} ", CHIP)] if place in steps else _label(state, place)
        canvas.put(x, _TOP + CARD_HEIGHT, *label, room=CARD_WIDTH, align="centre")
    if view.clocks.countdown or view.phase in ("waiting", "paused"):
        for place in range(4):
            if place not in faces:
                draw_back(canvas, _back_x(state, place), _TOP, owner(place))


def _faces(view: View) -> dict[int, FaceUp]:
    if view.phase in ("thinking", "answering"):
        return dict(enumerate(view.table))
    result = view.result
    if result is None or view.phase == "paused" or view.resigned:
        return {}
    if not view.clocks.countdown:
        return dict(enumerate(result.cards))
    # After a swap, two cards stay where they are.
    staying = enumerate(result.cards) if view.table else ()
    return {place: card for place, card in staying if place not in result.taken_back}


def _back_x(state: TableState, place: int) -> int:
    """Backs slide out in the first half of the countdown, and lie still when the faces show."""
    countdown, home = state.view.clocks.countdown, _PLACE_X[place]
    if countdown is None or state.view.phase != "result":
        return home
    still_to_go = max(0.0, 2 * state.left_ms(countdown) / countdown.total_ms - 1)
    return round(home + (_DEALT_FROM_X[owner(place)] - home) * still_to_go)


def _draw_pile(canvas: Canvas, seat: int, cards: int) -> None:
    x, style = _PILE_X[seat], CARD_BACK[seat] if cards else FAINT
    canvas.box(
        x, _TOP + 3, _PILE_WIDTH, [("", style), (str(cards), style + LOUD), ("", style)], style
    )
    canvas.put(x, _TOP + 8, (t("pile"), SOFT), room=_PILE_WIDTH, align="centre")


def _label(state: TableState, place: int) -> list[Span]:
    view, seat = state.view, owner(place)
    if seat in state.picking:
        return [(f" {place + 1} ", SEAT_CHIP[seat]), (" ", SOFT), (t("take back"), SEAT[seat])]
    if view.phase == "thinking" and view.players[seat].stuck == place:
        return [("▲ ", SEAT[seat]), (t("to swap"), SEAT[seat])]
    swapped = view.phase == "result" and view.result and place in view.result.taken_back
    if swapped and not view.clocks.countdown:
        return [("▲ ", SEAT[seat]), (t("taken back"), SEAT[seat])]
    return []
