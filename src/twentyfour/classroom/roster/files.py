"""A class list in a file that the teacher chose.

The libraries are imported where they are used, so that the game runs without them where classes
are not offered.
"""

import re
import warnings
from datetime import datetime
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.roster.cutting import cut
from twentyfour.classroom.roster.grid import Grid, row_of
from twentyfour.classroom.roster.limits import (
    MOST_COLUMNS,
    MOST_FILE_MIB,
    MOST_KIB,
    MOST_ROWS,
    MOST_UNPACKED_MIB,
    bad_roster,
    too_big,
    too_long,
)

# What Excel saves text as where English, Spanish or Chinese is spoken.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252", "gb18030"]
_MOST_SHEETS = 40
_MOST_CELLS = 100_000
# Past these, one step of reading the XML would stop every other thread for too long.
_MOST_TAGS = 120_000
_MOST_TAGS_BESIDE_CELLS = 10_000
_LONGEST_TAG = 65_536
_HOLDS_CELLS = re.compile("sheet|strings", re.IGNORECASE)
# A sheet may have a million rows with nothing in them but a colour.
_LONGEST_GAP = 1_000


def read_file(name: str, data: bytes) -> dict[str, Grid]:
    """Each sheet, by its name."""
    extension = name.rpartition(".")[2].lower()
    if len(data) > MOST_FILE_MIB * 2**20:
        raise _too_large()
    if extension in ("csv", "tsv", "txt"):
        return {"": cut(_text(data))}
    if extension == "xlsx":
        return _workbook(data)
    raise _unreadable()


def _text(data: bytes) -> str:
    from chardet import detect

    if len(data) > MOST_KIB * 1024:
        raise too_big()
    encoding = detect(data, max_bytes=MOST_KIB * 1024, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise _unreadable()
    # She is shown any name in which a letter was lost.
    return data.decode(encoding, errors="replace")


def _workbook(data: bytes) -> dict[str, Grid]:
    from openpyxl import load_workbook

    # It warns of each feature that it would drop, were it to save the file.
    warnings.filterwarnings("ignore", module="openpyxl")
    try:
        book = load_workbook(_unpacked(data), read_only=True, data_only=True, keep_links=False)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(shown) > _MOST_SHEETS:
            raise _too_large()
        sheets, room = {}, _MOST_CELLS
        for sheet in shown:
            sheets[sheet.title] = grid = _grid(sheet)
            if (room := room - sum(len(row.cells) for row in grid.rows)) < 0:
                raise _too_large()
    except Refusal:
        raise
    except Exception:  # A damaged file makes the library raise errors of any kind.
        raise _unreadable() from None
    return sheets


def _unpacked(data: bytes) -> BytesIO:
    """Its XML alone, no longer compressed. A zip file may lie about how much it holds."""
    plain, room, spare_tags = BytesIO(), MOST_UNPACKED_MIB * 2**20, _MOST_TAGS
    with ZipFile(BytesIO(data)) as packed, ZipFile(plain, "w") as copy:
        for name, member in {each.filename: each for each in packed.infolist()}.items():
            # Python unpacks no other method a little at a time.
            is_plain = member.compress_type in (ZIP_STORED, ZIP_DEFLATED)
            if not (is_plain and name.endswith((".xml", ".rels"))):
                continue
            with packed.open(member) as file:
                xml = file.read(room + 1)
            room, tags = room - len(xml), xml.count(b"<")
            # Years of styles are slow to read, and without them dates merely show as numbers.
            if tags <= _MOST_TAGS_BESIDE_CELLS or _HOLDS_CELLS.search(name):
                spare_tags -= tags
                copy.writestr(name, xml)
            if room < 0 or spare_tags < 0 or _has_a_huge_tag(xml):
                raise _too_large()
    return plain


def _has_a_huge_tag(xml: bytes) -> bool:
    starts = range(0, len(xml) - _LONGEST_TAG, _LONGEST_TAG)
    return any(xml.find(b"<", at, at + _LONGEST_TAG) < 0 for at in starts)


def _grid(sheet: Any) -> Grid:
    # Some programs state the wrong size for a sheet.
    sheet.reset_dimensions()
    rows = []
    for line, values in enumerate(sheet.iter_rows(values_only=True), start=1):
        cells = ["" if value is None else _written(value) for value in values[:MOST_COLUMNS]]
        if any(cells) and (row := row_of(line, cells)).filled:
            rows.append(row)
        if len(rows) > MOST_ROWS:
            raise too_long()
        if line - (rows[-1].line if rows else 0) > _LONGEST_GAP:
            break
    return Grid(rows)


def _written(value: object) -> str:
    return str(value.date() if isinstance(value, datetime) else value)


def _too_large() -> Refusal:
    return Refusal(
        "too_big", t("That file holds too much. Copy the names from it, and paste them.")
    )


def _unreadable() -> Refusal:
    return bad_roster(
        t(
            "That file cannot be read. "
            "Save it as .xlsx or .csv with no password, or paste the names."
        )
    )
