"""What one pupil has done of one piece of work. Each change can be made twice to no effect."""

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.arithmetic.hand import Hand
from twentyfour.classroom.record import Miss
from twentyfour.practice.attempts import AttemptOutcome
from twentyfour.practice.course.steps import ALONE, HelpLevel

SLIPS_A_HAND = 5


class HandDone(Struct, frozen=True):
    cards: Hand
    outcome: AttemptOutcome
    ms: int


class Progress(Struct, frozen=True, omit_defaults=True):
    # Steps that are done. They are taken in order.
    step: int = 0
    # These three are of the step in hand, so that another device can carry on with it.
    text: str = ""
    help: HelpLevel = ALONE
    ms: int = 0
    # Only whole hands that opened with no help: no other step shows what a pupil can do alone.
    hands: tuple[HandDone, ...] = ()
    # Oldest first.
    slips: tuple[Miss, ...] = ()

    @property
    def alone(self) -> int:
        return sum(hand.outcome == "solved" for hand in self.hands)

    @property
    def helped(self) -> int:
        return len(self.hands) - self.alone

    def with_effort(self, text: str, help: HelpLevel, ms: int) -> "Progress":
        """Help that was seen on any device stays seen."""
        return replace(self, text=text, help=max(self.help, help), ms=max(self.ms, ms))

    def with_slip(self, slip: Miss) -> "Progress":
        earlier = [each.text for each in self.slips if each.hand == slip.hand]
        if slip.text in earlier or len(earlier) >= SLIPS_A_HAND:
            return self
        return replace(self, slips=(*self.slips, slip))

    def after_step(self, hand: HandDone | None) -> "Progress":
        hands = (*self.hands, hand) if hand else self.hands
        return Progress(self.step + 1, hands=hands, slips=self.slips)


class Share(Struct, frozen=True):
    """One pupil's part of a piece of work."""

    pupil: int
    # Empty for a unit.
    hands: tuple[Hand, ...]
    steps: int
    progress: Progress = Progress()
    done_at: int | None = None
    # The teacher has ticked it off.
    on_paper: bool = False


class HomeworkTotals(Struct, frozen=True):
    """Of all one pupil's homework. The first three count pieces, and the next two hands."""

    given: int = 0
    done: int = 0
    late: int = 0
    alone: int = 0
    helped: int = 0
    slips: int = 0
