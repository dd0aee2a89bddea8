from random import Random
from typing import get_args

import msgspec
import pytest

from tests.game.table import Table, every_card, refused
from twentyfour.arithmetic.difficulty.model import TIERS
from twentyfour.game import rules
from twentyfour.game.cards import deck
from twentyfour.game.commands import Resign
from twentyfour.game.fold import replay
from twentyfour.game.live.match import Match
from twentyfour.game.occupants import FAR_APART, ONE_SCREEN, Level, against
from twentyfour.game.options import TIME_ALLOWED, Options, require_playable
from twentyfour.game.published import NewMatch
from twentyfour.game.setup.offer import on_offer


@pytest.mark.parametrize(("each", "face_cards"), [(4, False), (6, False), (10, True), (26, True)])
def test_any_length_deals_from_the_whole_deck(each, face_cards):
    table = Table(Options(ONE_SCREEN, each, face_cards))
    assert table.counts == (each, each)
    assert every_card(table.state.layout) == sorted(deck(face_cards))


@pytest.mark.parametrize(("face_cards", "each"), [(False, 20), (True, 26)])
def test_the_usual_length_is_half_the_deck(face_cards, each):
    options = Options(against(), face_cards=face_cards)
    assert options.cards_each == each
    for length in ({}, {"cards_each": None}):
        request = {"opponent": "computer", "face_cards": face_cards, "name": "Ann", **length}
        assert msgspec.convert(request, NewMatch).options() == options


def test_options_are_stored_whole():
    options = Options(FAR_APART, 6, gentle="easy", pace=("quick", "relaxed"), head_start=(0, 5))
    log = rules.open_match(options, (), Random(0))
    assert msgspec.json.decode(msgspec.json.encode(log[0].options)) == {
        "occupants": ["here", "remote"],
        "cards_each": 6,
        "face_cards": False,
        "gentle": "easy",
        "keep_close": False,
        "minutes": None,
        "pace": ["quick", "relaxed"],
        "head_start": [0, 5],
        "pace_by_speed": [False, False],
        "child": None,
        "hints": False,
        "even": False,
    }
    assert replay(log).options == options


def test_a_match_needs_a_person():
    with pytest.raises(msgspec.ValidationError, match="person"):
        msgspec.convert({"occupants": ["sharp", "learner"]}, Options)


def test_the_computer_can_sit_first_and_wait_for_a_remote_player():
    options = Options(("champion", "remote"), 4, gentle="easy")
    assert replay(rules.open_match(options, (), Random(0))).names == ("", None)
    table = Table(options)
    table.go_on()
    table.wait(120_000)
    assert (table.state.winner, table.state.stars) == (0, 0)
    assert table.state.tallies[1].behind == 2


def test_menus_are_offered_every_value_and_only_playable_ones():
    offer = on_offer()
    assert tuple(level.value for level in offer.levels) == get_args(Level)
    assert [pace.value for pace in offer.paces] == list(TIME_ALLOWED)
    assert [gentle.value for gentle in offer.gentle] == [None, "sums", *TIERS]
    for length in offer.lengths:
        for seconds in offer.head_starts:
            require_playable(Options(FAR_APART, length.value, head_start=(seconds, 0)))


def test_face_cards_count_eleven_to_thirteen():
    assert sorted(card.value for card in set(deck(True)) - set(deck(False))) == sorted(
        [11, 12, 13] * 4
    )


@pytest.mark.parametrize(
    "options",
    [
        *(Options(against(), each) for each in (-4, 0, 2, 5, 22)),
        *(Options(against(), minutes=minutes) for minutes in (-1, 0, 31)),
        Options(against(), 28, face_cards=True),
        *(Options(FAR_APART, head_start=s) for s in ((31, 0), (0, -1), (1, 1))),
        Options(FAR_APART, pace=("standard", "none")),
    ],
)
def test_options_that_the_rules_do_not_offer_are_refused(options):
    with refused("bad_options"):
        rules.open_match(options, (), Random(0))


def test_a_friends_seat_is_taken_once():
    log = rules.open_match(Options(FAR_APART), ("Ann",), Random(0))
    assert replay(log).names == ("Ann", None)
    with refused("out_of_turn"):
        Match(replay(log), Random(0), 0).handle(Resign(), (0,), 0)
    log += rules.join(replay(log), "")
    with refused("seat_taken"):
        rules.join(replay(log), "Cy")


@pytest.mark.parametrize(
    ("given", "kept"),
    [("<img src=x>", "<img src=x>"), (" Zoë\n🦊 ", "Zoë 🦊"), ("\x1b[2J\u202eنور", "[2Jنور")],
)
def test_a_name_stays_text(given, kept):
    assert replay(rules.open_match(Options(FAR_APART), (given,), Random(0))).names[0] == kept


def test_a_long_name_is_refused():
    with refused("bad_name") as caught:
        rules.open_match(Options(ONE_SCREEN), ("Ann", "Bo" * 250), Random(0))
    assert "“BoBo" in caught.value.message
