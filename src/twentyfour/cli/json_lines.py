"""JSON Lines, read as they arrive, and written back with every value as it came."""

import codecs
import io
import json
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

LONGEST_LINE = 1_000_000
DEEPEST = 50
TOO_DEEP = f"The line is nested too deeply: over {DEEPEST} levels."
_BYTES_A_READ = 8_192

Row = dict[str, Any]
Batch = list[tuple[int, str]]
Batches = Generator[Batch, None, None]


@dataclass(frozen=True, repr=False)
class _Number:
    """A number that a float would write differently, such as 1e999 or 0.10."""

    text: str

    def __repr__(self) -> str:
        return self.text


def _read_float(text: str) -> float | _Number:
    return number if repr(number := float(text)) == text else _Number(text)


_DECODER = json.JSONDecoder(parse_float=_read_float)
_ENCODER = json.JSONEncoder(check_circular=False)


def numbered_lines(file: io.BufferedReader) -> Batches:
    """The lines that are not blank, in batches of what has arrived: a line never waits for more.

    Of a line that is too long, only enough is kept to show it.
    """
    utf8 = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    decoder = io.IncrementalNewlineDecoder(utf8, translate=True)
    done, begun = 0, ""
    while data := file.read1(_BYTES_A_READ):
        lines = decoder.decode(data).split("\n")
        lines[0] = begun if len(begun) > LONGEST_LINE else begun + lines[0]
        begun = lines.pop()
        yield _numbered(lines, done + 1)
        done += len(lines)
    yield _numbered([begun + decoder.decode(b"", final=True)], done + 1)


def _numbered(lines: list[str], first: int) -> Batch:
    # Files that were joined have a byte-order mark at each join.
    bare = (line if len(line) > LONGEST_LINE else line.lstrip("\ufeff").strip() for line in lines)
    return [(number, line) for number, line in enumerate(bare, first) if line]


def read_row(line: str) -> Row:
    """Raises ValueError, naming the cause. Bad bytes are expected as surrogate escapes."""
    if len(line) > LONGEST_LINE:
        raise ValueError(f"The line is too long: over {LONGEST_LINE:,} characters.")
    try:
        line.encode()
        row = _DECODER.decode(line)
    except UnicodeEncodeError:
        raise ValueError("The line is not UTF-8. Save the file as UTF-8.") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"The line is not JSON. {error.msg}: column {error.colno}.") from None
    except ValueError:
        raise ValueError("The line has a number with too many digits.") from None
    except RecursionError:
        raise ValueError(TOO_DEEP) from None
    if line.count("[") + line.count("{") > DEEPEST and _is_too_deep(row):
        raise ValueError(TOO_DEEP)
    if not isinstance(row, dict):
        raise ValueError('A line must be one object, like {"cards": [4, 6], "answer": "4*6"}.')
    return row


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(DEEPEST):
        level = [
            inner
            for each in level
            if isinstance(each, list | dict)
            for inner in (each.values() if isinstance(each, dict) else each)
        ]
    return any(isinstance(each, list | dict) for each in level)


def write_json(value: object) -> str:
    """On one line, in ASCII."""
    try:
        return _ENCODER.encode(value)
    except TypeError:  # There is a `_Number` inside, and `json` cannot be told how to write one.
        return _with_numbers(value)


def _with_numbers(value: object) -> str:
    if isinstance(value, dict):
        fields = (f"{write_json(name)}: {_with_numbers(each)}" for name, each in value.items())
        return f"{{{', '.join(fields)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_with_numbers, value))}]"
    return value.text if isinstance(value, _Number) else _ENCODER.encode(value)
