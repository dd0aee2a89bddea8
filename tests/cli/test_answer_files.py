"""`grade` on each kind of file, and its totals."""

import csv
import io
import json

import pytest

from tests.cli.test_commands import run

ROWS = [
    {"cards": "3 3 8 8", "answer": "Well, let me see.\nAnswer: 8÷(3-8÷3)"},
    {"cards": "1,1,4,6", "answer": "4*6*1*1"},
    {"cards": "1 1 4 6", "answer": "4+6+1+1"},
    {"cards": "1 1 1 1", "answer": "no solution"},
    {"cards": "4 6", "answer": ""},
]
LINES = "\n".join(map(json.dumps, ROWS))


def as_csv(headings=("cards", "answer"), **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([headings, *map(dict.values, ROWS)])
    return text.getvalue()


@pytest.fixture
def grade(tmp_path):
    def grade_file(name, content, *options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("grade", str(path), *options)

    return grade_file


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps(ROWS)),
        ("a.JSON", "\ufeff" + json.dumps(ROWS, indent=2, ensure_ascii=False)),
        ("a.json", LINES),
        ("a.csv", as_csv()),
        ("a.csv", as_csv(quoting=csv.QUOTE_ALL).replace('","', '", "')),
        ("a.csv", "\ufeffRun 3\r\n\r\n" + as_csv((" Cards", "ANSWER"), delimiter=";") + ";\r\n"),
        ("a.tsv", as_csv(delimiter="\t", lineterminator="\n")),
    ],
)
def test_every_format_gives_the_same_results(grade, name, content):
    result = grade(name, content)
    assert (result.exit_code, result.output) == (0, grade("a.jsonl", LINES).output)


def test_totals_give_the_share_correct_in_all_and_by_tier(grade):
    assert grade("a.jsonl", LINES + "\noops").stderr.splitlines() == [
        "6 rows: 3 correct, 1 wrong, 1 unreadable, 1 bad.",
        "Correct in all   60.0%  3 of 5",
        "  easy           50.0%  1 of 2",
        "  expert        100.0%  1 of 1",
        "  no solution   100.0%  1 of 1",
        "  no tier         0.0%  0 of 1",
    ]
    assert grade("a.json", "[]").stderr == "0 rows: 0 correct, 0 wrong, 0 unreadable, 0 bad.\n"


def test_the_fields_may_have_other_names(grade):
    options = "--cards-field", "input", "--answer-field", "output"
    row = {"input": "4 6", "output": "4*6", "answer": "the key", "cards": "red"}
    result = json.loads(grade("a.jsonl", json.dumps(row), *options).stdout)
    assert result["outcome"] == "correct"
    assert (result["answer"], result["cards"], result["row_cards"]) == ("the key", [4, 6], "red")
    assert grade("a.csv", as_csv(("input", "output")), *options).stderr.startswith("5 rows: 3 cor")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jsonl", json.dumps(ROWS), "JSON array"),
        ("a.txt", json.dumps(ROWS, indent=2), "JSON array"),
        ("a.csv", json.dumps(ROWS), "JSON array"),
        ("a.csv", LINES, "JSON Lines"),
        ("a.jsonl", as_csv(), "CSV"),
        ("a.json", as_csv(), "not a JSON array"),
        ("a.json", f"```json\n{json.dumps(ROWS, indent=2)}\n```", "not a JSON array"),
        ("a.txt", "4*6\n3*8\n", "not JSON Lines"),
        ("a.jsonl", "\n".join(map(repr, ROWS)), "Python"),
        ("a.json", json.dumps({"rows": ROWS}, indent=2), "one JSON object"),
        ("a.json", json.dumps(ROWS)[:-5], "line 1, column"),
        ("a.json", "[1, 2]", "no rows"),
        ("a.json", "[" * 100_000, "nested"),
        ("a.json", json.dumps(ROWS, ensure_ascii=False).encode("cp1252"), "UTF-8"),
        ("a.csv", as_csv().encode("utf-16"), "UTF-16"),
        ("a.xlsx", b"PK\x03\x04\n\n", "spreadsheet"),
        ("a.csv", as_csv(("input", "output")), "--cards-field"),
        ("a.csv", as_csv(("cards", "answer", "Answer")), "two columns"),
        ("a.csv", 'cards,answer\n4 6,"4*6\n', "line 2"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_file_that_cannot_be_read_gets_one_message(grade, name, content, cause):
    result = grade(name, content)
    assert (result.exit_code, result.stdout) == (2, "")
    (message,) = result.stderr.splitlines()
    assert cause in message


def test_a_bad_row_of_csv_gives_its_line_and_the_rest_go_on(grade):
    result = grade("a.csv", b'cards,answer\n4 6,"4*\n6"\n4,6,4*6\n4 6,4\xd76\n4 6\n4 6,4*6')
    rows = list(map(json.loads, result.stdout.splitlines()))
    assert [row.get("line", row.get("outcome")) for row in rows] == ["correct", 4, 5, 6, "correct"]
