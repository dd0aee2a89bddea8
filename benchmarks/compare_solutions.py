"""Check that `solve` matches a table of distinct solutions one to one.

    python benchmarks/compare_solutions.py 24.tsv

Each row holds, between tabs, a hand, its number of solutions, and an expression for each, as
in solutions/0-99/24.tsv of yuuki15/24 (CC0). Rows with a card outside 1 to 13 are skipped.
Exits with 1 if any hand differs.
"""

import argparse
import ast
import operator
import sys
from fractions import Fraction
from itertools import combinations_with_replacement
from pathlib import Path

from twentyfour import solve
from twentyfour.arithmetic.solver.equivalence import card_forms, group, step_forms
from twentyfour.arithmetic.solver.other_ways import every_form

OPERATIONS = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("−", operator.sub),
    ast.Mult: ("×", operator.mul),
    ast.Div: ("÷", operator.truediv),
}


def read(node):
    """The value of a parsed expression, and its forms."""
    if isinstance(node, ast.Constant):
        return Fraction(node.value), card_forms(node.value)
    (left, left_forms), (right, right_forms) = read(node.left), read(node.right)
    sign, operation = OPERATIONS[type(node.op)]
    forms = step_forms(
        left_forms, left.as_integer_ratio(), sign, right_forms, right.as_integer_ratio()
    )
    return operation(left, right), next(forms)


def matches(hand, theirs):
    """Whether each list has exactly one expression from each group of the hand."""
    links = every_form(hand, (24, 1))
    numbers = {flat: number for (flat, _), number in zip(links, group(links), strict=True)}

    def groups(texts):
        trees = [ast.parse(t.translate(str.maketrans("−×÷", "-*/")), mode="eval") for t in texts]
        return sorted(numbers.get(read(tree.body)[1][0], -1) for tree in trees)

    return groups(theirs) == groups(map(str, solve(hand))) == sorted(set(numbers.values()))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("table", type=Path, help="the table of distinct solutions")
    table = {}
    for row in parser.parse_args().table.read_text(encoding="utf-8").splitlines():
        cards, _, *expressions = row.split("\t")
        table[tuple(sorted(map(int, cards.split())))] = expressions

    hands = list(combinations_with_replacement(range(1, 14), 4))
    different = [hand for hand in hands if not matches(hand, table.get(hand, []))]
    for hand in different:
        print(*hand, "\n  table:", table.get(hand, []), "\n  solve:", solve(hand))
    listed = [table[hand] for hand in hands if hand in table]
    print(f"The table lists {sum(map(len, listed)):,} solutions for {len(listed):,} hands.")
    print(f"{len(hands) - len(different):,} of {len(hands):,} hands match one to one.")
    sys.exit(1 if different else 0)


if __name__ == "__main__":
    main()
