"""Fit the difficulty model to people's solve times, and say how well it ranks unseen hands.

    python benchmarks/fit_difficulty.py 24.csv

The file is src/tot/data/24/24.csv of princeton-nlp/tree-of-thought-llm (MIT), or any part of
it. About three rows in ten are held out by a hash; they are scored if present, never fitted.
"""

import argparse
import csv
import hashlib
from pathlib import Path

import numpy as np

from twentyfour.arithmetic.difficulty.effort import EFFORTS, step_traits
from twentyfour.arithmetic.difficulty.model import ENTRY_SECONDS, difficulty
from twentyfour.arithmetic.hand import TARGET
from twentyfour.arithmetic.solver.search import last_steps

FOLDS, REPEATS = 10, 10
RIDGE = 0.1
OUTLIER = 0.3  # past this error in log seconds, a hand pulls on the fit less and less
HAND_TERMS = ("BASE", "PER_DIFFERENT_CARD", "PER_RATE")


class Hands:
    """Hands and their times, with the summed traits of every expression that solves each."""

    def __init__(self, times):
        self.seconds = np.array(list(times.values()))
        self.different = np.array([len(set(hand)) for hand in times])
        per_hand = [expression_traits(hand, (TARGET, 1)) for hand in times]
        self.traits = np.concatenate(per_hand)
        self.starts = np.cumsum([0] + [len(rows) for rows in per_hand[:-1]])

    def predict(self, weights):
        """The log of the search time for each hand, and its slope along each weight."""
        base, per_different, per_rate, *efforts = weights
        rates = np.exp(-self.traits @ efforts)
        rate = np.add.reduceat(rates, self.starts)
        mean_traits = np.add.reduceat(rates[:, None] * self.traits, self.starts) / rate[:, None]
        slopes = np.c_[np.ones_like(rate), self.different, -np.log(rate), per_rate * mean_traits]
        return base + per_different * self.different - per_rate * np.log(rate), slopes

    def fit(self, chosen):
        """Damped Gauss-Newton on the chosen hands, with a robust loss and a light ridge."""
        weights = np.array([0, 0, 0.5] + [0] * len(EFFORTS))
        ridge = np.diag([0] * len(HAND_TERMS) + [RIDGE] * len(EFFORTS))
        for _ in range(40):
            predicted, slopes = self.predict(weights)
            errors = (np.log(self.seconds - ENTRY_SECONDS) - predicted)[chosen]
            pull = slopes[chosen].T / np.hypot(1, errors / OUTLIER)
            change = np.linalg.solve(pull @ slopes[chosen] + ridge, pull @ errors - ridge @ weights)
            weights += 0.6 * change
        return weights

    def cross_validate(self, seed):
        """Seconds for each hand, predicted by a fit that did not see it."""
        folds = np.random.default_rng(seed).permutation(len(self.seconds)) % FOLDS
        predicted = np.zeros(len(self.seconds))
        for fold in range(FOLDS):
            predicted[folds == fold] = self.predict(self.fit(folds != fold))[0][folds == fold]
        return np.round(ENTRY_SECONDS + np.exp(predicted), 1)


def expression_traits(hand, goal):
    if len(hand) == 1:
        return [np.zeros(len(EFFORTS))]
    found = []
    for left_cards, left, operator, right_cards, right in last_steps(hand, goal):
        traits = step_traits(left, operator, right, goal, TARGET)
        step = np.array([traits.get(trait, 0) for trait in EFFORTS])
        lefts, rights = expression_traits(left_cards, left), expression_traits(right_cards, right)
        found += [step + first + second for first in lefts for second in rights]
    return found


def read_times(path):
    """Seconds by hand: those to fit, and those held out."""
    fitted, held_out = {}, {}
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            hand = tuple(sorted(map(int, row["Puzzles"].split())))
            is_fitted = hashlib.sha256(row["Puzzles"].encode()).digest()[0] % 10 >= 3
            (fitted if is_fitted else held_out)[hand] = float(row["AMT (s)"])
    return fitted, held_out


def rank_correlation(these, those):
    """Spearman's, with tied values sharing their mean rank."""

    def ranks(values):
        _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
        return (np.cumsum(counts) - counts / 2)[places]

    return np.corrcoef(ranks(these), ranks(those))[0, 1]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("times", type=Path, help="the CSV file of solve times")
    fitted, held_out = read_times(parser.parse_args().times)
    hands = Hands(fitted)

    weights = hands.fit(np.full(len(fitted), True))
    for name, weight in zip(HAND_TERMS, weights, strict=False):
        print(f"{name} = {weight:.3f}")
    efforts = zip(EFFORTS, weights[len(HAND_TERMS) :], strict=True)
    print("EFFORTS =", {trait: round(100 * effort) for trait, effort in efforts})

    runs = [hands.cross_validate(seed) for seed in range(REPEATS)]
    scores = [rank_correlation(run, hands.seconds) for run in runs]
    print(f"\n{FOLDS}-fold cross-validation on {len(fitted)} hands, {REPEATS} times over")
    print(f"  rank correlation {np.mean(scores):.3f} ({min(scores):.3f} to {max(scores):.3f})")
    median, ninth = np.percentile(np.abs(np.array(runs) / hands.seconds - 1), [50, 90])
    print(f"  error in seconds: median {median:.0%}, 90th percentile {ninth:.0%}")

    print("\nRank correlation of the package's difficulty() as it stands")
    for name, times in (("fitted", fitted), ("held-out", held_out)):
        if len(times) > 1:
            predicted = [difficulty(hand).seconds for hand in times]
            score = rank_correlation(predicted, list(times.values()))
            print(f"  {len(times)} {name} hands: {score:.3f}")


if __name__ == "__main__":
    main()
