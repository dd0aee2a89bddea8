"""The pace follows known speed."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.game.table import dealt
from twentyfour.game import commands as c
from twentyfour.game import rules
from twentyfour.game.computer.levels import LEVELS
from twentyfour.game.fold import replay
from twentyfour.game.handicap.adjust import next_handicap
from twentyfour.game.handicap.pace import pace_for
from twentyfour.game.occupants import ONE_SCREEN
from twentyfour.game.options import Handicap
from twentyfour.game.published import occupants_for
from twentyfour.game.seats import BySeat, both
from twentyfour.game.setup import presets
from twentyfour.game.speed import Speed

FOX, BEAR = Speed(1.35, 0.2), Speed(2, 0.2)


def paces(options, *speeds):
    log = rules.open_match(options, (), Random(0), speeds)
    if options.far_apart:
        log += rules.join(replay(log), "", speeds[1])
    return replay(log).handicap.pace


@pytest.mark.parametrize("level", LEVELS)
def test_whoever_is_as_quick_as_an_animal_gets_its_pace(level):
    assert pace_for(Speed(LEVELS[level].slowness, 0.2), None) == presets.OWN_PACE[level]


def test_a_newcomer_is_relaxed():
    assert pace_for(None, None) == pace_for(Speed(1, doubt=1), "easy") == "relaxed"


def test_easy_hands_leave_less_time_but_bring_no_child_to_the_quick_pace():
    child = Speed(5, 0.2)
    assert (pace_for(child, None), pace_for(child, "easy")) == ("relaxed", "standard")
    assert pace_for(BEAR, "easy") == "standard"


@pytest.mark.parametrize("opponent", ["same-screen", "friend"])
def test_each_player_gets_their_own(opponent):
    assert paces(presets.classic(occupants_for(opponent)), FOX, None) == ("quick", "relaxed")
    assert paces(presets.classic(occupants_for(opponent)), None, BEAR) == ("relaxed", "standard")


def test_the_classic_game_follows_the_player_but_an_animals_own_game_does_not():
    assert paces(presets.classic(), None, None) == both("relaxed")
    assert paces(presets.classic(), FOX, None) == both("quick")
    assert paces(presets.five_minutes("beginner"), FOX, None) == both("relaxed")


def test_a_child_stays_relaxed_however_quick():
    options = presets.child_and_grown_up(ONE_SCREEN, child=0)
    assert paces(options, FOX, FOX) == ("relaxed", "quick")
    assert paces(options, None, None) == ("relaxed", "standard")


def test_a_newcomer_who_proves_quick_keeps_their_pace_until_the_rematch():
    table = dealt(
        "same-screen", pace="relaxed", gentle="easy", cards_each=10, pace_by_speed=both(True)
    )
    while True:
        table.wait(2_000)
        table.win_round(0)
        if table.state.phase == "over":
            break
        table.go_on()
    assert table.state.handicap.pace == both("relaxed")
    table.send(0, c.Rematch())
    assert replay(table.log).handicap.pace == ("quick", "relaxed")


def test_a_chosen_pace_comes_back_after_a_long_wait_though_the_others_follows_speed():
    table = dealt("same-screen", keep_close=True, pace_by_speed=BySeat(False, True))
    table.win_round(0)
    tightened = replace(table.state, handicap=Handicap(pace=BySeat("quick", "relaxed")))
    assert next_handicap(tightened).pace == ("standard", "relaxed")
