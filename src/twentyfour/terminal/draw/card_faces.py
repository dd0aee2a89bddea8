"""Drawing one card: its face, its back, or the place where it would lie."""

from rich.style import Style

from twentyfour.game.cards import Suit
from twentyfour.terminal.draw.canvas import Canvas
from twentyfour.terminal.draw.numerals import numeral
from twentyfour.terminal.draw.palette import CARD_BACK, CARD_EDGE, FAINT, LOUD, PAPER, RED_INK

CARD_WIDTH, CARD_HEIGHT = 15, 11
_INNER_WIDTH, _INNER_HEIGHT = CARD_WIDTH - 2, CARD_HEIGHT - 2

_RANKS = {1: "A", 11: "J", 12: "Q", 13: "K"}
_PIPS: dict[Suit, str] = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}


def draw_face(canvas: Canvas, x: int, y: int, value: int, suit: Suit) -> None:
    ink = _ink(suit)
    corner = f"{_RANKS.get(value, value)} {_PIPS[suit]}"
    lines = [
        (corner.ljust(_INNER_WIDTH), ink + LOUD),
        *((row, ink) for row in ("", *numeral(value), "")),
        (corner.rjust(_INNER_WIDTH), ink + LOUD),
    ]
    canvas.box(x, y, CARD_WIDTH, lines, CARD_EDGE)


def draw_made(canvas: Canvas, x: int, y: int, value: str) -> None:
    """What a step has made. There is room for two big digits, and no big fraction."""
    big = value.isdecimal() and len(value) <= 2
    rows = numeral(int(value)) if big else ("", "", value, "", "")
    lines = [(row, PAPER + LOUD) for row in ("", "", *rows, "", "")]
    canvas.box(x, y, CARD_WIDTH, lines, CARD_EDGE)


def draw_small_face(canvas: Canvas, x: int, y: int, value: int, suit: Suit) -> None:
    canvas.box(x, y, 12, [(row, _ink(suit)) for row in numeral(value)], CARD_EDGE)
    canvas.put(x + 1, y + 1, (_PIPS[suit], _ink(suit)))
    canvas.put(x + 10, y + 5, (_PIPS[suit], _ink(suit)))


def draw_back(canvas: Canvas, x: int, y: int, seat: int) -> None:
    weave = [" ".join("·" * (5 + row % 2)) for row in range(1, _INNER_HEIGHT + 1)]
    weave[_INNER_HEIGHT // 2] = "· · 2 4 · ·"
    canvas.box(x, y, CARD_WIDTH, [(row, CARD_BACK[seat]) for row in weave], CARD_BACK[seat])


def draw_place(canvas: Canvas, x: int, y: int) -> None:
    canvas.box(x, y, CARD_WIDTH, [("", FAINT)] * _INNER_HEIGHT, FAINT)


def _ink(suit: Suit) -> Style:
    return RED_INK if suit in ("hearts", "diamonds") else PAPER
