import pytest

from tests.game.table import dealt
from twentyfour.game import commands as c
from twentyfour.game import wording
from twentyfour.game.computer.levels import LEVELS
from twentyfour.game.events import Ended
from twentyfour.game.setup.ladder import PastGame, level_for, offers_sums, suggest
from twentyfour.game.speed import Speed
from twentyfour.game.summary import summarise

SLOW, QUICK = Speed(6, 0.2), Speed(1, 0.2)


def win(level):
    return PastGame(level, stars=2, behind=-2)


def loss(level, behind=4):
    return PastGame(level, stars=0, behind=behind)


SUMS_WON, SUMS_LOST = PastGame("beginner", 1, -2, sums=True), PastGame("beginner", 0, 2, sums=True)


@pytest.mark.parametrize(
    ("games", "offered"),
    [
        ([], False),
        ([loss("beginner")], False),
        ([loss("beginner")] * 2, True),
        ([loss("beginner", 1)] * 2, False),
        ([loss("beginner", 1)] * 3, True),
        ([loss("learner")] * 3, False),
        ([loss("beginner")] * 3 + [win("beginner")], False),
        ([SUMS_LOST], True),
        ([win("beginner"), SUMS_WON], True),
        ([SUMS_LOST, SUMS_WON, SUMS_WON], False),
    ],
)
def test_sums_are_offered_to_one_who_keeps_losing_to_frog_until_they_win_twice(games, offered):
    assert offers_sums(games) == offered


def test_wins_at_sums_do_not_move_a_player_up():
    assert suggest(QUICK, [SUMS_WON, SUMS_WON]) == "beginner"
    assert suggest(SLOW, [SUMS_WON, win("beginner")]) == "beginner"


def past_game(state):
    """As the end of a game is summed up for seat 0."""
    if state.winner is None:
        return None
    summary = summarise([state, state], [Ended(state.winner, False)], {0: Speed()})
    return PastGame(summary.games[0].opponent, summary.games[0].stars, summary.games[0].behind)


def play(table, winners):
    for winner in winners:
        table.wait(0 if winner else 1_500)
        table.win_round(winner)
        table.go_on()


@pytest.mark.parametrize(
    ("options", "hint", "earned"),
    [
        ({"gentle": "easy"}, True, 1),
        ({"head_start": (5, 0)}, False, 1),
        ({"gentle": "easy"}, False, 2),
        ({}, False, 3),
    ],
)
def test_a_win_earns_more_stars_the_less_help_it_had(options, hint, earned):
    table = dealt("computer", level="beginner", cards_each=4, hints=True, **options)
    assert past_game(table.state) is None
    if hint:
        table.send(0, c.Hint(1))
    play(table, [0, 0])
    assert past_game(table.state) == PastGame("beginner", earned, behind=-2)
    assert table.view().stars == earned


def test_a_loss_earns_nothing():
    table = dealt("computer", cards_each=6)
    play(table, [1, 1, 1])
    assert past_game(table.state) == loss("learner", behind=3)


def test_a_stranger_meets_the_gentlest_and_a_known_player_their_equal():
    assert level_for(Speed()) == "beginner"
    for level, strength in LEVELS.items():
        assert level_for(Speed(strength.slowness, 0.15)) == level


@pytest.mark.parametrize(
    ("speed", "games", "level"),
    [
        (QUICK, [], "sharp"),
        (SLOW, [win("beginner")], "beginner"),
        (SLOW, [win("beginner")] * 2, "learner"),
        (QUICK, [win("beginner")], "learner"),
        (QUICK, [win("champion")] * 2, "champion"),
        (QUICK, [loss("sharp")], "sharp"),
        (QUICK, [loss("sharp"), loss("sharp", behind=1)], "sharp"),
        (QUICK, [loss("sharp")] * 2, "regular"),
        (SLOW, [loss("learner"), loss("champion")], "learner"),
        (SLOW, [loss("beginner")] * 2, "beginner"),
    ],
)
def test_whom_to_play_next(speed, games, level):
    assert suggest(speed, games) == level


@pytest.mark.parametrize(
    ("winners", "seat", "moment"),
    [
        ([1] * 3 + [0] * 7, 0, "You came back from 3 rounds behind."),
        ([1] * 3 + [0] * 7, 1, "Bo made 24 in 3 rounds running."),
        ([0] + [1] * 5, 0, "You slapped 1 2 3 4 in 1.5\u00a0s, and made 24."),
        ([1] * 4, 0, "You kept going to the end."),
    ],
)
def test_the_good_moment_is_true(winners, seat, moment):
    table = dealt(hand=(1, 2, 3, 4), cards_each=8, gentle="expert")
    assert wording.good_moment(table.view(), seat) is None
    play(table, winners)
    assert wording.good_moment(table.view(), seat) == moment
