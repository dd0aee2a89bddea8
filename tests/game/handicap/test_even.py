"""Make it even."""

from random import Random

import pytest
from msgspec.structs import replace

from twentyfour.game import rules
from twentyfour.game.fold import replay
from twentyfour.game.gentle import lets_through
from twentyfour.game.handicap.even import even_lead
from twentyfour.game.occupants import FAR_APART, ONE_SCREEN, against
from twentyfour.game.options import Options
from twentyfour.game.seats import BySeat, both
from twentyfour.game.setup.presets import made_even
from twentyfour.game.speed import known_speed


def opened(options, *slownesses):
    speeds = [each and known_speed(each) for each in slownesses]
    return replay(rules.open_match(options, ("Ann", "Bo"), Random(0), speeds))


@pytest.mark.parametrize(
    ("slownesses", "gentle", "paces", "leader"),
    [
        ((10, 2), "easy", ("relaxed", "standard"), 0),
        ((1, 3), "medium", ("quick", "standard"), 1),
        ((1, 1), "tricky", ("quick", "quick"), None),
        ((1, None), "easy", ("quick", "relaxed"), None),
    ],
)
def test_it_chooses_the_time_limit_deals_head_start_and_paces(slownesses, gentle, paces, leader):
    state = opened(made_even(ONE_SCREEN), *slownesses)
    assert (state.options.minutes, state.gentle, state.handicap.pace) == (5, gentle, paces)
    assert [seconds > 5 for seconds in state.handicap.head_start] == [leader == 0, leader == 1]
    rng = Random(0)
    for _ in range(10):
        state = replace(state, layout=state.layout.reshuffle(rng))
        table = rules.play_on(state, rng)[-1].table
        assert lets_through(gentle, tuple(sorted(card.value for card in table)))


def test_what_was_chosen_is_kept():
    options = Options(ONE_SCREEN, gentle="sums", minutes=3, pace=("none", "quick"), even=True)
    state = opened(options, 3, 1)
    assert (state.options.minutes, state.gentle, state.handicap.pace) == (3, "sums", options.pace)
    assert state.handicap.lead > 0


def test_a_friends_speed_counts_once_they_join():
    log = rules.open_match(made_even(FAR_APART), ("Ann",), Random(0), (known_speed(1), None))
    state = replay(log + rules.join(replay(log), "Bo", known_speed(3)))
    assert (state.gentle, state.handicap.lead < 0) == ("medium", True)


def test_the_computers_speed_is_known():
    assert opened(made_even(against("champion")), 5, None).handicap.lead > 5
    assert opened(made_even(against("beginner")), 1, None).handicap.lead < -5


def test_a_rematch_starts_from_the_speeds_and_not_from_the_last_score():
    state = opened(made_even(ONE_SCREEN), 3, 1)
    leaning = replace(state, handicap=replace(state.handicap, head_start=BySeat(30, 0)))
    assert rules.rematch(leaning, Random(0))[-1].handicap == state.handicap


def test_equals_get_no_head_start_however_slow():
    assert [even_lead(both(known_speed(each)), "easy") for each in (1, 5, 14)] == [0, 0, 0]


def test_it_leans_to_whoever_is_behind_and_favours_neither_seat():
    speeds = BySeat(known_speed(3), known_speed(2))
    leads = [even_lead(speeds, "medium", behind) for behind in (-2, 0, 2)]
    assert leads[0] < 0 < leads[1] < leads[2]
    turned = BySeat(*reversed(speeds))
    assert [-even_lead(turned, "medium", behind) for behind in (2, 0, -2)] == leads
