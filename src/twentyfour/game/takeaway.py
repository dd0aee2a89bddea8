"""The one thing that a player could learn from a game: a slip of theirs, or an idea."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from twentyfour.arithmetic.answers.check import check
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.hands import first_idea
from twentyfour.arithmetic.ideas.hints import Ladder, hints
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.base.text import Text, t, tn
from twentyfour.game.events import Judged
from twentyfour.game.state import FaceUp

_SLIPS: dict[str, Text] = {
    "wrong_total.brackets": t("Use brackets"),
    "wrong_total.turned": t("Mind which number comes first"),
    "wrong_total.fact": t("Check each step"),
    "false_step": t("Check each step"),
    "left_over": t("Use each card once"),
    "used_again": t("Use each card once"),
    "not_a_card": t("Use each card once"),
}


class MissedHand(NamedTuple):
    """Cards that could make 24, which a player lost or swapped."""

    round: int
    cards: tuple[FaceUp, ...]
    # The verdict on their own answer, if that was wrong.
    verdict: Judged | None

    @property
    def hand(self) -> Hand:
        return tuple(sorted(card.value for card in self.cards))


class Takeaway(Struct, frozen=True):
    heading: str
    # Why it was chosen, and then how to do the hand.
    sentences: tuple[str, ...]
    # None if it is about a slip.
    idea: Idea | None
    # The hand that shows it, and a way to 24.
    round: int
    cards: tuple[FaceUp, ...]
    steps: tuple[str, ...]
    # What the player wrote, if it is about a slip.
    text: str = ""


def takeaway(missed: Sequence[MissedHand]) -> Takeaway | None:
    """Whatever cost the most hands. A slip wins a tie, since it is the quicker to mend."""
    if not missed:
        return None
    ideas = Counter(first_idea(each.hand) for each in missed if not _slip(each))
    slips = Counter(slip for each in missed if (slip := _slip(each)))
    idea = max(IDEAS, key=ideas.__getitem__)
    slip = max(slips, key=slips.__getitem__, default=None)
    if slip and slips[slip] >= ideas[idea]:
        shown = next(each for each in reversed(missed) if _slip(each) == slip)
        assert shown.verdict
        why, text = (shown.verdict.why,), shown.verdict.text
        return Takeaway(slip, why, None, shown.round, shown.cards, _mended(shown), text)
    shown = next(each for each in missed if not _slip(each) and first_idea(each.hand) == idea)
    worth = tn(
        "It works on {count} hand that you missed.",
        "It works on {count} hands that you missed.",
        ideas[idea],
    )
    ladder = _ladder(shown)
    thought, goal, _ = ladder.hints
    sentences = worth, thought.advice, goal.sentence
    return Takeaway(thought.heading, sentences, idea, shown.round, shown.cards, ladder.steps)


def _slip(missed: MissedHand) -> Text | None:
    reason = missed.verdict.reason if missed.verdict else ""
    return _SLIPS.get(reason) or _SLIPS.get(reason.partition(".")[0])


def _mended(missed: MissedHand) -> tuple[str, ...]:
    # Where brackets make the whole answer, and not just its last line, show the player's own way.
    if missed.verdict and missed.verdict.reason == "wrong_total.brackets":
        mended = check(missed.verdict.values["meant"], missed.hand)
        if mended.correct:
            return tuple(map(str, mended.steps))
    return _ladder(missed).steps


def _ladder(missed: MissedHand) -> Ladder:
    ladder = hints(missed.hand)
    assert ladder
    return ladder
