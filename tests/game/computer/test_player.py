from collections import Counter
from itertools import combinations_with_replacement, pairwise
from random import Random
from statistics import median

import pytest

from tests.game.table import NO_SOLUTION, dealt
from twentyfour import check, solvable
from twentyfour.arithmetic.answers.check import judge
from twentyfour.game import commands as c
from twentyfour.game import events as e
from twentyfour.game.computer.ideas import first_idea, near_misses
from twentyfour.game.computer.levels import LEVELS
from twentyfour.game.computer.player import Computer
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.game.options import TIME_ALLOWED

EASY = (1, 1, 4, 6)
FLAWLESS = LEVELS["champion"]._replace(slips=0)
HANDS = list(combinations_with_replacement(range(1, 14), 4))


def first_moves(strength, hand, **options):
    view = dealt(hand=hand, **options).view(1)
    return [Computer(strength, Random(seed)).next_move(view) for seed in range(200)]


def computer_answering(**options):
    table = dealt("computer", EASY, level="champion", **options)
    table.wait_for_next()
    assert table.view().answering == 1
    return table


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("pace", TIME_ALLOWED)
def test_left_to_play_it_is_never_refused_and_never_runs_out_of_time(level, pace):
    seed = list(TIME_ALLOWED).index(pace)
    table = dealt("computer", None, pace, (10 * seed, 0), seed=seed, level=level, face_cards=True)
    while table.state.winner is None:
        if table.state.phase == "thinking" and table.state.stuck[1] is not None:
            table.stuck(0, 0)
        table.wait_for_next()
    outcomes = Counter(event.outcome for event in table.log if isinstance(event, e.Judged))
    assert set(outcomes) <= {"correct", "wrong"}
    assert table.state.winner == 1


def test_every_answer_that_it_can_find_is_right():
    rng = Random(0)
    for hand in filter(solvable, HANDS):
        assert check("\n".join(first_idea(hand, FLAWLESS, rng).lines), hand).outcome == "correct"


def test_every_slip_is_true_until_its_last_step_and_is_judged_wrong():
    slips = [(hand, lines) for hand in HANDS[::7] for lines in near_misses(hand)]
    assert len(slips) > 200
    for hand, lines in slips:
        verdict = check("\n".join(lines), hand)
        assert verdict.outcome == "wrong"
        assert not judge("\n".join(lines), hand).left  # or a gentle pace would send it back
        assert tuple(map(str, verdict.steps[:2])) == lines[:2]


def test_it_shows_its_working_a_step_at_a_time():
    table, lines = computer_answering(), []
    for _ in range(2):
        table.wait_for_next()
        lines.append(len(table.view().working.splitlines()))
    table.wait_for_next()
    assert (lines, table.view().result.outcome) == ([1, 2], "correct")


def test_reloading_cannot_put_off_its_writing():
    table = computer_answering()
    for _ in range(10):
        table.leave(0)
        table.wait(400)
        table.arrive(0)
    assert table.view().result.outcome == "correct"


def test_it_finishes_an_answer_after_a_restart():
    table = computer_answering()
    table.restart()
    table.arrive(0)
    table.wait(4_000)
    assert table.view().result.outcome == "correct"


def test_it_gives_up_an_answer_that_it_cannot_remember():
    table = dealt("computer", NO_SOLUTION)
    table.entries.append([e.Slapped(1, 5_000)])
    table.restart()
    table.wait(4_000)
    assert table.view().result.outcome == "gave_up"


def test_it_takes_no_round_from_an_absent_player_nor_pounces_on_their_return():
    table = dealt("computer", EASY, level="champion")
    table.leave(0)
    table.wait(60_000)
    table.arrive(0)
    table.wait(COUNTDOWN_MS + 1_500)
    assert table.view().phase == "thinking"


def test_a_quicker_hand_on_a_slow_link_beats_it():
    table = dealt("computer", EASY, level="champion", allowances=(300, 0))
    table.wait_for_next()
    quicker_ms = table.view().elapsed_ms - 50
    table.wait(200)
    table.slap(0, quicker_ms)
    assert (table.view().answering, table.view().slap.margin_ms) == (0, 50)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("head_start", [0, 30])
def test_saying_stuck_is_settled_within_five_seconds_and_never_hastens_a_slap(level, head_start):
    for seed in range(15):
        options = {"level": level, "seed": seed, "head_start": (head_start, 0)}
        table, undisturbed = (dealt("computer", None, **options) for _ in range(2))
        table.wait(1_000)
        table.stuck(0, 0)
        table.wait(5_000)
        undisturbed.wait(6_000)
        assert table.view().phase != "thinking"
        assert table.view().slap in (None, undisturbed.view().slap)


@pytest.mark.parametrize("level", LEVELS)
def test_when_it_says_stuck_does_not_depend_on_there_being_a_solution(level):
    hard, hopeless = (first_moves(LEVELS[level], hand) for hand in ((2, 7, 8, 9), NO_SOLUTION))
    pairs = [pair for pair in zip(hard, hopeless, strict=True) if type(pair[0].command) is c.Stuck]
    assert len(pairs) > 50
    assert all(one == other for one, other in pairs)


def test_it_keeps_quiet_through_a_head_start_whatever_the_cards():
    for hand in (EASY, NO_SOLUTION):
        assert min(m.after_ms for m in first_moves(FLAWLESS, hand, head_start=(30, 0))) > 30_000


@pytest.mark.parametrize("level", LEVELS)
def test_it_is_quick_on_an_easy_hand_and_usually_stuck_on_a_hard_one(level):
    easy, hard = (first_moves(LEVELS[level], hand) for hand in (EASY, (1, 3, 4, 6)))
    assert median(move.after_ms for move in easy) < 10_000
    assert sum(isinstance(move.command, c.Stuck) for move in hard) > 0.7 * len(hard)
    assert max(move.after_ms for move in hard) < 45_000


def test_each_level_is_quicker_than_the_one_below():
    times = [
        median(m.after_ms for m in first_moves(strength, EASY)) for strength in LEVELS.values()
    ]
    assert all(slower > quicker for slower, quicker in pairwise(times))


def test_the_beginner_knows_no_fractions_and_is_sometimes_wrong():
    rng, hand = Random(0), (1, 4, 5, 6)
    ideas = [first_idea(hand, LEVELS["beginner"], rng) for _ in range(100)]
    assert {check("\n".join(idea.lines), hand).outcome for idea in ideas if idea} == {"wrong"}
    assert ideas.count(None) > 50
