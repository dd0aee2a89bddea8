"""The lists beside this file are model-labelled, and their names are made up."""

import json
import tomllib
import unicodedata
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twentyfour.base.names import LONGEST_NAME
from twentyfour.base.refusal import Refusal
from twentyfour.classroom.names import short_names
from twentyfour.classroom.roster.cutting import cut
from twentyfour.classroom.roster.reader import read_grid, read_roster


def beside(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


THREE = ["Ada Brook", "José Núñez", "Sam Oak"]
MODELLED = tomllib.loads(beside("rosters.toml"))
NAMES_IN = {
    "three": THREE,
    "chinese": ["孟思远", "林小雨", "周安"],
    "spanish": ["Lucía Vega Soto", "Hugo Sanz Rey"],
}
ROSTERS = [
    *json.loads(beside("rosters.json")),
    *json.loads(beside("rosters-more.json")),
    *(
        {"kind": kind, "text": text, "names": names}
        for table, names in NAMES_IN.items()
        for kind, text in MODELLED[table].items()
    ),
]
PIECES = [*'\n\n\n\t,;|:"、()- ', "   ", "Ada", "Sam Oak", "周安", "1", "2. ", "F", " and ", "Jr."]
PIECES += ["Name", "First name", "Surname", "Student", "Teacher", "Table 1", "<a@example.org>"]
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
    assert read_roster(paste(roster["text"])) == roster["names"]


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
    assert read_roster(text) == THREE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("", []),
        ("Mr Oak\nMs Elm\nDr Ash", ["Mr Oak", "Ms Elm", "Dr Ash"]),
        ("Missy\nDrew\nMathis", ["Missy", "Drew", "Mathis"]),
        ("James\nLucas\nAda\nCharles", ["James", "Lucas", "Ada", "Charles"]),
        ("Ada\nSam Oak\nSam Elm\nKit", ["Ada", "Sam Oak", "Sam Elm", "Kit"]),
        ("Ada Roberts\nSam Evans\nKit Green", ["Ada Roberts", "Sam Evans", "Kit Green"]),
        ("Surname Forename,Reg\nBROOK Ada,4B", ["Ada BROOK"]),
        ("Sam\nSam", ["Sam", "Sam"]),
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("王小一、李小二，张三", ["王小一", "李小二", "张三"]),
        ("1、王小一\n2、李小二", ["王小一", "李小二"]),
        ("王小一 李小二\u3000张三", ["王小一", "李小二", "张三"]),
        ("山田 太郎\n欧阳 小一", ["山田 太郎", "欧阳 小一"]),
        ("姓\t名\n王\t小一", ["王小一"]),
        ("Oak, Sam, Jr.\nde la Cruz, Ana María", ["Sam Oak Jr.", "Ana María de la Cruz"]),
        ("Ada, José, Sam,\nLee, Kim", ["Ada", "José", "Sam", "Lee", "Kim"]),
        ("A. Brook\nS. Oak\nJ Núñez", ["A. Brook", "S. Oak", "J Núñez"]),
        ("BROOK Ada\nJJ Oak\nKIT LOWE", ["Ada BROOK", "JJ Oak", "KIT LOWE"]),
        ("Pupil 10\nPupil 2\nPupil 3", ["Pupil 10", "Pupil 2", "Pupil 3"]),
        ("Nina, Ta, Alta, Na", ["Nina", "Ta", "Alta", "Na"]),
        ("Ada\nTa\nNina\nAlta\nNina", ["Ada", "Ta", "Nina", "Alta", "Nina"]),
        ('Alumno\n"Mesa Rey, Hugo"\n"Vega, Ana"', ["Hugo Mesa Rey", "Ana Vega"]),
        ("Sam M\nSam F\nAda B", ["Sam M", "Sam F", "Ada B"]),
        ("Sam 1\nSam 2\nAda", ["Sam 1", "Sam 2", "Ada"]),
        ("Sam (Sammy)\nSam (2)\nAda", ["Sam (Sammy)", "Sam (2)", "Ada"]),
        ("Player1\nPlayer2\nPlayer3", ["Player1", "Player2", "Player3"]),
        ("Pupil 1, Pupil 2, Pupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("Brook, Ada\nBrook, Sam", ["Ada Brook", "Sam Brook"]),
        ("Ana Ruiz, Bo Li, Hugo Ortega y Gasset", ["Ana Ruiz", "Bo Li", "Hugo Ortega y Gasset"]),
        ("Ada van der Berg\nsam oak\nO’Neil Day", ["Ada van der Berg", "sam oak", "O’Neil Day"]),
        ("First,Last\nAda,Child\nSam,Male\nKit,Left", ["Ada Child", "Sam Male", "Kit Left"]),
        ("First,Last,Year\nAda,,4\nSam,Oak,4\nKit,Lowe,4", ["Ada", "Sam Oak", "Kit Lowe"]),
        ("班小松\n和小平\n李 华", ["班小松", "和小平", "李 华"]),
        ("Άννα\nمريم علي\nअनु राव\n김민준", ["Άννα", "مريم علي", "अनु राव", "김민준"]),
        ("=1+1\n-2+3\n@Ada\n<img src=x>", ["=1+1", "-2+3", "@Ada", "<img src=x>"]),
    ],
)
def test_names_stay_whole(text, names):
    assert read_roster(text) == names


def test_she_is_shown_why_each_row_was_left_out():
    text = "Class 4B\nName,Role\nRobin,Teacher\nAda,Student\nKit,Left\nSam,Student\nTotal,2"
    roster = read_grid(cut(text))
    assert (roster.headings, roster.columns, roster.doubt) == (["Name", "Role"], [0], None)
    kinds = ["title", "staff", "pupil", "left", "pupil", "title"]
    assert [row.kind for row in roster.rows] == kinds


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ('Ada\n"Sam\nLee', "bad_roster", "line 2"),
        ("101\n102", "bad_roster", "no names"),
        ("Ada\nJos\ufffd", "bad_roster", "Jos"),
        ("Ada\n" + "x" * 81, "bad_name", "80 letters"),
        ("x" * 200_000, "bad_roster", "Line 1"),
        ("Name," * 100 + "\nAda" * 11, "bad_roster", "too long for a class"),
        ("Ada\n" * 101, "too_many_pupils", "101"),
        ("é" * 131_073, "too_big", "256 KiB"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause(text, code, cause):
    with pytest.raises(Refusal) as refused:
        read_roster(text)
    assert refused.value.code == code
    assert cause in refused.value.message


@pytest.mark.parametrize("kind", MODELLED["unsure"])
def test_a_program_is_told_the_line_in_doubt_and_a_teacher_gets_the_grid(kind):
    line, text = MODELLED["unsure"][kind]
    with pytest.raises(Refusal, match=f"[Ll]ine {line}, ") as refused:
        read_roster(text)
    assert refused.value.code == "ambiguous_roster"
    roster = read_grid(cut(text))
    assert roster.doubt in refused.value.message
    assert any(row.parts[roster.columns[0]] for row in roster.rows[-2:])


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_names_or_a_refusal(text):
    with suppress(Refusal):
        assert all(name == name.strip() != "" for name in read_roster(text))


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
