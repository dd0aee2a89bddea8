"""What a passage ends on, where nothing marks the answer: a sum, steps, or "no solution"."""

import re
from collections import Counter
from typing import NamedTuple

from twentyfour.arithmetic.answers.no_solution import says_no_solution
from twentyfour.arithmetic.answers.replies.sums import Sum, as_prose, sums

# Steps with fewer characters than this between them are one list.
_LIST_GAP = 12
SENTENCE = re.compile(r"(?:[^.!?。！？\n]|\.(?=\d))+[.!?。！？]*")


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


# After a sum: the writer turns it down.
_REJECTS = _cue(
    r"(?:\bnot|n['’]?t) (?:quite |yet )?(?:work|equal|right|correct|valid|allowed|it\b|make|give"
    r"|\d)|≠|!=|\\neq?\b|[❌✗✘]|\b(?:wrong|incorrect\w?|invalid|fails?|nope|no good|no[.,!]"
    r"|too (?:big|high|large|many|much|small|low|few)|no (?:funciona|sirve|es|da|vale))(?!\w)"
    r"|不[对行是符]|不等于|错误|错了"
)
# Before such words: they are about the answer just given.
_IT = _cue(r"(?:\b(?:that|this|it|which|eso|esto)(?:['’]s| is| does| es)?|这个?) ?$")
# Before a sum: it only shows how far off the target is.
_NEAREST = _cue(r"maxim|máxim|largest|highest|closest|nearest|at most|cerca|最大|最接近")
# Before a sum: it is only a try, or is not the answer.
TRIES = _cue(r"\b(?:try|trying|tried|probemos|intent\w+)\b|试")
_DENIES = _cue(r"(?:\bnot|n['’]t(?: be| use)?|\bno es|不是|instead of|rather than)[ :]*$")
# After the last sum: the search goes on, so the reply was cut off.
_GOES_ON = _cue(
    r"\blet(?: me|['’]s| us) (?:try|think|look|keep|continue|consider|re)|\b(?:probemos|sigamos)"
    r"|再试|再想"
)
# A sentence that only offers more help.
_OFFER = _cue(r"\b(?:if|si)\b|如果|[?？]")
# Between a sum and steps: they only explain it.
EXPLAINS = _cue(
    r"check|verif|confirm|because|since|indeed|why|break|expla|evaluat|simplif|how it works"
    r"|\b(?:this|that|which) (?:is|gives|equals|becomes)(?: us| to)?\W*$"
    r"|porque|comprob|ya que|因为|验[证算]|检验|即"
)


class Puzzle(NamedTuple):
    """All that is known of the question. It tells a whole answer from a step."""

    size: int
    target: int


def closing(prose: str, puzzle: Puzzle) -> str | None:
    """None if the passage ends on a failed try, or in the middle of one."""
    found = sums(prose)
    tries = [each for each in found if not _falls_short(each, prose, puzzle)]
    tail = prose[tries[-1].end :] if tries else prose
    for sentence in reversed(SENTENCE.findall(tail)):
        if _GOES_ON.search(sentence) and not _OFFER.search(sentence):
            return None
        turns_down_a_try = sentence.strip(" .,!").lower() == "no"
        if not turns_down_a_try and says_no_solution(sentence, puzzle.target):
            return str(sentence.strip(" ,，"))
    if not found or not stands(found[-1], prose, puzzle):
        return None
    steps, whole = working(found, puzzle)
    last, before = steps[-1], found[: found.index(steps[0])]
    if before and not is_whole(last, puzzle) and _is_offered(before[-1], prose, puzzle):
        if EXPLAINS.search(prose, before[-1].end, steps[0].start):
            return written(before[-1:], prose)
        if whole:  # Either may be the answer, so they have to agree.
            return written([before[-1], *steps], prose)
    return written(steps, prose) if whole or _stands_alone(steps, prose, puzzle) else None


def is_taken_back(answer: str, after: str) -> bool:
    """Whether the prose after a marked sum turns it down, before it comes to any other."""
    others = (each.start for each in sums(after) if written([each], after) not in answer)
    return bool(sums(as_prose(answer))) and any(
        _IT.search(said[: turn.start()][-20:])
        for said in SENTENCE.findall(after[: next(others, None)])
        if not _OFFER.search(said)
        for turn in _REJECTS.finditer(said)
    )


def _lead(found: Sum, prose: str) -> str:
    """The words of its sentence before a sum."""
    return re.split(r"[.!?。\n]", prose[max(0, found.start - 80) : found.start])[-1]


def _falls_short(found: Sum, prose: str, puzzle: Puzzle) -> bool:
    misses = found.result not in ((), (str(puzzle.target),))
    return misses and _NEAREST.search(_lead(found, prose)) is not None


def _stands_alone(steps: list[Sum], prose: str, puzzle: Puzzle) -> bool:
    """Whether too few numbers are offered as the answer, and not eked out with words."""
    last, target = steps[-1], str(puzzle.target)
    lines = prose[prose.rfind("\n", 0, steps[0].start) + 1 : last.end]
    lines += prose[last.end :].partition("\n")[0]
    others = set(re.findall(r"\d+", lines)) - set(re.findall(r"\d+", written(steps, prose)))
    claims = last.result == (target,) or (not last.result and len(last.numbers) > 2)
    return claims and others <= {target}


def written(steps: list[Sum], prose: str) -> str:
    return "\n".join(prose[step.start : step.end] for step in steps)


def _is_offered(found: Sum, prose: str, puzzle: Puzzle) -> bool:
    on_target = found.result in ((), (str(puzzle.target),))
    return on_target and is_whole(found, puzzle) and stands(found, prose, puzzle)


def is_whole(found: Sum, puzzle: Puzzle) -> bool:
    return len(found.numbers) >= puzzle.size


def stands(found: Sum, prose: str, puzzle: Puzzle) -> bool:
    """Whether the words round a sum offer it as an answer."""
    before = _lead(found, prose)
    # The rest of its sentence, and the next unless that has a subject of its own.
    rest, following, *_ = [*SENTENCE.findall(" " + prose[found.end :][:200]), ""]
    after = rest + ("" if sums(following) or _OFFER.search(following) else following)
    if not found.complete or _DENIES.search(before) or _REJECTS.search(after):
        return False
    return not TRIES.search(before) or found.result == (str(puzzle.target),) or "works" in after


def working(found: list[Sum], puzzle: Puzzle) -> tuple[list[Sum], bool]:
    """The last sum with the steps whose results lead to it, and whether they use enough numbers."""
    *earlier, last = found
    steps, unmade = [last], Counter(last.numbers)
    for step in reversed([] if is_whole(last, puzzle) else earlier):
        result = Counter(step.result)
        leads_to_it = bool(result) and result <= unmade and not is_whole(step, puzzle)
        # A step in the same list counts even if it is one too many. So does one that makes a
        # fraction, which has passed for two numbers.
        belongs = leads_to_it and (result.total() == 2 or steps[0].start - step.end < _LIST_GAP)
        if unmade.total() >= puzzle.size and not belongs:
            break
        if leads_to_it:
            unmade = unmade - result + Counter(step.numbers)
            steps.insert(0, step)
    return steps, unmade.total() >= puzzle.size
