from itertools import repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

import twentyfour
from tests.arithmetic.typed_hands import TYPED_HANDS
from twentyfour.arithmetic.cards import read_cards
from twentyfour.arithmetic.hand import as_hand


@pytest.mark.parametrize(("text", "cards"), [*TYPED_HANDS, ("k 1000", (13, 1000))])
def test_cards_as_people_type_them(text, cards):
    assert read_cards(text) == cards


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" , ", "No cards"),
        ("1234567", "2 to 6 cards, not 7"),
        ("24", "2 to 6 cards, not 1"),
        ("1 2 3 4 5 6 7", "2 to 6 cards, not 7"),
        ("3 3 8 x", "'x' is not a card"),
        ("3 -3", "'-3' is not a card"),
        ("3 2.5", "'2.5' is not a card"),
        ("3 0", "'0' is not a card"),
        ("3 1001", "'1001' is not a card"),
        ("3 2²", "'2²' is not a card"),
        ("3 1_0", "'1_0' is not a card"),
        ("3 " + "9" * 100, r"'9{20}\.\.\.' is not a card"),
        ("3 " + "9" * 5000, "too long"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_cards(text)


@pytest.mark.parametrize("name", ["solve", "solvable", "difficulty", "check"])
def test_endless_cards_are_refused(name):
    answer = ["1+1"] if name == "check" else []
    with pytest.raises(ValueError, match="too many"):
        getattr(twentyfour, name)(*answer, repeat(1))


@given(st.text() | st.text("0123456789 ,AjQk-."))
def test_any_text_gives_a_hand_or_a_short_printable_refusal(text):
    try:
        cards = read_cards(text)
    except ValueError as error:
        cards, message = None, str(error)
    if cards is None:
        assert message.isprintable()
        assert len(message) < 300
    else:
        assert as_hand(cards) == tuple(sorted(cards))
