"""JSON Lines, read as they arrive, and written back with every value as it came."""

import codecs
import io
import json
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

LONGEST_LINE = 1_000_000
DEEPEST = 50
NOT_A_ROW = 'A row must be one object, like {"cards": [4, 6], "answer": "4*6"}.'
NOT_UTF8 = "The line is not UTF-8. Save the file as UTF-8."
_TOO_DEEP = f"It is nested too deeply: over {DEEPEST} levels."

Row = dict[str, Any]
Lines = list[tuple[int, str]]
# Each row with the number of its line. An error stands for a row that could not be read.
Batch = list[tuple[int, Row | ValueError]]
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


def numbered_lines(chunks: Iterable[bytes]) -> Iterator[Lines]:
    """The lines that are not blank, in batches of what has arrived: a line never waits for more.

    Of a line that is too long, only enough is kept to show it.
    """
    utf8 = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    decoder = io.IncrementalNewlineDecoder(utf8, translate=True)
    done, begun = 0, ""
    for data in chunks:
        lines = decoder.decode(data).split("\n")
        lines[0] = begun if len(begun) > LONGEST_LINE else begun + lines[0]
        begun = lines.pop()
        yield _numbered(lines, done + 1)
        done += len(lines)
    yield _numbered([begun + decoder.decode(b"", final=True)], done + 1)


def _numbered(lines: list[str], first: int) -> Lines:
    # Files that were joined have a byte-order mark at each join.
    bare = (line if len(line) > LONGEST_LINE else line.lstrip("\ufeff").strip() for line in lines)
    return [(number, line) for number, line in enumerate(bare, first) if line]


def read_row(line: str) -> Row | ValueError:
    """An error names the cause. Bad bytes are expected as surrogate escapes."""
    if len(line) > LONGEST_LINE:
        return ValueError(f"The line is too long: over {LONGEST_LINE:,} characters.")
    try:
        line.encode()
        return as_row(read_json(line))
    except UnicodeEncodeError:
        return ValueError(NOT_UTF8)
    except json.JSONDecodeError as error:
        return ValueError(f"The line is not JSON. {error.msg}: column {error.colno}.")
    except ValueError as error:
        return error


def read_json(text: str) -> object:
    """Raises JSONDecodeError, or for JSON that is past our limits another ValueError."""
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError:
        raise
    except ValueError:
        raise ValueError("It has a number with too many digits.") from None
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None


def as_row(value: object) -> Row | ValueError:
    if not isinstance(value, dict):
        return ValueError(NOT_A_ROW)
    return ValueError(_TOO_DEEP) if _is_too_deep(value) else value


def _is_too_deep(row: Row) -> bool:
    level: list[Any] = [row]
    for _ in range(DEEPEST):
        level = [
            inner
            for each in level
            for inner in (each.values() if isinstance(each, dict) else each)
            if isinstance(inner, list | dict)
        ]
        if not level:
            return False
    return True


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
