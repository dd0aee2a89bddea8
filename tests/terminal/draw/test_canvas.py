"""Text is placed by the cells that it takes, and keeps to the room that it is given."""

import pytest

from twentyfour.locales import ENGLISH
from twentyfour.terminal.draw.canvas import Canvas
from twentyfour.terminal.draw.card_faces import CARD_WIDTH
from twentyfour.terminal.draw.numerals import numeral
from twentyfour.terminal.draw.palette import LOUD


@pytest.mark.parametrize(
    ("text", "align", "row"),
    [
        ("龍", "left", "..龍......"),
        ("龍", "centre", "....龍...."),
        ("龍", "right", "......龍.."),
        ("abcdefg", "right", "..abcde….."),
        ("龍龍龍龍", "left", "..龍龍 ….."),
    ],
)
def test_text_keeps_to_its_room(text, align, row):
    canvas = Canvas(ENGLISH, 10, 1)
    canvas.put(0, 0, ("." * 10, LOUD))
    canvas.put(2, 0, (text, LOUD), room=6, align=align)
    assert canvas.rows[0].text == row


def test_text_with_no_spaces_wraps_by_width():
    assert Canvas(ENGLISH).wrap("一二三四五六七", 6, most_lines=3) == ["一二三", "四五六", "七"]
    assert Canvas(ENGLISH).wrap("一二三四五六七", 6, most_lines=2) == ["一二三", "四五…"]


def test_key_hints_close_up_rather_than_lose_the_last():
    canvas = Canvas(ENGLISH, 14, 1)
    canvas.key_hints([("M", "menu"), ("Q", "quit")])
    assert canvas.rows[0].text.strip() == "M menu Q quit"


def test_every_value_has_its_own_numeral_that_fits_a_card():
    drawn = {numeral(value) for value in range(1, 14)}
    assert len(drawn) == 13
    assert max(len(row) for rows in drawn for row in rows) <= CARD_WIDTH - 2
