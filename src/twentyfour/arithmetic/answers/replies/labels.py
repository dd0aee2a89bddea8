"""What a label such as "Answer:" points at."""

import re
from typing import NamedTuple

from twentyfour.arithmetic.answers.no_solution import says_no_solution
from twentyfour.arithmetic.answers.replies.closing import (
    SENTENCE,
    Puzzle,
    closing,
    stands,
    working,
    written,
)
from twentyfour.arithmetic.answers.replies.sums import Sum, as_prose, sums

# A firm label says that this is the answer. Another, like a fence, only says that it is a sum.
LABEL = (
    r"(?:(?P<firm>\b(?:answer|respuesta(?: final)?|final (?:expression|equation|solution))|答案?)"
    r"|\b(?:expression|equation|solution|output|expresi[oó]n|soluci[oó]n)|算式|表达式)"
    r"[*_\" ]{0,4}(?:(?:is|es|would be)\b[* ]{0,3}:?|[是为][:：]?|(?P<colon>[:：=])|\r?\n)"
    r"|```[a-z]{0,12}\r?\n|\"\"\""
)
_BEFORE, _AFTER = 200, 1_000
_HERE = "\0"
_ANOTHER_MATTER = re.compile(
    r"(?:check|verif|confirm|other|alternat|wrong|incorrect|previous|example|format|comprob|otra"
    r"|验证|另)[^.!?,;:。，]{0,24}$",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(r"\d+|.*\b(?:yes|s[ií]|above|arriba)\b.*|.{0,3}(?:如上|可以|能).*", re.I)
_DRESS = " \t\n*_\"'“”>:：.!。"


class Marked(NamedTuple):
    """A firm mark may point at no answer, and then the reply has none."""

    answer: str | None
    firm: bool
    end: int


def labelled(label: re.Match[str], puzzle: Puzzle) -> Marked | None:
    text, end = label.string, label.end()
    line = text[max(0, end - _BEFORE) : end - 1].rpartition("\n")[2] + text[end - 1]
    # Markup may open before the label and close after the answer.
    before, _, prose = as_prose(line + _HERE + text[end : end + _AFTER]).partition(_HERE)
    if _ANOTHER_MATTER.search(before.rstrip(_DRESS)):
        return None
    found, firm = sums(prose), bool(label["firm"])
    if found and not prose[: found[0].start].strip(_DRESS):
        answer = _first_working(found, prose, puzzle)
        return Marked(answer, firm, end) if firm or stands(found[0], prose, puzzle) else None
    if not firm:
        return None
    said = next(iter(SENTENCE.findall(prose.lstrip(_DRESS))), "").strip(_DRESS)
    if label["colon"] and found:
        return Marked(closing(as_prose(text[end:]), puzzle), True, end) if _is_near(label) else None
    if says_no_solution(said, puzzle.target):
        return Marked(said, True, end)
    if label["colon"] and prose.partition("\n")[0].strip(_DRESS):
        return Marked(said, not _POINTS_BACK.fullmatch(said), end)
    return None


def _is_near(label: re.Match[str]) -> bool:
    """Further from the end than this, a label with prose after it only heads the reasoning."""
    return len(label.string) - label.end() <= _AFTER


def _first_working(found: list[Sum], prose: str, puzzle: Puzzle) -> str:
    """The first sum, or the steps that start with it. Failing that, the rest of its line."""
    for count in range(1, puzzle.size + 1):
        steps, whole = working(found[:count], puzzle)
        if whole and steps[0] == found[0] and steps[-1].complete:
            return written(steps, prose)
    return prose[found[0].start :].partition("\n")[0].strip(_DRESS)
