from fractions import Fraction
from operator import add, mul, sub, truediv
from random import Random

import pytest

from twentyfour.arithmetic.ideas.hands import first_idea, works_on
from twentyfour.arithmetic.ideas.idea import IDEAS
from twentyfour.practice.course.judging import HandAnswer, finishes, judge_puzzle
from twentyfour.practice.course.steps import Puzzle, Quiz
from twentyfour.practice.course.units import make_unit, worked_hand

SEEDS = range(12)
OPERATIONS = {"+": add, "−": sub, "×": mul, "÷": truediv}


def whole_hands(unit):
    return [step for step in unit.steps if isinstance(step, Puzzle) and step.last_step]


def filed_under(puzzle):
    return first_idea(tuple(sorted(puzzle.cards)))


@pytest.mark.parametrize("form", ["whole", "quick", "again"])
@pytest.mark.parametrize("idea", IDEAS)
def test_following_the_moves_solves_every_puzzle_and_finishes_the_unit(idea, form):
    for seed in SEEDS:
        unit = make_unit(idea, form, Random(seed))
        assert unit == make_unit(idea, form, Random(seed))
        for step in unit.steps:
            if isinstance(step, Puzzle):
                assert judge_puzzle(idea, step.cards, step.goal, "\n".join(step.moves)).right
        answers = [HandAnswer(it.cards, "\n".join(it.moves), False) for it in whole_hands(unit)]
        assert finishes(idea, form, answers)
        assert not finishes(idea, form, answers[:1] * 10)


@pytest.mark.parametrize("idea", IDEAS)
def test_help_fades_and_then_earlier_ideas_are_mixed_in(idea):
    earlier = IDEAS[: IDEAS.index(idea)]
    for seed in SEEDS:
        hands = whole_hands(make_unit(idea, "whole", Random(seed)))
        assert [hand.help for hand in hands[:5]] == [3, 2, 1, 0, 0]
        assert all(works_on(idea, tuple(sorted(hand.cards))) for hand in hands[:4])
        assert sum(filed_under(hand) in earlier for hand in hands[4:]) >= min(2, len(earlier))


@pytest.mark.parametrize("idea", IDEAS)
def test_the_animals_own_way_is_never_called_another_way(idea):
    for hand in whole_hands(make_unit(idea, "whole", Random(1))):
        verdict = judge_puzzle(hand.idea, hand.cards, hand.goal, "\n".join(hand.moves))
        assert verdict.says == "24! You used this way:"


def test_the_missing_number_is_not_always_in_the_middle():
    places = {[pick.right for pick in worked_hand(idea).opener.picks].index(True) for idea in IDEAS}
    assert len(places) > 1


@pytest.mark.parametrize("idea", IDEAS)
def test_no_earlier_idea_solves_a_hand_of_the_quick_pass(idea):
    assert [filed_under(hand) for hand in make_unit(idea, "quick", Random(1)).steps] == [idea] * 3


@pytest.mark.parametrize("idea", IDEAS)
def test_a_pick_is_right_exactly_when_it_makes_24(idea):
    last = worked_hand(idea).last_step
    picks = worked_hand(idea).opener.picks
    assert [pick.label for pick in picks if pick.right] == [last.second.value]
    assert len({pick.label for pick in picks}) == 3
    for seed in SEEDS:
        steps = make_unit(idea, "whole", Random(seed)).steps
        (question,) = (step for step in steps if isinstance(step, Quiz))
        assert len({pick.label for pick in question.picks}) == 4
        assert sum(pick.right for pick in question.picks) == 2
        for pick in question.picks:
            left, sign, right = pick.label.split()
            made = OPERATIONS[sign](Fraction(left), Fraction(right.strip("()")))
            assert (made == 24) == pick.right


@pytest.mark.parametrize(
    ("text", "used", "says"),
    [
        ("8 × 6 ÷ (1 + 1)", "share", "24! You used this way:"),
        ("6 ÷ (1 + 1) × 8", "keep-one", "24! You found another way:"),
    ],
)
def test_any_right_answer_is_accepted_and_named(text, used, says):
    verdict = judge_puzzle("share", (1, 1, 6, 8), "24", text)
    assert (verdict.right, verdict.idea, verdict.says) == (True, used, says)


@pytest.mark.parametrize(
    ("cards", "goal", "text", "right", "says"),
    [
        ((5, 1, 1), "3", "5-(1+1)", True, "Yes! You made 3."),
        ((5, 1, 1), "3", "5 - 1 - 1 = 3", True, "Yes! You made 3."),
        ((5, 1, 1), "3", "5+1+1", False, "That makes 7, not 3."),
        ((8, 3), "5", "8*3", False, "That makes 24, not 5."),
        ((4, 4), "0", "4-4", True, "Yes! You made 0."),
        ((1, 3, 4), "1/4", "1-3/4", True, "Yes! You made 1/4."),
    ],
)
def test_a_small_piece_is_judged_by_its_own_goal(cards, goal, text, right, says):
    verdict = judge_puzzle("keep-one", cards, goal, text)
    assert (verdict.right, verdict.says) == (right, says)


@pytest.mark.parametrize("text", ["4 - 1 = 3", "3", "4-1-1+1", "4 + 1 + 1 = 3", ""])
def test_a_small_piece_needs_each_card_once_and_true_steps(text):
    assert not judge_puzzle("keep-one", (4, 1, 1), "3", text).right
