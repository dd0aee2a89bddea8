"""Check that `solve` matches a table of distinct solutions one to one.

    python benchmarks/compare_solutions.py 24.tsv

Each row holds, between tabs, a hand, its number of solutions, and an expression for each, as
in solutions/0-99/24.tsv of yuuki15/24 (CC0). Rows with a card outside 1 to 13 are skipped.
Exits with 1 if any hand differs.
"""

import argparse
import sys
from collections import Counter
from itertools import combinations_with_replacement
from pathlib import Path

from twentyfour import solve
from twentyfour.arithmetic.answers.check import judge
from twentyfour.arithmetic.solver.other_ways import way_of


def matches(hand, theirs):
    """Whether their list has exactly one expression for each of our solutions."""
    trees = [judge(expression, hand).tree for expression in theirs]
    return all(trees) and Counter(map(way_of, trees)) == Counter(solve(hand))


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
