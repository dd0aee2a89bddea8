"""Time the solver against point24 and a plain float backtracker, and on awkward hands of six.

    python benchmarks/solver.py

Every timing is of CPU time in a process of its own, so the caches start empty. Imports are
not timed.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time
from itertools import combinations, combinations_with_replacement

import twentyfour

HANDS = list(combinations_with_replacement(range(1, 14), 4))
SAMPLE = random.Random(24).sample(HANDS, 60)
RUNS = 3
SIX_CARDS = [
    ((1, 2, 3, 4, 5, 6), 24),
    ((1, 2, 3, 4, 5, 6), 1),
    ((1, 2, 3, 4, 5, 6), 2),
    ((1, 2, 3, 4, 6, 12), 6),
    ((1, 2, 3, 4, 7, 8), 1),
    ((1, 1, 1, 1, 1, 1), 1),
    ((1, 1, 2, 2, 3, 4), 2),
    ((25, 50, 75, 100, 3, 6), 952),
    ((967, 971, 977, 983, 991, 997), 24),
    ((967, 971, 977, 983, 991, 997), 99_991),
    ((1, 2, 997, 998, 999, 1000), 1),
]


def backtrack(values):
    """The usual solver: combine any two floats, recurse, and stop at the first 24."""
    if len(values) == 1:
        return abs(values[0] - 24) < 1e-6
    for i, j in combinations(range(len(values)), 2):
        a, b = values[i], values[j]
        others = [value for k, value in enumerate(values) if k != i and k != j]
        results = [a + b, a - b, b - a, a * b]
        if abs(b) > 1e-6:
            results.append(a / b)
        if abs(a) > 1e-6:
            results.append(b / a)
        for result in results:
            if backtrack([*others, result]):
                return True
    return False


def run_job(job):
    """Print the seconds that the job takes for one hand, and a count of what it found."""
    if job == "point24":
        import point24

        hands, work = SAMPLE, lambda hand: len(point24.solve(*hand))
    elif job == "solve":
        hands, work = HANDS, lambda hand: len([str(s) for s in twentyfour.solve(hand)])
    elif job == "solvable":
        hands, work = HANDS, twentyfour.solvable
    elif job == "backtrack":
        hands, work = HANDS, lambda hand: backtrack([float(card) for card in hand])
    elif job == "difficulty":
        hands, work = HANDS, lambda hand: twentyfour.difficulty(hand) is not None
    else:
        cards, target = SIX_CARDS[int(job)]
        hands, work = [cards], lambda hand: len(twentyfour.solve(hand, target))
    start = time.process_time()
    found = sum(work(hand) for hand in hands)
    print((time.process_time() - start) / len(hands), found)


def measure(job):
    output = subprocess.check_output([sys.executable, __file__, "--job", job], text=True)
    seconds, found = output.split()
    return float(seconds), int(found)


def compare(ours, theirs):
    # Turn about, so that a busy spell on the machine slows both alike.
    runs = [(measure(ours), measure(theirs)) for _ in range(RUNS)]
    for name, timings in zip((ours, theirs), zip(*runs, strict=True), strict=True):
        median = statistics.median(seconds for seconds, _ in timings)
        print(f"{name:<11}{median * 1e6:>9,.0f} us a hand, found {timings[0][1]:,}")
    ratios = sorted(slow / quick for (quick, _), (slow, _) in runs)
    print(f"  {statistics.median(ratios):.0f} times as fast ({ratios[0]:.0f} to {ratios[-1]:.0f})")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--job", help=argparse.SUPPRESS)
    if job := parser.parse_args().job:
        run_job(job)
        return
    print(f"All {len(HANDS):,} hands of 1 to 13 (point24: {len(SAMPLE)}), median of {RUNS} runs")
    compare("solve", "point24")
    compare("solvable", "backtrack")
    print(f"{'difficulty':<11}{measure('difficulty')[0] * 1e6:>9,.0f} us a hand\n\nSix cards")
    for index, (cards, target) in enumerate(SIX_CARDS):
        seconds, found = measure(str(index))
        print(f"{' '.join(map(str, cards)):<24} to {target:<6}{seconds:6.2f} s {found:>6,} listed")


if __name__ == "__main__":
    main()
