"""JSON Lines, read a line at a time, and written back with every value as it came."""

import json
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, TextIO

LONGEST_LINE = 1_000_000

Row = dict[str, Any]
Lines = Generator[tuple[int, str], None, None]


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


def numbered_lines(file: TextIO) -> Lines:
    """The lines that are not blank. Of one that is too long, only enough is kept to show it."""
    number = 0
    while line := file.readline(LONGEST_LINE + 1):
        number += 1
        if len(line) > LONGEST_LINE and not line.endswith("\n"):
            while (rest := file.readline(LONGEST_LINE)) and not rest.endswith("\n"):
                pass
            yield number, line
        # Files that were joined have a byte-order mark at each join.
        elif line := line.lstrip("\ufeff").strip():
            yield number, line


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
    if not isinstance(row, dict):
        raise ValueError('A line must be one object, like {"cards": [4, 6], "answer": "4*6"}.')
    return row


def write_json(value: object) -> str:
    """On one line, in ASCII."""
    if isinstance(value, _Number):
        return value.text
    try:
        return _ENCODER.encode(value)
    except TypeError:  # There is a `_Number` inside, and `json` cannot be told how to write one.
        if isinstance(value, dict):
            fields = (f"{write_json(name)}: {write_json(each)}" for name, each in value.items())
            return f"{{{', '.join(fields)}}}"
        assert isinstance(value, list)
        return f"[{', '.join(map(write_json, value))}]"
