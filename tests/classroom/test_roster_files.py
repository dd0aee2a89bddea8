from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.classroom.workbooks import workbook
from twentyfour.base.refusal import Refusal
from twentyfour.classroom.roster.files import read_file
from twentyfour.classroom.roster.reader import names_on, read_sheets

SHEET = "xl/worksheets/sheet1.xml"
PLAIN = workbook(Otters=[["Name"], ["Ada"], ["Sam"]])


def names_in(name, data):
    sheets = read_sheets(read_file(name, data))
    return names_on(sheets.rosters[sheets.likeliest])


def with_sheet(change, part=SHEET):
    file = BytesIO()
    with ZipFile(BytesIO(PLAIN)) as plain, ZipFile(file, "w", ZIP_DEFLATED) as changed:
        for name in plain.namelist():
            changed.writestr(name, change(plain.read(name)) if name == part else plain.read(name))
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "names", [["José Núñez", "Lucía Vega"], ["Zoë O’Neil"], ["Éloïse Côté"], ["João Müller"]]
)
def test_text_as_excel_saves_it(names, encoding):
    text = "Nombre;Edad\r\n" + "".join(f"{name};9\r\n" for name in names)
    assert names_in("4B.CSV", text.encode(encoding)) == names


def test_utf_8_is_not_taken_for_chinese_however_many_accents_it_has():
    text = "Ada Brook,Female\nDeë Dölä-Niçmüvô,Male\nSam Oak,Male\n"
    assert names_in("4B.csv", text.encode())[1] == "Deë Dölä-Niçmüvô"


def test_text_as_a_chinese_excel_saves_it():
    text = "姓名,性别\r\n孟思远,男\r\n周安,女\r\n"
    assert names_in("花名册.csv", text.encode("gbk")) == ["孟思远", "周安"]


def test_a_workbook_is_read_without_a_heap_of_styles():
    heap = b"<xf/>" * 300_000 + b"</cellXfs>"
    data = with_sheet(lambda xml: xml.replace(b"</cellXfs>", heap), "xl/styles.xml")
    assert names_in("4B.xlsx", data) == ["Ada", "Sam"]


def test_a_workbook_with_notes_first_and_its_table_off_the_corner():
    table = [
        [],
        [None, "Class 4B"],
        [None, "No.", "Surname", "First\nname", "Born"],
        [None, 1, "Brook", "Ada", date(2018, 2, 3)],
        [None, 2.0, "Núñez", " José ", True],
    ]
    data = workbook(Notes=[["Draft"]], Empty=[], Otters=table)
    assert read_sheets(read_file("4B.xlsx", data)).names == ["Notes", "Otters"]
    assert names_in("4B.xlsx", data) == ["Ada Brook", "José Núñez"]


@pytest.mark.parametrize(
    "change",
    [
        lambda xml: xml.replace(b'ref="A1:A3"', b'ref="A1"'),
        lambda xml: xml.replace(b'ref="A1:A3"', b'ref="A1:XFD1048576"'),
        lambda xml: xml.replace(b"</sheetData>", b'<row r="999999999"/></sheetData>'),
    ],
)
def test_a_sheet_may_be_wrong_about_its_size(change):
    assert with_sheet(change) != with_sheet(bytes)
    assert names_in("4B.xlsx", with_sheet(change)) == ["Ada", "Sam"]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("4B.xls", PLAIN, "Save it as .xlsx"),
        ("4B.csv", PLAIN, "cannot be read"),
        ("4B.xlsx", b"", "cannot be read"),
        ("4B.xlsx", PLAIN[:-100], "cannot be read"),
        ("4B.xlsx", with_sheet(lambda xml: xml[:-30]), "cannot be read"),
        ("4B.xlsx", with_sheet(lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "cannot be"),
        (
            "4B.xlsx",
            with_sheet(lambda xml: xml + (b"<c/>" + b" " * 1020) * 5_000),
            "holds too much",
        ),
        ("4B.xlsx", with_sheet(lambda xml: xml + b"<c/>" * 300_000), "holds too much"),
        ("4B.xlsx", with_sheet(lambda xml: xml + b"<c " + b"a='' " * 50_000), "holds too much"),
        ("4B.xlsx", workbook(All=[["Ada"]] * 1001), "too long for a class"),
        ("4B.xlsx", workbook(Empty=[]), "no names"),
        ("4B.csv", b"", "no names"),
        ("4B.csv", b"Ada\n" * 70_000, "256 KiB"),
    ],
    ids=range(13),
)
def test_a_refusal_names_its_cause(name, data, cause):
    with pytest.raises(Refusal, match=cause):
        names_in(name, data)
