import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import twentyfour
from twentyfour.cli import app

COMMAND = [sys.executable, "-m", "twentyfour"]


def run(*words):
    return CliRunner().invoke(app, list(words), catch_exceptions=False)


def test_solve_shows_solution_steps_and_difficulty():
    result = run("solve", "3", "3", "8", "8")
    assert result.exit_code == 0
    for part in ("1 way", "8 ÷ (3 − 8 ÷ 3)", "8 ÷ 3 = 8/3", "expert"):
        assert part in result.stdout


@pytest.mark.parametrize("words", [["1,10,11,12"], ["A", "10", "j", "q"], ["a 10", "J,", "12"]])
def test_cards_may_be_typed_in_several_ways(words):
    assert json.loads(run("solve", *words, "--json").stdout)["cards"] == [1, 10, 11, 12]


def test_solve_with_no_solution():
    result = run("solve", "1,1,1,1")
    assert (result.exit_code, result.stdout) == (1, "1 1 1 1 cannot make 24.\n")
    result = run("solve", "1,1,1,1", "--json")
    assert (result.exit_code, json.loads(result.stdout)["solutions"]) == (1, [])


def test_solve_as_json():
    assert json.loads(run("solve", "--json", "--target", "4", "12", "3").stdout) == {
        "cards": [12, 3],
        "target": 4,
        "solutions": [
            {
                "expression": "12 ÷ 3",
                "needs_fractions": False,
                "steps": [{"left": "12", "operator": "÷", "right": "3", "result": "4"}],
            }
        ],
        "difficulty": None,
    }
    assert json.loads(run("solve", "1,1,4,6", "--json").stdout)["difficulty"]["tier"] == "easy"


@pytest.mark.parametrize(
    ("answer", "status", "outcome"),
    [
        ("(8+7)+(10-1)", 0, "correct"),
        ("-1+10+8+7", 0, "correct"),
        ("-(1-10)+8+7=24", 0, "correct"),
        ("8+7+10+1", 1, "wrong"),
        ("8+7+*", 2, "unreadable"),
        ("", 2, "unreadable"),
    ],
)
def test_check(answer, status, outcome):
    verdict = twentyfour.check(answer, [10, 1, 8, 7])
    plain = run("check", answer, "10", "A", "8", "7")
    assert plain.exit_code == status
    assert verdict.message in plain.stdout
    assert all(str(step) in plain.stdout for step in verdict.steps)

    result = run("check", answer, "10,1,8,7", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["outcome"]) == (status, outcome)
    assert (report["reason"], report["message"]) == (verdict.reason, verdict.message)


def test_check_with_another_target():
    assert run("check", "8+7+10+1", "10,1,8,7", "--target=26").exit_code == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("solve", "CARDS"),
        ("solve 3", "2 to 6 cards"),
        ("solve 3 3 8 [red]x", "'red' is not a card"),
        ("solve -3 3 8 8", "'-3' is not a card"),
        ("solve 3 3 8 8 --target 0", "The target must be"),
        ("solve 3 3 8 8 --target ten", "--target"),
        ("solve 3 3 8 8 --jsno", "no option --jsno"),
        ("solve -h", "Try --help"),
        ("check --jsno 3*8 3 8", "no option --jsno"),
        ("check 3*8", "CARDS"),
        ("check 3*8 3 x --json", "'x' is not a card"),
        ("check 3*8 3 8 --target 100001", "The target must be"),
    ],
)
def test_bad_input_names_its_cause(words, cause):
    result = run(*words.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("words", [["solve", "3", "\x1b[2J"], ["check", "3\x1b[2J8", "3", "8"]])
def test_control_codes_are_not_passed_to_the_terminal(words):
    result = run(*words)
    assert result.exit_code == 2
    assert "\x1b" not in result.output


def test_odds():
    result = run("odds")
    assert result.exit_code == 0
    for part in ("79.2%: 566 of 715", "87.5%: 79,936 of 91,390", "3 3 8 8", "100 rounds"):
        assert part in result.stdout
    report = json.loads(run("odds", "--face-cards", "--json").stdout)
    assert (report["solvable_hands"], len(report["hardest"])) == (1362, 10)
    assert report["games"][-1] == {"cards_each": 26, "rounds": 169}


@pytest.mark.parametrize("command", ["solve", "check"])
def test_help_gives_an_example(command):
    result = run(command, "--help")
    assert result.exit_code == 0
    assert f"Example: twentyfour {command}" in result.stdout


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_output_that_is_not_utf_8_gets_keyboard_signs(encoding):
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    output = subprocess.check_output([*COMMAND, "solve", "3,3,8,8"], env=environment)
    assert b"8 / (3 - 8 / 3)" in output


def test_a_closed_pipe_is_not_an_error():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "solve", "3,3,8,8"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("twentyfour", {"typer", "rich", "aiohttp", "textual", "msgspec", "twentyfour.game"}),
        ("twentyfour.cli", {"aiohttp", "textual", "twentyfour.server", "twentyfour.host"}),
        ("twentyfour.server.app", {"babel", "werkzeug", "textual"}),
    ],
)
def test_imports_stay_light(module, unwanted):
    script = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert unwanted.isdisjoint(loaded)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("words", [["solve", "3388"], ["--help"]])
def test_output_that_cannot_be_written_is_a_message_and_status_2(words):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, *words], stdout=full, stderr=subprocess.PIPE, check=False)
    assert done.returncode == 2
    assert b"Could not finish" in done.stderr
    assert b"Traceback" not in done.stderr
