"""Text of a given size that makes a careless reader slow, for `readers.py`. Each has a name."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

Shapes = dict[str, Callable[[int], str | bytes]]


def filled(unit: str, size: int, before: str = "", after: str = "") -> str:
    """Just within `size` bytes of UTF-8."""
    room = size - len((before + after).encode())
    return before + unit * max(1, room // len(unit.encode())) + after


def repeated(*units: str, before: str = "", after: str = "") -> Shapes:
    return {
        ascii(f"{before[:24]}{unit[:24]}…{after}").replace("\\u2026", "..."): partial(
            filled, unit, before=before, after=after
        )
        for unit in units
    }


def nested(opening: str, middle: str, closing: str, size: int) -> str:
    depth = (size - len(middle)) // len(opening + closing)
    return opening * depth + middle + closing * depth


def accents(size: int) -> str:
    """In the order that takes `unicodedata.normalize` longest."""
    return "a" + "\u0301" * (size // 4 - 1) + "\u0316" * (size // 4)


def hanzi(size: int) -> str:
    """All different, which is the slowest to encode as a host's name."""
    return "".join(chr(0x4E00 + at % 20_000) for at in range(size // 3))


def table(header: str, cell: str, rows: int, size: int) -> str:
    return header + "\n" + (filled(cell, (size - len(header) - 1) // rows - 1) + "\n") * rows


def workbook(part: str, closing: str, make: Callable[[int], str], size: int) -> bytes:
    """One that unpacks to about `size`, with `make`'s XML before a closing tag in one part."""
    book, plain, awkward = Workbook(), BytesIO(), BytesIO()
    book.active.append(["Ada"])
    book.save(plain)
    with ZipFile(plain) as old, ZipFile(awkward, "w", ZIP_DEFLATED) as new:
        room = size - sum(member.file_size for member in old.infolist())
        for name in old.namelist():
            xml = old.read(name).decode()
            if name.endswith(part):
                assert closing in xml
                xml = xml.replace(closing, make(room) + closing, 1)
            new.writestr(name, xml)
    return awkward.getvalue()


def in_sheet(unit: str, before: str = "", after: str = "") -> Callable[[int], bytes]:
    xml = partial(filled, unit, before=before, after=after)
    return partial(workbook, "sheet1.xml", "</sheetData>", xml)


def empty_files(size: int) -> bytes:
    with ZipFile(packed := BytesIO(), "w") as archive:
        for number in range(size // 400):
            archive.writestr(f"{number}.xml", "")
    return packed.getvalue()


TEXT: Shapes = {
    "accents": accents,
    "hanzi": hanzi,
    # U+FDFA becomes 18 letters when it is normalised. The last letter spoils a likely match.
    **repeated("a", "1", " ", "a ", "a,", "-", "%", "%41", "(", '"', "\ufdfa", "\u200b", after="!"),
}

HEADERS: Shapes = {
    **TEXT,
    **repeated("a;", "a=b; ", 'a="\\', "xx;q=0.1,", 'W/"a",', "a.", "a:", "; "),
}

ADDRESSES: Shapes = repeated("a", "/", "a/", "../", "%", "%CC%81", "a=b&", "1-3-4-6,", "easy-")

ROSTERS: Shapes = {
    **TEXT,
    **repeated("\n", "\t", ",", "Ada\n", "Ada Li, ", "Ada and ", "1. Ada ", "a@", "a.", "1/"),
    **repeated("李华 ", "李华、", "a  ", "(a) ", "|", '"a\n', "1 ", "Name\n"),
    **{
        f"{rows} rows of {cell!a} under {header!a}": partial(table, header, cell, rows)
        for header in ("First name,Last name", "")
        for cell in ("1", "1,", "Ada,", "Ada Li ", "Ada\t", "a\u0301\u0316")
        for rows in (3, 99, 490)
    },
}

BYTES: Shapes = {
    "noise": Random(24).randbytes,
    "GB 18030": lambda size: hanzi(size).encode("gb18030"),
    "UTF-16": lambda size: filled("Zoë,", size // 2).encode("utf-16"),
    "Windows-1252": lambda size: filled("é", size).encode("cp1252"),
    "accents": accents,
}

_CELL = '<c t="inlineStr"><is><t>{}</t></is></c>'
WORKBOOKS: Shapes = {
    "empty rows": in_sheet("<row/>"),
    "one row of empty cells": in_sheet("<c/>", "<row>", "</row>"),
    "full rows": in_sheet(f"<row>{_CELL.format('Ada Li') * 100}</row>"),
    "long cells": in_sheet(f"<row>{_CELL.format(accents(30_000))}</row>"),
    "one cell": in_sheet("Ada ", *f"<row>{_CELL}</row>".split("{}")),
    "one attribute": in_sheet("a", '<row a="', '"/>'),
    "nested tags": partial(
        workbook, "sheet1.xml", "</sheetData>", partial(nested, "<a>", "", "</a>")
    ),
    "styles": partial(workbook, "styles.xml", "</cellXfs>", partial(filled, "<xf/>")),
    "unknown tags": partial(workbook, "workbook.xml", "</workbook>", partial(filled, "<a/>")),
    "empty files": empty_files,
    # Padded, so that there are not too many tags to be read.
    "the most cells": in_sheet("<c/>".ljust(22), "<row>", "</row>"),
    "the most styles": partial(
        workbook, "styles.xml", "</cellXfs>", partial(filled, "<xf/>".ljust(430))
    ),
}

ANSWERS: Shapes = {
    **TEXT,
    **repeated("1+", "1/", "1*1=1;", "3+3=6\n", "=", "-", "1.", "1,", "1 ", "8/3", "1、", "½"),
    **repeated(
        "one plus ", "uno por ", "三除", "十", "1) ", "1—", "1·", "1!", "\\frac{", "$", "**"
    ),
    **repeated("\\boxed{", "<answer>", "`", "no "),
    "brackets": partial(nested, "(", "8", ")"),
    "fractions": partial(nested, "\\frac{8}{", "3", "}"),
    "boxes": partial(nested, "\\boxed{", "8", "}"),
}

REPLIES: Shapes = {
    **ANSWERS,
    **repeated("Answer: ", "<think>", "</answer>", "Wait, 3+3=6. ", "答案", "\n", "* ", "#"),
    **repeated("1+", " ", "\n", "wait ", before="Answer: 8/(3-8/3) "),
    **repeated("{", "1+", before="\\boxed{"),
}

JSON: Shapes = {
    "lists": partial(nested, "[", "", "]"),
    "objects": partial(nested, '{"a":', "1", "}"),
    **repeated("1,", "0.10,", "[],", "{},", before="[", after="1]"),
    **repeated('"",', '"ab",', before="[", after='""]'),
    **repeated("1"),
    "deep, then wide": lambda size: filled("0.10,", size, "[" * 48, "1" + "]" * 48),
    "wide, then deep": lambda size: filled("[],", size, "[", "[" * 60 + "]" * 61),
}
