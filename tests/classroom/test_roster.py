"""rosters.json is model-labelled, and its names are made up."""

import json
import unicodedata
from pathlib import Path

import pytest

from twentyfour.base.names import LONGEST_NAME
from twentyfour.base.refusal import Refusal
from twentyfour.classroom.names import short_names
from twentyfour.classroom.roster.reader import read_roster

ROSTERS = json.loads(Path(__file__).with_name("rosters.json").read_text(encoding="utf-8"))
THREE = ["Ada Brook", "José Núñez", "Sam Oak"]
PASTED = [
    lambda text: text,
    lambda text: "\ufeff" + text.replace("\r", "").replace("\n", "\r\n") + "\r\n\r\n",
    lambda text: text.replace("\r", "").replace("\n", "\r"),
    lambda text: "\n\n" + text.replace(" ", "\u00a0").replace("\n", " \n\n"),
    lambda text: unicodedata.normalize("NFD", text),
    lambda text: "Class 4B\n" + text,
    lambda text: f"```csv\nsep=,\n{text}\n```",
]


@pytest.mark.parametrize("paste", PASTED)
@pytest.mark.parametrize("roster", ROSTERS, ids=lambda roster: roster["kind"])
def test_lists_as_teachers_paste_them(roster, paste):
    assert read_roster(paste(roster["text"])).names == roster["names"]


@pytest.mark.parametrize(
    "text",
    [
        "1) Ada Brook\n(2) José Núñez\n3 - Sam Oak",
        "• Ada Brook\n- José Núñez\n* Sam Oak",
        "1\tAda Brook\n2\tJosé Núñez\n3\tSam Oak",
        "1.\tBrook, Ada\n2.\tNúñez, José\n3.\tOak, Sam",
        "1. Brook, Ada\n2. Núñez, José\n3. Oak, Sam",
        "Ada Brook,\nJosé Núñez,\nSam Oak",
        "Ada Brook, José Núñez and Sam Oak",
        "Ada Brook\tJosé Núñez\tSam Oak",
        "Brook, Ada; Núñez, José; Oak, Sam",
        "Ada Brook <a@example.org>; José Núñez <j@example.org>; Sam Oak <s@example.org>",
        "Ada Brook,a@example.org,4B\nJosé Núñez,j@example.org,4B\nSam Oak,s@example.org,4A",
        '"Brook, Ada"\n"Núñez, José"\n"Oak, Sam"',
        "Name\nBrook, Ada\nNúñez, José\nOak, Sam\nTotal: 3",
        "Mrs Patel\nAda Brook\nJosé Núñez\nSam Oak",
        "Tuesday maths\nAda Brook\nJosé Núñez\nSam Oak",
        "Sea Otters\n1. Ada Brook\n2. José Núñez\n3. Sam Oak",
        "Otters\n\nAda Brook\nJosé Núñez\nSam Oak",
        "Ada Brook\n\nJosé Núñez\nSam Oak",
        "Maple 2026\nAda Brook\nJosé Núñez\nSam Oak",
        'Student,ID\n  Points Possible,\n"Brook, Ada",1\n"Núñez, José",2\n"Oak, Sam",3',
        "Student ID,Student Name,Parent Name\n1,Ada Brook,X\n2,José Núñez,Y\n3,Sam Oak,Z",
        "sep=;\nNom;Prénom\nBrook;Ada\nNúñez;José\nOak;Sam",
        "Name;Vorname\nBrook;Ada\nNúñez;José\nName;Vorname\nOak;Sam",
        "Apellidos,Nombre\nBrook,Ada\nNúñez,José\nOak,Sam\nPromedio,",
        "Last,First,Email,Quiz\nMax score,,,10\nBrook,Ada,a@example.org,\n"
        "Núñez,José,j@example.org,9\nOak,Sam,s@example.org,7",
        "Brook, Ada\nNúñez,José\nOak, Sam",
        "first_name,last_name\nAda,Brook\nJosé,Núñez\nSam,Oak",
        "| Name | Year |\n|---|---|\n| Ada Brook | 4 |\n| José Núñez | 4 |\n| Sam Oak | 4 |",
        "No\tName\tNo\tName\n1\tAda Brook\t3\tSam Oak\n2\tJosé Núñez",
        ",First,Last,,First,Last\n,Ada,Brook,,Sam,Oak\n,José,Núñez,,,",
        "Name,Year,Name,Phone\nAda Brook,4,Jo Brook,1\nJosé Núñez,4,X,2\nSam Oak,4,Y,3",
        "Name         Year  Born\nAda Brook    4     1/2/2018\nJosé Núñez   4\n  Sam Oak    4",
        "Ada Brook 12/03/2018\nJosé Núñez - 2018-02-01\nSam Oak (1.2.18)",
        "1. Ada Brook 2. José Núñez 3. Sam Oak",
        "Girls\nAda Brook\n\nBoys\nJosé Núñez\nSam Oak",
        "Table 1\nAda Brook\nJosé Núñez\nTable 2\nSam Oak",
    ],
)
def test_the_rest_of_each_kind(text):
    assert read_roster(text).names == THREE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("", []),
        ("Mr Oak\nMs Elm\nDr Ash", ["Mr Oak", "Ms Elm", "Dr Ash"]),
        ("Missy\nDrew\nMathis", ["Missy", "Drew", "Mathis"]),
        ("Sam\nSam", ["Sam", "Sam"]),
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("王小一、李小二，张三", ["王小一", "李小二", "张三"]),
        ("1、王小一\n2、李小二", ["王小一", "李小二"]),
        ("王小一 李小二\u3000张三", ["王小一", "李小二", "张三"]),
        ("山田 太郎\n欧阳 小一", ["山田 太郎", "欧阳 小一"]),
        ("姓\t名\n王\t小一", ["王小一"]),
        ("Oak, Sam, Jr.\nde la Cruz, Ana María", ["Sam Oak Jr.", "Ana María de la Cruz"]),
        ("Ada, José, Sam,\nLee, Kim", ["Ada", "José", "Sam", "Lee", "Kim"]),
        ("=1+1\n-2+3\n@Ada\n<img src=x>", ["=1+1", "-2+3", "@Ada", "<img src=x>"]),
    ],
)
def test_names_stay_whole(text, names):
    assert read_roster(text).names == names


def test_she_is_shown_what_was_left_out():
    assert read_roster("Class 4B\nAda\nSam\nTotal 2").left_out == ["Class 4B", "Total 2"]


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("Ada\tBrook\nSam\tOak", "ambiguous_roster", "Line 1, “Ada, Brook”"),
        ("Brook, Ada", "ambiguous_roster", "Line 1"),
        ("Ada Brook, Sam Oak\nLee Wu, Kim Day", "ambiguous_roster", "Line 1"),
        ('Ada\n"Sam\nLee', "bad_roster", "line 2"),
        ("101\n102", "bad_roster", "no names"),
        ("Ada\nJos\ufffd", "bad_roster", "Jos"),
        ("Ada\n" + "x" * 81, "bad_name", "80 letters"),
        ("x" * 200_000, "bad_roster", "Line 1"),
        ("Name," * 100 + "\nAda" * 6, "bad_roster", "too long for a class"),
        ("Ada\n" * 101, "too_many_pupils", "101"),
        ("é" * 131_073, "too_big", "256 KiB"),
    ],
    ids=range(11),
)
def test_a_refusal_names_its_cause(text, code, cause):
    with pytest.raises(Refusal) as refused:
        read_roster(text)
    assert refused.value.code == code
    assert cause in refused.value.message


def test_she_can_settle_an_ambiguous_list():
    text = "Ada\tBrook\nSam\tOak"
    assert read_roster(text, "given_first").names == ["Ada Brook", "Sam Oak"]
    assert read_roster(text, "family_first").names == ["Brook Ada", "Oak Sam"]
    assert read_roster(text, "separate").names == ["Ada", "Brook", "Sam", "Oak"]


def test_a_short_name_shows_no_more_than_tells_it_apart():
    short = {
        "Ada Brook": "Ada",
        "Sam Oak": "Sam Oa.",
        "Sam Olive": "Sam Ol.",
        "sam Pine": "sam P.",
        "Sam": "Sam",
        "王小一": "王小一",
        "李 华": "李华",
    }
    assert short_names(list(short)) == list(short.values())
    assert short_names(["Lee Wu", "Lee Wu"]) == ["Lee (1)", "Lee (2)"]
    assert short_names(["Pupil 10", "Pupil 2"]) == ["Pupil 10", "Pupil 2"]


def test_short_names_differ_and_fit_a_seat():
    long = "María de los Ángeles Fernández de "
    short = short_names([long + "Córdoba", long + "Castro", long + "Castro", "x" * 80, "x" * 79])
    assert len(set(short)) == 5
    assert max(map(len, short)) <= LONGEST_NAME
