"""Keep it close."""

from functools import reduce
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.game.table import HAND, NO_SOLUTION, dealt
from twentyfour.game import rules
from twentyfour.game.cards import deck, values
from twentyfour.game.computer.ideas import first_idea, practised_ms
from twentyfour.game.computer.levels import LEVELS
from twentyfour.game.fold import replay
from twentyfour.game.handicap.adjust import LARGEST_MOVE, ROUNDS_REMEMBERED, next_handicap
from twentyfour.game.handicap.estimate import updated
from twentyfour.game.occupants import FAR_APART, ONE_SCREEN
from twentyfour.game.options import LONGEST_HEAD_START, TIME_ALLOWED, Handicap, Options
from twentyfour.game.published import occupants_for
from twentyfour.game.seats import BySeat, both, other
from twentyfour.game.setup.presets import CHILDS_HEAD_START, child_and_grown_up
from twentyfour.game.speed import Speed
from twentyfour.game.state import FirstSlap, PastRound, State
from twentyfour.game.tally import Tally

EVEN = Handicap()
WAITING = Handicap(head_start=(12, 0))
NO_TALLIES = both(Tally())
SEATS = st.sampled_from((0, 1))
PACES = st.sampled_from(list(TIME_ALLOWED))
LEADS = st.integers(-30, 30).map(lambda lead: (max(0, lead), max(0, -lead)))
HANDICAPS = st.builds(Handicap, st.builds(BySeat, PACES, PACES), LEADS)
HANDS = st.tuples(*[st.integers(1, 13)] * 4)
ROUNDS = st.builds(
    PastRound, HANDS, st.builds(FirstSlap, SEATS, st.integers(0, 10**10)), SEATS, HANDICAPS
)


def after(recent, chosen=EVEN, tallies=NO_TALLIES, **options):
    options = Options(FAR_APART, pace=chosen.pace, head_start=chosen.head_start, **options)
    return next_handicap(State(options, chosen, recent=tuple(recent), tallies=tallies))


def estimate(recent, seat):
    return reduce(lambda speed, past: updated(speed, past, seat), recent, Speed())


def won(seat, times_practised, handicap=EVEN):
    slap = FirstSlap(seat, round(times_practised * practised_ms(HAND)))
    return PastRound(HAND, slap, seat, handicap)


@given(st.lists(ROUNDS, min_size=1, max_size=ROUNDS_REMEMBERED), HANDICAPS)
def test_whatever_happened_the_handicap_is_one_that_players_could_choose(recent, chosen):
    handicap = after(recent, chosen)
    assert min(handicap.head_start) == 0
    assert max(handicap.head_start) <= LONGEST_HEAD_START
    for was, now in zip(chosen.pace, handicap.pace, strict=True):
        assert now == was or (was, now) == ("standard", "quick")


def test_one_round_is_enough_to_start_helping_and_seats_are_treated_alike():
    assert after([won(1, 1)]).head_start == (LARGEST_MOVE, 0)
    assert after([won(0, 1)]).head_start == (0, LARGEST_MOVE)


@given(st.lists(ROUNDS, min_size=1, max_size=8), SEATS, st.booleans(), st.sampled_from([None, 5]))
def test_it_moves_little_and_never_to_the_grown_up(rounds, child, named, minutes):
    head_start = both(0).with_seat(child, 0 if named else 10)
    handicap = chosen = Handicap(head_start=head_start)
    recent, named_child = [], child if named else None
    for past in rounds:
        recent.append(replace(past, handicap=handicap))
        was, handicap = handicap, after(recent, chosen, child=named_child, minutes=minutes)
        assert abs(handicap.lead - was.lead) <= LARGEST_MOVE
        assert handicap.head_start[other(child)] == 0


def test_only_a_timed_game_follows_the_piles():
    level = [won(0, 2), won(1, 2)] * 4
    behind = BySeat(Tally(behind=2), Tally(behind=-2))
    assert after(level, tallies=behind).lead == 0
    assert after(level, tallies=behind, minutes=5).lead > 0


def test_remembered_speeds_set_the_first_head_start():
    slow, quick = Speed(9, 0.2), Speed(1.5, 0.2)

    def opening(options, *speeds):
        log = rules.open_match(options, (), Random(0), speeds)
        if options.far_apart:
            log += rules.join(replay(log), "", speeds[1])
        return replay(log).handicap.head_start

    for opponent in ("same-screen", "friend"):
        options = child_and_grown_up(occupants_for(opponent), child=1)
        assert opening(options, quick, slow)[1] > CHILDS_HEAD_START
        assert opening(options, slow, quick) == (0, 0)
        assert opening(options, None, slow) == (0, CHILDS_HEAD_START)
    assert opening(Options(FAR_APART, keep_close=True, head_start=(3, 0)), slow, quick) == (3, 0)
    assert opening(Options(FAR_APART), slow, quick) == (0, 0)


def test_a_speed_closes_in_on_the_truth_and_grows_surer():
    speed = estimate([won(0, 1)] * 10, 0)
    assert speed.slowness == pytest.approx(1, rel=0.15)
    assert speed.is_known
    assert not estimate([won(0, 1)], 1).is_known


@given(st.lists(ROUNDS, min_size=1, max_size=ROUNDS_REMEMBERED), HANDICAPS)
def test_losing_a_round_never_moves_the_head_start_to_the_winner(recent, chosen):
    winner, before = recent[-1].winner, recent[-1].handicap.head_start
    now = after(recent, Handicap(chosen.pace)).head_start
    assert now[winner] <= before[winner]
    assert now[other(winner)] >= before[other(winner)]


def test_well_matched_players_are_left_alone():
    assert after([won(0, 2), won(1, 2)] * 4, EVEN) == EVEN


def test_a_slap_held_back_by_a_head_start_is_not_taken_for_slowness():
    held_back = PastRound(HAND, FirstSlap(1, 20_300), 1, Handicap(head_start=(20, 0)))
    free = PastRound(HAND, FirstSlap(1, 20_300), 1, EVEN)
    assert estimate([held_back] * 6, 1).slowness < estimate([free] * 6, 1).slowness / 2


@pytest.mark.parametrize("late_ms", [0, 1_000, 1_300, 2_500, 4_000])
def test_a_grown_up_who_slaps_soon_after_each_wait_still_gives_a_head_start_next_time(late_ms):
    waited = Handicap(head_start=(CHILDS_HEAD_START, 0))
    childs = PastRound(HAND, FirstSlap(0, 12_000), 0, waited)
    grown_ups = PastRound(HAND, FirstSlap(1, CHILDS_HEAD_START * 1000 + late_ms), 1, waited)
    speeds = [estimate([childs, grown_ups] * 6, seat) for seat in (0, 1)]
    options = child_and_grown_up(ONE_SCREEN, child=0)
    assert replay(rules.open_match(options, (), Random(0), speeds)).handicap.lead >= 10


def test_a_slip_or_a_lost_race_just_after_a_wait_is_not_taken_for_slowness():
    for slapper in (0, 1):
        lost = PastRound(HAND, FirstSlap(slapper, 13_200), 0, WAITING)
        assert updated(Speed(1.5, 0.4), lost, 1).slowness == pytest.approx(1.5, rel=0.05)


def test_a_slap_long_after_a_wait_is_thinking_time():
    late = [PastRound(HAND, FirstSlap(1, 40_000), 1, each) for each in (WAITING, EVEN)]
    waited, free = (estimate([past] * 6, 1).slowness for past in late)
    assert waited == pytest.approx(free, rel=0.02)


@pytest.mark.parametrize("times_practised", [0.05, 0.8])
def test_a_speed_that_was_far_too_quick_gives_way_within_a_game(times_practised):
    blind_or_borrowed = [won(0, times_practised)] * 30
    assert estimate(blind_or_borrowed, 0).slowness < 1
    assert estimate([*blind_or_borrowed, *[won(0, 6)] * 10], 0).slowness > 3


def test_one_absent_minded_round_leaves_a_speed_known():
    speed = estimate([*[won(0, 1)] * 30, won(0, 20)], 0)
    assert speed.is_known
    assert speed.slowness == pytest.approx(1, rel=0.1)


def test_a_hinted_round_says_nothing_of_speed():
    assert estimate([replace(won(0, 1), hinted=True)], 0) == Speed()


def test_a_blind_slap_that_fails_is_not_taken_for_quickness():
    blind = [PastRound(hand, FirstSlap(0, 200), 1, EVEN) for hand in (HAND, NO_SOLUTION)]
    assert after(blind * 3, EVEN) == EVEN


@pytest.mark.parametrize(("quickness", "pace"), [(0.7, "quick"), (3, "standard")])
def test_only_a_practised_player_has_their_pace_tightened(quickness, pace):
    assert after([won(1, quickness)] * 7 + [won(1, quickness, WAITING)]).pace == ("standard", pace)


def test_in_a_match_it_moves_between_rounds_in_sight_of_both_and_forgets():
    table = dealt(keep_close=True, gentle="expert", cards_each=20)
    table.wait(3_000)
    table.win_round(1)
    assert table.view(0).players[0].head_start == table.view(1).players[0].head_start > 0
    for turn in range(2 * ROUNDS_REMEMBERED):
        table.go_on()
        table.win_round(turn % 2)
    assert len(table.state.recent) == ROUNDS_REMEMBERED


def test_switched_off_it_changes_nothing():
    table = dealt(head_start=(4, 0))
    table.win_round(1)
    assert table.state.handicap == Handicap(head_start=(4, 0))


@pytest.mark.parametrize("quicker", [1, 2])
def test_a_player_three_times_slower_wins_about_half_the_rounds(quicker):
    rng, recent, handicap, winners = Random(0), [], EVEN, []
    skills = [LEVELS["regular"]._replace(slowness=s, slips=0) for s in (3 * quicker, quicker)]
    while len(winners) < 600:
        hand = values(rng.sample(deck(face_cards=False), 4))
        if (practised_ms(hand) or 10**6) > 15_000:
            continue  # they would swap it
        ms, seat = min(
            (max(first_idea(hand, skill, rng).after_ms, handicap.wait_ms(seat)), seat)
            for seat, skill in enumerate(skills)
        )
        recent = [*recent, PastRound(hand, FirstSlap(seat, ms), seat, handicap)]
        recent = recent[-ROUNDS_REMEMBERED:]
        handicap = after(recent, EVEN)
        winners.append(seat)
    assert 0.4 <= winners.count(0) / len(winners) <= 0.6
