import ast
from random import Random

import pytest

from tests.arithmetic.brute_force import every_answer
from twentyfour import hands, solve
from twentyfour.arithmetic.answers.check import judge
from twentyfour.arithmetic.solver.other_ways import other_ways, way_of
from twentyfour.classroom.together import Together, chosen_hand


def miscredited(hand):
    """How many right expressions there are, and those that Together or other ways get wrong."""
    numbers = every_answer(hand)
    ways = solve(hand)
    together = chosen_hand(" ".join(map(str, hand)))
    way_numbers = [numbers[bracketed(str(way))] for way in ways]
    wrong = []
    for answer, number in numbers.items():
        own = way_numbers.index(number)
        others = other_ways(judge(answer, hand).tree)
        if together.way_of(answer) != own or others != ways[:own] + ways[own + 1 :]:
            wrong.append(answer)
    return len(numbers), wrong


def bracketed(text):
    """With brackets round every step, as `every_answer` writes it, by Python's own parser."""
    signs = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷"}

    def written(node):
        if isinstance(node, ast.Constant):
            return str(node.value)
        return f"({written(node.left)} {signs[type(node.op)]} {written(node.right)})"

    return written(ast.parse(text.translate(str.maketrans("−×÷", "-*/")), mode="eval").body)


CLASHING = [(2, 3, 4, 6), (1, 2, 3, 4), (2, 5, 8, 10), (1, 2, 6, 7), (3, 3, 8, 8), (4, 6, 7, 7)]


@pytest.mark.parametrize("hand", CLASHING + Random(19).sample(hands(face_cards=True), 12), ids=str)
def test_every_right_expression_is_credited_to_its_own_solution(hand):
    count, wrong = miscredited(hand)
    assert count > 0
    assert wrong == []


@pytest.mark.parametrize(
    ("hand", "answer", "way"),
    [
        ((2, 3, 4, 6), "3*6+4+2", "4 + 2 + 6 × 3"),
        ((1, 7, 8, 10), "1 - 7 = -6\n8 - (-6) = 14\n14 + 10 = 24", "7 − 1 + 8 + 10"),
        ((1, 7, 8, 10), "-1+10+8+7", "7 − 1 + 8 + 10"),
        ((2, 3, 7, 8), "-(7-3)*(2-8)", "(8 − 2) × (7 − 3)"),
        ((3, 3, 8, 8), "3-8/3=1/3, 8/(1/3)=24", "8 ÷ (3 − 8 ÷ 3)"),
        # The 4 in the second step could be the card, but is taken for the result.
        ((1, 2, 3, 4), "1+3=4, 2+4=6, 4*6=24", "(2 + 1 + 3) × 4"),
        ((1, 2, 3, 4), "2+4=6, 1+3=4, 4*6=24", "(4 + 2) × (3 + 1)"),
        ((1, 2, 3, 4), "1+3=4, 2+4=6, 4*6=24, so (1+3)*(2+4)=24", "(4 + 2) × (3 + 1)"),
        ((1, 2, 3, 4), "24 = 4*6 = (1+3)*(2+4)", "(4 + 2) × (3 + 1)"),
    ],
)
def test_a_way_is_known_however_it_is_written(hand, answer, way):
    assert str(way_of(judge(answer, hand).tree)) == way


@pytest.mark.parametrize("answer", ["1+2+3+4", "1+3=4", "1*2*3*"])
def test_only_a_right_answer_has_a_tree(answer):
    assert judge(answer, (1, 2, 3, 4)).tree is None


def test_a_stored_way_keeps_its_place_however_it_was_written():
    stored = Together((4, 3, 2, 1), ("(1 + 3) × (2 + 4)", "4 × 3 × 2 × 1", "4 × (3 + 2 + 1)"))
    answers = ["(4+2)*(3+1)", "2*3*4/1", "(1+2+3)*4"]
    assert list(map(stored.way_of, answers)) == [0, 1, 2]
