import json
import subprocess

import pytest
from typer.testing import CliRunner

from tests.cli.test_commands import COMMAND, run
from twentyfour.cli import app

GOOD = b'{"id": 7, "cards": [3, 3, 8, 8], "answer": "8/(3-8/3)"}'


def grade(data):
    return CliRunner().invoke(app, ["grade", "-"], input=data, catch_exceptions=False)


def graded(**row):
    return json.loads(grade(json.dumps(row)).stdout)


def test_a_row_gains_the_fields_of_check(tmp_path):
    path = tmp_path / "answers.jsonl"
    path.write_bytes(GOOD + b'\n{"cards": "4 6", "answer": "4+6"}\n{"cards": "4 6", "answer": ""}')
    result = run("grade", str(path))
    checked = json.loads(run("check", "8/(3-8/3)", "3388", "--json").stdout)
    assert json.loads(result.stdout.splitlines()[0]) == json.loads(GOOD) | checked
    assert result.stderr.startswith("3 rows: 1 correct, 1 wrong, 1 unreadable, 0 bad.\n")
    assert result.exit_code == 0
    assert grade(result.stdout).stdout == result.stdout


def test_marks_blank_lines_and_line_ends_make_no_difference():
    windows = b"\xef\xbb\xbf" + GOOD + b"\r\n \r\n"
    assert grade(windows * 2).output == grade(GOOD + b"\n" + GOOD).output


@pytest.mark.parametrize(
    "cards", ["A 10 j q", "1,10,11,12", ["A", "10", "J", 12], [1.0, 10, 11, 12], "[1, 10, 11, 12]"]
)
@pytest.mark.parametrize("target", [None, float("nan"), "NA", "24", 24.0])
def test_cards_and_targets_as_other_tools_write_them(cards, target):
    row = graded(cards=cards, target=target, answer="12*(11-10+1)")
    assert (row["cards"], row["target"], row["outcome"]) == ([1, 10, 11, 12], 24, "correct")


@pytest.mark.parametrize(
    "answer",
    [
        "no solution",
        " No Solution. ",
        "NO_SOLUTION",
        "**There’s no solution!**",
        r"\boxed{\text{No solution}}",
        "Answer: impossible",
        "It can't be done",
        "It is not possible to make 24.",
        "No hay solución",
        "无解",
    ],
)
def test_no_solution_is_judged(answer):
    assert graded(cards="1 1 1 1", answer=answer)["outcome"] == "correct"
    assert graded(cards="3 3 8 8", answer=answer)["reason"] == "has_solution"
    assert graded(cards="1 1 1 1", answer=answer, target=4)["outcome"] != "correct"


@pytest.mark.parametrize(
    "answer", ["not impossible", "no solution but 1+1", "None", "impossible to make 25"]
)
def test_what_may_mean_something_else_is_not_no_solution(answer):
    assert graded(cards="1 1 1 1", answer=answer)["outcome"] == "unreadable"


BAD_LINES = {
    "not JSON": b"{cards",
    "one object": b"[1]",
    "UTF-8": b'{"answer": "4\xd76"}',
    "too long": b" " * 2_500_000 + GOOD,
    "nested": b"[" * 200_000,
    "too deeply": b'{"notes": ' + b"[" * 300 + b"1," * 400_000 + b"0.10" + b"]" * 300 + b"}",
    "digits": b'{"id": ' + b"9" * 5000 + b"}",
    'no "cards"': b'{"answer": "1"}',
    'no "answer"': b'{"cards": "3388", "outcome": "correct"}',
    "must be text": b'{"cards": "3388", "answer": ["1"]}',
    "not a card": b'{"cards": [3.5, true], "answer": "1"}',
    "not 1": b'{"cards": [3], "answer": "no solution"}',
    "1e999": b'{"cards": "3388", "answer": "1", "target": 1e999}',
    "True": b'{"cards": "3388", "answer": "1", "target": true}',
}


@pytest.mark.parametrize("cause", BAD_LINES)
def test_a_bad_line_gives_its_number_and_cause_and_the_rest_go_on(cause):
    result = grade(b"\n".join([GOOD, b"", BAD_LINES[cause], GOOD]))
    first, bad, last = map(json.loads, result.stdout.splitlines())
    assert first == last
    assert bad["line"] == 3
    assert cause in bad["error"]
    assert "outcome" not in bad
    assert result.exit_code == 2


def test_a_rows_own_fields_are_never_lost():
    row = graded(cards="4 6", answer="4*6", reason="mine", row_reason="too", error=None)
    assert (row["reason"], row["row_reason"], row["row_row_reason"]) == ("correct", "too", "mine")
    own = (
        r'{"n": [1e999, {"p": 0.10000000000000000001}, NaN, 98765432109876543210], "s": "\ud83d", '
    )
    assert grade(own.encode() + GOOD[1:]).stdout.startswith(own)


def test_each_answer_comes_at_once_down_a_pipe_which_may_close():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "grade", "-"], bufsize=0, **pipes) as process:
        process.stdin.write(GOOD + b"\n")
        assert json.loads(process.stdout.readline())["id"] == 7
        process.stdout.close()
        process.stdin.write(GOOD + b"\n")
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_missing_file_is_named():
    result = run("grade", "nowhere.jsonl")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "nowhere.jsonl" in result.stderr


def test_a_line_end_or_a_character_may_straddle_two_reads():
    row = '{"cards": "4 6", "answer": "四乘六"}\r\n'.encode()
    result = grade(b"".join(b" " * (n % 7) + row for n in range(3_000)) + b"oops")
    assert result.stderr.startswith("3,001 rows: 3,000 correct, 0 wrong, 0 unreadable, 1 bad.\n")
    assert json.loads(result.stdout.splitlines()[-1])["line"] == 3_001
