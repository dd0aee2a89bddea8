"""The answer that a long reply ends on, chosen by place and form and never by being right."""

import re
from collections import deque

from twentyfour.arithmetic.answers.no_solution import says_no_solution
from twentyfour.arithmetic.answers.replies.closing import (
    EXPLAINS,
    Puzzle,
    closing,
    is_taken_back,
    is_whole,
    working,
)
from twentyfour.arithmetic.answers.replies.labels import LABEL, Marked, labelled
from twentyfour.arithmetic.answers.replies.sums import as_prose, sums
from twentyfour.arithmetic.answers.wrappers import is_within_a_sum
from twentyfour.arithmetic.hand import TARGET

# Marks are looked for everywhere, but only this much is read as prose, so the work is bounded.
_MOST_PROSE = 3_000
_MOST_MARKS = 8

_THOUGHT = re.compile(r"<(/?)(?:think|thinking|thoughts?|reasoning|scratchpad)>", re.IGNORECASE)
_TAG = r"<(?:final[-_ ]?)?(?:answer|solution)>|\[answer\]"
_TAG_END = re.compile(r"</(?:final[-_ ]?)?(?:answer|solution)>|\[/answer\]", re.IGNORECASE)
_MARK = re.compile(rf"(?P<tag>{_TAG})|(?P<box>\\(?:boxed|fbox) ?\{{)|{LABEL}", re.IGNORECASE)
_SECOND_THOUGHTS = re.compile(
    r"\b(?:wait|actually|oops|sorry|apolog|mistake|correction|corrected|wrong|incorrect|instead"
    r"|perd[oó]n|espera|error|en realidad|me equivoqu)|不对|等等|错|抱歉|更正",
    re.IGNORECASE,
)
_WORD = re.compile(r"(?<![\\a-z])[^\W\d_xX]{2}")


def final_answer(text: str) -> str | None:
    """The answer that a long reply ends on, or None if it has none, as when it was cut off.

    That is the last one in `<answer>` tags or `\\boxed`, or after a label such as "Answer:".
    Failing that, it is the closing sum, steps or "no solution". Thinking in tags is passed over.
    """
    if not isinstance(text, str):
        raise ValueError(f"The reply must be text, not {type(text).__name__}.")
    return answer_to(Puzzle(4, TARGET), text)


def answer_to(puzzle: Puzzle, reply: str) -> str | None:
    """As `final_answer`, for any number of cards and any target."""
    text = _said_aloud(reply)
    marks = reversed(deque(_MARK.finditer(text), _MOST_MARKS))
    fallback = None
    for marked in filter(None, (_marked(mark, puzzle) for mark in marks)):
        if marked.firm:
            return _last_word(marked.answer, text[marked.end :], puzzle)
        fallback = fallback or marked.answer
    return _closing(text, puzzle) or fallback


def _last_word(answer: str | None, after: str, puzzle: Puzzle) -> str | None:
    if later := _correction(after, puzzle):
        return later
    return None if answer and is_taken_back(answer, as_prose(after[:_MOST_PROSE])) else answer


def _correction(text: str, puzzle: Puzzle) -> str | None:
    """A new answer, given after second thoughts. Steps that only check the old one are none."""
    cue = _SECOND_THOUGHTS.search(text)
    later = cue and _closing(text[cue.start() :], puzzle)
    if not later or says_no_solution(later, puzzle.target):
        return later
    found = sums(later)
    if not found or is_whole(found[-1], puzzle):
        return later
    is_new = len(found[-1].numbers) > 2 or not found[-1].result or working(found, puzzle)[1]
    return later if is_new and not EXPLAINS.search(text) else None


def _said_aloud(reply: str) -> str:
    """The reply without its thinking, whose opening tag may have been part of the prompt."""
    said: list[str] = []
    start: int | None = 0
    for tag in _THOUGHT.finditer(reply):
        if not tag[1] and start is not None:
            said.append(reply[start : tag.start()])
        start = tag.end() if tag[1] else None
    return "\n".join(said if start is None else [*said, reply[start:]])


def _closing(text: str, puzzle: Puzzle) -> str | None:
    text = text.rstrip()
    if len(text) > _MOST_PROSE:
        # From the start of a sentence, since the end of a sum is another sum.
        text = re.split(r"\n|\. |。|$", text[-_MOST_PROSE:], maxsplit=1)[1]
    return closing(as_prose(text), puzzle)


def _marked(mark: re.Match[str], puzzle: Puzzle) -> Marked | None:
    if mark["tag"]:
        return _tagged(mark, puzzle)
    return _boxed(mark, puzzle) if mark["box"] else labelled(mark, puzzle)


def _tagged(tag: re.Match[str], puzzle: Puzzle) -> Marked | None:
    # A model is often stopped at the closing tag.
    closed = _TAG_END.search(tag.string, tag.end())
    end = closed.start() if closed else len(tag.string)
    inside = re.sub(_TAG, " ", tag.string[tag.end() : end], flags=re.IGNORECASE).strip()
    found = (
        answer_to(puzzle, inside) if _WORD.search(inside) or "\\" in inside or not closed else None
    )
    if found or (closed and inside.strip(".… ")):
        return Marked(found or inside, True, end)
    return None  # The reply only speaks of the tags.


def _boxed(box: re.Match[str], puzzle: Puzzle) -> Marked | None:
    text, depth = box.string, 1
    for brace in re.compile("[{}]").finditer(text, box.end(), box.end() + _MOST_PROSE):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            break
    else:
        return None
    inside, end = text[box.end() : brace.start()].strip(), brace.end()
    if is_within_a_sum(text, box.start(), end):
        line = text[: box.start()].rpartition("\n")[2] + text[box.start() :].partition("\n")[0]
        return Marked(_closing(line, puzzle), True, end)
    found = _closing(inside, puzzle) if _WORD.search(inside) else None
    # A box round the total leaves the answer outside it.
    return Marked(found or inside, not inside.isdecimal(), end) if inside else None
