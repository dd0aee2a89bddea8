"""The rows of a file of answers: JSON Lines, a JSON array or CSV, by the file's extension."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import PurePath
from typing import NamedTuple

from twentyfour.cli.json_lines import (
    LONGEST_LINE,
    NOT_A_ROW,
    NOT_UTF8,
    Batches,
    Row,
    as_row,
    numbered_lines,
    read_json,
    read_row,
)

_BYTES_A_READ = 8_192
_ROWS_A_BATCH = 100
_MOST_TITLE_LINES = 20
_SEPARATORS = ",;\t|"
_ARRAY = "a JSON array. Give it a name that ends in .json"
_LINES = "JSON Lines. Give it a name that ends in .jsonl"
# How a file begins, what it then is, and what to do about it.
_BEGINNINGS = [
    (re.compile(pattern), advice)
    for pattern, advice in [
        (rb"PK\x03\x04|\xd0\xcf\x11", "a spreadsheet or a zip file. Save its rows as CSV"),
        (rb"\x1f\x8b", "gzip. Unpack it first"),
        (rb"PAR1", "Parquet. Save its rows as JSON Lines"),
        (rb"\xff\xfe|\xfe\xff|.?\x00.\x00", "UTF-16. Save it as UTF-8"),
        (rb"\[\s*(?:\{|$)", _ARRAY),
        (rb"\{[ \t]*[\r\n]", "one JSON object. Put the rows in an array, or each on one line"),
        (rb"\{'", "Python, not JSON. Write each row with json.dumps"),
        (rb'\{\s*"', _LINES),
    ]
]


class Fields(NamedTuple):
    """The names under which a row has its cards and its answer."""

    cards: str
    answer: str


class BadFile(Exception):
    """No more of the file can be read. The message says why."""


def read_rows(file: io.BufferedReader, name: str, fields: Fields) -> Batches:
    extension = PurePath(name).suffix.lower()
    first = file.read1(_BYTES_A_READ)
    start = first.removeprefix(b"\xef\xbb\xbf").lstrip()
    kind = next((advice for pattern, advice in _BEGINNINGS if pattern.match(start)), None)
    if kind is None and extension in (".csv", ".tsv"):
        file.seek(0)
        yield from _in_batches(_csv_rows(file, fields))
    elif extension == ".json" and start and kind in (_ARRAY, None):
        yield from _in_batches(_array_rows(first + file.read()))
    elif kind is None or (kind == _LINES and extension not in (".csv", ".tsv")):
        yield from _json_lines(_chunks(first, file))
    else:
        raise BadFile(f"This is {kind}.")


def _in_batches(rows: Iterator[tuple[int, Row | ValueError]]) -> Batches:
    while batch := list(islice(rows, _ROWS_A_BATCH)):
        yield batch


def _chunks(data: bytes, file: io.BufferedReader) -> Iterator[bytes]:
    while data:
        yield data
        data = file.read1(_BYTES_A_READ)


def _json_lines(chunks: Iterator[bytes]) -> Batches:
    for place, lines in enumerate(filter(None, numbered_lines(chunks))):
        # One bad line is only that, even if it is the first to come down a pipe.
        if place == 0 and len(lines) > 1 and not any(line[0] == "{" for _, line in lines):
            if any(separator in lines[0][1] for separator in _SEPARATORS):
                raise BadFile("This is not JSON Lines. If it is CSV, end its name in .csv.")
            raise BadFile('This is not JSON Lines, where a line is {"cards": ..., "answer": ...}.')
        yield [(number, read_row(line)) for number, line in lines]


def _array_rows(data: bytes) -> Iterator[tuple[int, Row | ValueError]]:
    try:
        rows = read_json(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadFile("This is not UTF-8. Save the file as UTF-8.") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadFile(f"This is not a JSON array. {error.msg}: {place}.") from None
    except ValueError as error:
        raise BadFile(f"The JSON array cannot be read. {error}") from None
    if not isinstance(rows, list) or (rows and not any(isinstance(row, dict) for row in rows)):
        raise BadFile(f"This JSON has no rows. {NOT_A_ROW}")
    return enumerate(map(as_row, rows), 1)


def _csv_rows(file: io.BufferedReader, fields: Fields) -> Iterator[tuple[int, Row | ValueError]]:
    text = io.TextIOWrapper(file, "utf-8-sig", "surrogateescape", newline="")
    csv.field_size_limit(LONGEST_LINE)
    number = 1
    try:
        above, separator, names = _headings(text, fields)
        number = above + 1
        reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True)
        for cells in reader:
            if any(map(str.strip, cells)):
                yield number, _csv_row(names, cells)
            number = above + reader.line_num + 1
    except csv.Error as error:
        raise BadFile(f"The CSV cannot be read from line {number}: {error}.") from None
    finally:
        text.detach()


def _headings(lines: Iterator[str], fields: Fields) -> tuple[int, str, list[str]]:
    """The first line that names both fields: its number, its separator and its names."""
    ours = {name.casefold(): name for name in chain(["target"], fields)}
    for number, line in enumerate(islice(lines, _MOST_TITLE_LINES), 1):
        for separator in _SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            names = [ours.get(cell.strip().casefold(), cell.strip()) for cell in cells]
            if set(fields) <= set(names):
                if twice := [name for name, count in Counter(names).items() if name and count > 1]:
                    raise BadFile(f'The CSV has two columns headed "{twice[0]}". Rename one.')
                return number, separator, names
    raise BadFile(
        f'The CSV has no line with the headings "{fields.cards}" and "{fields.answer}". '
        "If they have other names, give those with --cards-field and --answer-field."
    )


def _csv_row(names: list[str], cells: list[str]) -> Row | ValueError:
    if any(map(str.strip, cells[len(names) :])):
        return ValueError("The row has more cells than headings. Quote a cell that has a comma.")
    if re.search("[\udc80-\udcff]", "".join(cells)):
        return ValueError(NOT_UTF8)
    columns = enumerate(zip(names, cells, strict=False), 1)
    return {name or f"column {place}": cell for place, (name, cell) in columns if name or cell}
