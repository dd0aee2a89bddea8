"""A person who has written some steps may give up on them, and type a whole answer below."""

from collections.abc import Sequence

from twentyfour.arithmetic.answers.check import Judgement, judge

# These are given only to an answer that uses every card.
_WHOLE = ("correct", "wrong_total")


def judge_latest(text: str, cards: Sequence[int]) -> tuple[str, Judgement]:
    """The part of the text that stands as the answer, and the judgement on it."""
    judgement = judge(text, cards)
    if judgement.verdict.correct:
        return text, judgement
    lines = text.splitlines()
    # An answer needs no more lines than it has steps.
    for count in range(1, min(len(lines), len(cards))):
        latest = "\n".join(lines[-count:])
        afresh = judge(latest, cards)
        if afresh.verdict.reason in _WHOLE:
            return latest, afresh
    return text, judgement
