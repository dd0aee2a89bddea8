"""Check that Together and "other ways" credit every right expression to its own solution.

    python -m benchmarks.ways

Tries each order and nesting of each hand of 1 to 13, against the tests' plain solver. Takes a few
minutes. Exits with 1 if any is credited to another solution.
"""

import sys

from tests.arithmetic.solver.test_other_ways import miscredited
from twentyfour import hands


def main():
    tried = missed = 0
    for hand in hands(face_cards=True):
        count, wrong = miscredited(hand)
        tried, missed = tried + count, missed + len(wrong)
        if wrong:
            print(*hand, "-", ", ".join(wrong))
    print(f"{tried - missed:,} of {tried:,} right expressions are credited to their own solution.")
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
