"""The cost of a round of `Game` and of `twentyfour grade`, each against a bare `check`.

    python benchmarks/api.py [--rows 100000]

Times are of CPU. `grade` runs as a user runs it, start-up included. Needs Linux or macOS.
"""

import argparse
import copy
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import twentyfour

RUNS = 5
KEYBOARD = str.maketrans("−×÷", "-*/", " ")


def cpu(work) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def an_answer(cards, rng: random.Random) -> str:
    """Right three times in four, if it can be."""
    solutions = twentyfour.solve(cards)
    if solutions and rng.random() < 0.75:
        return str(rng.choice(solutions)).translate(KEYBOARD)
    return "+".join(map(str, cards))


def time_rounds(rounds: int) -> None:
    rng, games, answers = random.Random(24), [], []
    while len(answers) < rounds:
        game, moves = twentyfour.Game(seed=len(games)), []
        while game.winner is None:
            moves.append((rng.randrange(2), an_answer(game.cards, rng)))
            answers.append((moves[-1][1], game.cards))
            game.answer(*moves[-1])
        games.append(moves)

    def play() -> None:
        for seed, moves in enumerate(games):
            game = twentyfour.Game(seed=seed)
            for move in moves:
                game.answer(*move)

    ratios = [cpu(play) / cpu(lambda: check_all(answers)) for _ in range(RUNS)]
    print(f"A round: {statistics.median(ratios):.2f} checks (at most 5), {len(answers):,} rounds")
    game = twentyfour.Game(seed=0)
    copying = cpu(lambda: [copy.deepcopy(game).winner for _ in answers])
    print(f"A copy: {copying / cpu(lambda: check_all(answers)):.2f} checks")


def check_all(answers) -> None:
    for answer, cards in answers:
        twentyfour.check(answer, cards)


def run_grade(path: Path) -> tuple[float, int]:
    """CPU seconds and peak memory. A child's peak counts its parent's, so a small one starts it."""
    measure = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss)"
    )
    command = [sys.executable, "-c", measure, sys.executable, "-m", "twentyfour", "grade", path]
    seconds, peak = subprocess.check_output(command, stderr=subprocess.DEVNULL).split()
    return float(seconds), int(peak)


def time_grade(rows: int) -> None:
    rng = random.Random(24)
    kinds = [(an_answer(hand, rng), hand) for hand in twentyfour.hands(face_cards=True)]
    answers = rng.choices(kinds, k=rows)
    lines = [
        json.dumps(
            {"id": n, "cards": " ".join(map(str, cards)) if n % 2 else cards, "answer": text}
        )
        for n, (text, cards) in enumerate(answers)
    ]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "answers.jsonl")
        path.write_text("\n".join(lines[: rows // 10]))
        _, small_peak = run_grade(path)
        path.write_text("\n".join(lines))
        seconds, peak = run_grade(path)
    ratio = seconds / cpu(lambda: check_all(answers))
    print(f"grade, {rows:,} rows: {seconds:.1f} s, {ratio:.2f} times check's CPU (at most 1.5)")
    print(f"Its peak memory: {peak / small_peak:.3f} times that for {rows // 10:,} rows")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    size = parser.parse_args().rows
    time_rounds(size // 50)
    time_grade(size)
