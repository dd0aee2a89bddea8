from random import Random

import pytest

from tests.game.table import Table, every_card, refused
from twentyfour.game import rules
from twentyfour.game.cards import deck
from twentyfour.game.fold import replay
from twentyfour.game.options import Handicap, Options


@pytest.mark.parametrize(("each", "face_cards"), [(4, False), (6, False), (10, True), (26, True)])
def test_any_length_deals_from_the_whole_deck(each, face_cards):
    table = Table(Options("same-screen", each, face_cards))
    assert table.counts == (each, each)
    assert every_card(table.state.layout) == sorted(deck(face_cards))


def test_face_cards_count_eleven_to_thirteen():
    assert sorted(card.value for card in set(deck(True)) - set(deck(False))) == sorted(
        [11, 12, 13] * 4
    )


@pytest.mark.parametrize(
    "options",
    [
        *(Options("computer", each) for each in (-4, 0, 2, 5, 22)),
        Options("computer", 28, face_cards=True),
        *(Options("friend", handicap=Handicap(head_start=s)) for s in ((31, 0), (0, -1), (1, 1))),
        Options("friend", handicap=Handicap(("standard", "none"))),
    ],
)
def test_options_that_the_rules_do_not_offer_are_refused(options):
    with refused("bad_options"):
        rules.open_match(options, (), Random(0))


def test_a_friends_seat_is_taken_once():
    log = rules.open_match(Options("friend"), ("Ann",), Random(0))
    assert replay(log).names == ("Ann", None)
    with refused("out_of_turn"):
        rules.resign(replay(log), 0)
    log += rules.join(replay(log), "")
    with refused("seat_taken"):
        rules.join(replay(log), "Cy")


@pytest.mark.parametrize(
    ("given", "kept"),
    [("<img src=x>", "<img src=x>"), (" Zoë\n🦊 ", "Zoë 🦊"), ("\x1b[2J\u202eنور", "[2Jنور")],
)
def test_a_name_stays_text(given, kept):
    assert replay(rules.open_match(Options("friend"), (given,), Random(0))).names[0] == kept


def test_a_long_name_is_refused():
    with refused("bad_name"):
        rules.open_match(Options("friend"), ("x" * 500,), Random(0))
