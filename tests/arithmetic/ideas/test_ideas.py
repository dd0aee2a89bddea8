from itertools import accumulate
from random import Random

import pytest

from twentyfour import check, hands, solve
from twentyfour.arithmetic.answers.check import judge
from twentyfour.arithmetic.ideas.hands import first_idea, hands_by_idea, ideas_for, plan_for
from twentyfour.arithmetic.ideas.idea import IDEAS
from twentyfour.arithmetic.ideas.shapes import idea_of, plan_of
from twentyfour.arithmetic.ideas.words import EXAMPLES, NAMES, THOUGHTS
from twentyfour.arithmetic.solver.solution import tree_of


def written(answer):
    cards = [int(word) for word in "".join(c if c.isdigit() else " " for c in answer).split()]
    return judge(answer, cards).tree


def test_how_many_hands_each_idea_works_on():
    assert [len(hands(idea=idea)) for idea in IDEAS] == [57, 38, 381, 236, 199, 167, 113, 10]


def test_how_many_hands_the_ideas_so_far_cover():
    filed = [len(hands_by_idea()[idea]) for idea in IDEAS]
    assert list(accumulate(filed)) == [57, 92, 408, 437, 514, 553, 556, 566]


def test_with_face_cards_five_hands_can_only_overshoot_with_a_sum():
    every = hands(face_cards=True)
    assert len(every) == 1362
    assert all(map(first_idea, every))
    alone = [hand for hand in every if ideas_for(hand) == ("overshoot",)]
    assert sum(plan_for("overshoot", hand).first.operator == "+" for hand in alone) >= 5
    assert str(plan_for("overshoot", (2, 2, 12, 13)).tree) == "13 + 12 − 2 ÷ 2"


@pytest.mark.parametrize(
    ("answer", "idea", "first", "second"),
    [
        ("9+9+7-1", "sums", 25, 1),
        ("9-1+9+7", "sums", 25, 1),
        ("6+6+6+6", "sums", 18, 6),
        ("3*8*(5-4)", "spares", 24, 1),
        ("8*(3*(5-4))", "spares", 24, 1),
        ("3*8+5-5", "spares", 24, 0),
        ("3*7*8/7", "spares", 24, 0),
        ("4*6*1*1", "spares", 24, 0),
        ("(12+12)/(3-2)", "spares", 24, 1),
        ("8*(5-1-1)", "keep-one", 8, 3),
        ("(1+1-5)*(-8)", "keep-one", 8, 3),
        ("10+7+7*1", "keep-one", 1, 24),
        ("(10+7+7)/1", "keep-one", 1, 24),
        ("(5-1)*(7-1)", "two-and-two", 6, 4),
        ("4+4*4+4", "top-up", 16, 8),
        ("4*5+7-3", "top-up", 20, 4),
        ("3*7*1+3", "top-up", 21, 3),
        ("10+9+10/2", "top-up", 5, 19),
        ("5*5-3/3", "overshoot", 25, 1),
        ("5*6+2-8", "overshoot", 30, 6),
        ("12+13-2/2", "overshoot", 25, 1),
        ("(7*7-1)/2", "share", 48, 2),
        ("(5-1/5)*5", "fractions", 4.8, 5),
    ],
)
def test_what_a_player_wrote_is_named_and_parted(answer, idea, first, second):
    plan = plan_of(written(answer))
    assert (plan.idea, float(plan.first.value), plan.second.value) == (idea, first, second)


def test_steps_are_named_as_a_whole_sum_is():
    assert idea_of(judge("5-1=4, 4-1=3, 3x8=24", (1, 1, 5, 8)).tree) == "keep-one"


def test_every_solution_has_an_idea_that_works_on_its_hand():
    for hand in hands(face_cards=True):
        for solution in solve(hand):
            assert str(tree_of(solution)) == str(solution)
            assert (solution.idea == "fractions") == solution.needs_fractions
            assert solution.needs_fractions or solution.idea in ideas_for(hand), solution


def test_every_plan_is_a_right_answer_with_no_negative_step():
    for hand in hands(face_cards=True):
        for idea in ideas_for(hand):
            tree = plan_for(idea, hand).tree
            verdict = check(str(tree), hand)
            assert verdict.correct, tree
            assert verdict.steps == tree.steps
            assert all(step.result >= 0 for step in tree.steps)
        assert idea_of(plan_for(first_idea(hand), hand).tree) == first_idea(hand)


def test_cards_of_any_size_have_ideas():
    random = Random(1)
    sizes = (1, 1, 1, 2, 2, 3, 5, 5, 12, 22, 23, 24, 24, 25, 26, 30, 48, 120)
    for _ in range(600):
        hand = random.choices(sizes, k=4)
        for solution in solve(hand):
            assert check(str(plan_of(tree_of(solution)).tree), hand), solution


def test_only_four_cards_that_make_24_have_ideas():
    assert solve([3, 8])[0].idea is None
    assert solve([1, 2, 3, 4], target=10)[0].idea is None
    assert (first_idea((1, 1, 1, 1)), ideas_for((1, 1, 1, 1))) == (None, ())
    assert plan_for("sums", (4, 4, 4, 4)) is None


def test_an_unknown_idea_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"one of sums, spares, .* not 'products'"):
        hands(idea="products")


def test_each_idea_has_words_and_an_example_that_it_names():
    assert tuple(NAMES) == tuple(THOUGHTS) == tuple(EXAMPLES) == IDEAS
    for idea, hand in EXAMPLES.items():
        assert idea_of(plan_for(idea, hand).tree) == idea
