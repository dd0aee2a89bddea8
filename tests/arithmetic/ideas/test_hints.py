import re
from fractions import Fraction
from itertools import chain, combinations_with_replacement

import pytest

from twentyfour import check, solvable, solve
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.ideas.hands import ideas_for
from twentyfour.arithmetic.ideas.hints import hints, next_step


def said(cards, prefer=()):
    return [clue.sentence for clue in hints(cards, prefer).hints]


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def can_make(cards, goal):
    if len(cards) == 2:
        low, high = sorted(cards)
        return goal in (high + low, high - low, high * low, Fraction(high, low))
    return solvable(cards, goal)


def after(values, step):
    rest = list(values)
    rest.remove(step.left)
    rest.remove(step.right)
    return [*rest, step.result]


def test_the_ladder_goes_from_the_thought_to_the_goal_to_a_step():
    assert said([5, 1, 8, 1]) == [
        "Keep one card. Keep the 8.",
        "8 × 3 is 24. Make 3 from 5, 1 and 1.",
        "For the first step. Try 5 − 1 = 4.",
    ]


def test_a_fraction_is_never_the_goal():
    assert said([1, 5, 5, 5])[1] == "Keep the 5 for last. Make a fraction from 5 and 1."


def test_an_idea_that_the_player_knows_comes_first_if_it_works():
    assert hints([1, 2, 5, 8], ["sums", "two-and-two"]).idea == "two-and-two"
    assert hints([1, 2, 5, 8], ["sums"]).idea == "keep-one"


def test_a_hand_with_no_solution_has_no_hints():
    assert hints([1, 1, 1, 1], ["sums"]) is None


def test_on_every_hand_and_under_every_idea_each_number_can_be_seen_or_got():
    every = list(filter(solvable, combinations_with_replacement(range(1, 14), 4)))
    assert len(every) == 1_362
    for hand in every:
        for idea in ideas_for(hand):
            ladder = hints(hand, [idea])
            thought, goal, step = ladder.hints
            assert ladder.idea == idea
            assert check(ladder.answer, hand)
            assert check("\n".join(ladder.steps), hand)
            assert set(numbers(thought.sentence)) <= {*hand, 24}
            assert "/" not in thought.sentence + goal.sentence

            if idea == "fractions":
                (kept,), named = numbers(goal.heading), numbers(goal.advice)
                assert kept in hand
            else:
                left, right, _ = numbers(goal.heading)
                assert check(goal.heading.replace(" is ", " = "), [left, right])
                wanted, *named = numbers(goal.advice)
                assert can_make(named, wanted)
                rest = list(hand)
                for card in named:
                    rest.remove(card)
                if idea == "spares":
                    assert (sorted(rest), wanted < 2) == (sorted((left, right)), True)
                else:
                    assert wanted in (left, right)
                    other = left + right - wanted
                    assert rest == [other] if len(rest) == 1 else can_make(rest, other)

            # The step is a true one, on the cards of the goal.
            assert ladder.steps[0] in step.advice
            assert set(numbers(step.advice)[:2]) <= set(named)
            assert check(ladder.steps[0], hand).reason == "left_over"


def test_after_the_first_step_the_next_keeps_to_the_same_idea():
    values = list(map(Fraction, (4, 1, 8)))
    assert str(next_step(values, [1, 1, 5, 8], ["keep-one"])) == "4 − 1 = 3"
    values = list(map(Fraction, (6, 5, 1)))
    assert str(next_step(values, [1, 1, 5, 7], ["two-and-two"])) == "5 − 1 = 4"


def test_following_the_steps_from_any_good_start_gives_a_right_answer():
    for hand in chain(*hands_by_tier().values()):
        values, lines = list(map(Fraction, hand)), []
        step = solve(hand)[-1].steps[0]
        while step:
            values = after(values, step)
            lines.append(str(step))
            step = next_step(values, hand) if len(values) > 1 else None
        assert check("\n".join(lines), hand)


@pytest.mark.parametrize(
    ("values", "step"),
    [(["8", "1/3"], "8 ÷ (1/3) = 24"), (["-3", "-8"], "(−3) × (−8) = 24"), (["0", "5"], "None")],
)
def test_fractions_negatives_and_dead_ends(values, step):
    assert str(next_step(list(map(Fraction, values)), [3, 3, 8, 8])) == step
