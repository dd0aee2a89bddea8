"""Keep it close."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.game.table import HAND, NO_SOLUTION, dealt
from twentyfour.game.cards import deck, values
from twentyfour.game.computer.ideas import first_idea, practised_ms
from twentyfour.game.computer.levels import LEVELS
from twentyfour.game.handicap.adjust import ROUNDS_REMEMBERED, next_handicap
from twentyfour.game.handicap.speed import slowness
from twentyfour.game.options import LONGEST_HEAD_START, TIME_ALLOWED, Handicap
from twentyfour.game.seats import BySeat, other
from twentyfour.game.state import FirstSlap, PastRound

EVEN = Handicap()
SEATS = st.sampled_from((0, 1))
PACES = st.sampled_from(list(TIME_ALLOWED))
LEADS = st.integers(-30, 30).map(lambda lead: (max(0, lead), max(0, -lead)))
HANDICAPS = st.builds(Handicap, st.builds(BySeat, PACES, PACES), LEADS)
HANDS = st.tuples(*[st.integers(1, 13)] * 4)
ROUNDS = st.builds(
    PastRound, HANDS, st.builds(FirstSlap, SEATS, st.integers(0, 10**10)), SEATS, HANDICAPS
)


def won(seat, times_practised, handicap=EVEN):
    slap = FirstSlap(seat, round(times_practised * practised_ms(HAND)))
    return PastRound(HAND, slap, seat, handicap)


@given(st.lists(ROUNDS, min_size=1, max_size=ROUNDS_REMEMBERED), HANDICAPS)
def test_whatever_happened_the_handicap_is_one_that_players_could_choose(recent, chosen):
    handicap = next_handicap(recent, chosen)
    assert min(handicap.head_start) == 0
    assert max(handicap.head_start) <= LONGEST_HEAD_START
    for was, now in zip(chosen.pace, handicap.pace, strict=True):
        assert now == was or (was, now) == ("standard", "quick")


def test_one_round_is_enough_to_start_helping_and_seats_are_treated_alike():
    helped = next_handicap([won(1, 1)], EVEN).head_start
    assert helped[0] >= 10
    assert next_handicap([won(0, 1)], EVEN).head_start == helped[::-1]


def test_it_starts_from_the_chosen_head_start():
    chosen = Handicap(head_start=(20, 0))
    recent = [won(0, 1, chosen)] * 4
    assert next_handicap(recent[:1], chosen).head_start[0] >= 10
    assert next_handicap(recent * 2, chosen) == next_handicap(recent * 2, EVEN)


@given(st.lists(ROUNDS, min_size=1, max_size=ROUNDS_REMEMBERED), HANDICAPS)
def test_losing_a_round_never_moves_the_head_start_to_the_winner(recent, chosen):
    winner, before = recent[-1].winner, recent[-1].handicap.head_start
    after = next_handicap(recent, chosen).head_start
    assert after[winner] <= before[winner]
    assert after[other(winner)] >= before[other(winner)]


def test_a_child_who_wins_twice_and_then_misses_does_not_hand_over_the_head_start():
    handicap = chosen = Handicap(head_start=(10, 0))
    recent = []
    for seat, ms, winner in [(0, 8000, 0), (0, 9000, 0), (0, 10_000, 1), (1, 6000, 1)]:
        recent.append(PastRound(HAND, FirstSlap(seat, ms), winner, handicap))
        handicap = next_handicap(recent, chosen)
        assert handicap.head_start[1] == 0


def test_well_matched_players_are_left_alone():
    assert next_handicap([won(0, 2), won(1, 2)] * 4, EVEN) == EVEN


def test_a_slap_held_back_by_a_head_start_is_not_taken_for_slowness():
    held_back = PastRound(HAND, FirstSlap(1, 20_300), 1, Handicap(head_start=(20, 0)))
    free = PastRound(HAND, FirstSlap(1, 20_300), 1, EVEN)
    assert slowness([held_back] * 6, 1) < slowness([free] * 6, 1) / 2


def test_a_blind_slap_that_fails_is_not_taken_for_quickness():
    blind = [PastRound(hand, FirstSlap(0, 200), 1, EVEN) for hand in (HAND, NO_SOLUTION)]
    assert next_handicap(blind * 3, EVEN) == EVEN


@pytest.mark.parametrize(("quickness", "pace"), [(0.7, "quick"), (3, "standard")])
def test_only_a_practised_player_has_their_pace_tightened(quickness, pace):
    assert next_handicap([won(1, quickness)] * 8, EVEN).pace == ("standard", pace)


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
        handicap = next_handicap(recent, EVEN)
        winners.append(seat)
    assert 0.4 <= winners.count(0) / len(winners) <= 0.6
