import json

import pytest

import twentyfour
from tests.cli.test_commands import run


def listed(*words):
    return [json.loads(line) for line in run("hands", "--json", *words).stdout.splitlines()]


def test_each_hand_comes_with_its_tier_and_easiest_solution():
    rows = listed("--tier", "expert", "--face-cards")
    assert [tuple(row["cards"]) for row in rows] == twentyfour.hands("expert", face_cards=True)
    for row in rows:
        assert (row["tier"], row["solution"]) == ("expert", str(twentyfour.solve(row["cards"])[0]))
    assert "3 3 8 8      expert  8 ÷ (3 − 8 ÷ 3)" in run("hands", "--tier", "expert").stdout


def test_with_an_idea_each_solution_uses_it():
    rows = listed("--idea", "share")
    assert [tuple(row["cards"]) for row in rows] == twentyfour.hands(idea="share")
    for row in rows:
        last = twentyfour.check(row["solution"], row["cards"]).steps[-1]
        assert (last.operator, last.result) == ("÷", 24)
    assert "top-up" in run("hands", "--idea", "products").stderr


def test_a_sample_repeats_only_with_its_seed():
    sample = listed("--count", "9", "--seed", "0")
    assert len({tuple(row["cards"]) for row in sample}) == 9
    assert listed("--count", "9", "--seed", "0") == sample != listed("--count", "9", "--seed", "1")
    assert listed("--count", "9") != listed("--count", "9")


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["--count", "567"], "only 566"), (["--count", "0"], "--count"), (["--tier", "x"], "easy")],
)
def test_bad_options(words, cause):
    result = run("hands", *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
