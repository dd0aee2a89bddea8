"""Own pace: a pupil works through hands alone, with no slap and no clock."""

from itertools import chain
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.hands import first_idea, plan_for
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.base.text import t
from twentyfour.classroom.record import Miss, Play, Record
from twentyfour.game.gentle import Gentle, lets_through
from twentyfour.practice.course.puzzles import whole_hand
from twentyfour.practice.course.steps import ALONE, MOVES, HelpLevel, Puzzle

# A hand does not come again until this many others have. The smallest deal has more.
_KEPT_FRESH = 30


class OwnPace(Struct, frozen=True, omit_defaults=True):
    """One pupil's hands in one lesson."""

    # How many they have finished, which also names the one in hand.
    number: int = 0
    # In rising order. Empty between hands.
    hand: Hand = ()
    help: HelpLevel = ALONE
    # The latest wrong answer to it.
    miss: Miss | None = None
    recent: tuple[Hand, ...] = ()
    record: Record = Record()

    def dealt(self, deals: Gentle | None, rng: Random) -> "OwnPace":
        """With a hand that suits `deals`. It always has a solution, as nobody can agree to swap."""
        gentle = deals or "expert"
        if self.hand and lets_through(gentle, self.hand):
            return self
        hands = [each for each in chain(*hands_by_tier().values()) if each not in self.recent]
        rng.shuffle(hands)
        hand = next(each for each in hands if lets_through(gentle, each))
        return replace(self, hand=hand, help=ALONE, miss=None)

    def finished(self) -> "OwnPace":
        """They have made 24."""
        recent = (*self.recent, self.hand)[-_KEPT_FRESH:]
        return OwnPace(self.number + 1, recent=recent, record=self.record.after(self._play()))

    def _play(self) -> Play:
        """A wrong answer that they mend is no mistake, as in a game at the relaxed pace."""
        if self.help < MOVES:
            return Play(self.hand, "solved", None, hinted=self.help > ALONE)
        if miss := self.miss:
            return Play(self.hand, "missed", None, miss.reason, miss.values, miss.text)
        return Play(self.hand, "shown", None)

    @property
    def idea(self) -> Idea:
        idea = first_idea(self.hand)
        assert idea
        return idea

    def puzzle(self) -> Puzzle:
        """The cards lie the same way each time that it is asked for."""
        plan = plan_for(self.idea, self.hand)
        assert plan
        return whole_hand(plan, self.help, t("Make 24. Take your time."), Random(self.number))


def with_own_pace(games: Record | None, alone: Record, alone_last: bool) -> Record:
    """A pupil's record of a lesson in which they may have done both."""
    if games is None:
        return alone
    return replace(games.then(alone) if alone_last else alone.then(games), lessons=1)
