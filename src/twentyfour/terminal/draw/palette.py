"""The colours. Each comes with a shape or a word, so nothing is lost under NO_COLOR."""

from rich.style import Style

FELT_COLOUR = "#125240"
_PAPER = "#fffdf7"
_INK = "#1b2230"
_RED = "#c22733"
_SEAT_COLOURS = ("#ffc24b", "#8ecbff")

SEAT_MARKS = ("●", "◆")

FELT = Style(color=_PAPER, bgcolor=FELT_COLOUR)
LOUD = Style(bold=True)
SOFT = Style(color="#b5d6c8")
FAINT = Style(color="#4f8f79")
NOTE = Style(color="#ffe3a3")
SEAT = tuple(Style(color=colour, bold=True) for colour in _SEAT_COLOURS)

PAPER = Style(color=_INK, bgcolor=_PAPER)
RED_INK = Style(color=_RED, bgcolor=_PAPER)
PENCIL = Style(color="#6b6f76", bgcolor=_PAPER)
CARD_EDGE = Style(color="#cfc8b4", bgcolor=_PAPER)
CARD_BACK = tuple(Style(color=_INK, bgcolor=colour) for colour in _SEAT_COLOURS)


def _chip(ground: str, letters: str) -> Style:
    # Reversed rather than given a background, so that it still stands out with no colour.
    return Style(color=ground, bgcolor=letters, reverse=True, bold=True)


CHIP = _chip(_PAPER, _INK)
SEAT_CHIP = tuple(_chip(colour, _INK) for colour in _SEAT_COLOURS)
ALARM = _chip(_RED, _PAPER)
CURSOR = _chip(_INK, _PAPER)
