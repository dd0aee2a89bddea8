"""What one pupil did, in a lesson or in all of them. Its size does not grow with the rounds."""

from collections import Counter
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from twentyfour.arithmetic.ideas.hands import first_idea
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.game.summary import RoundOutcome

_SLIPS_KEPT = 5
# A step can be got wrong in any number of ways.
_KINDS_OF_SLIP_KEPT = 40
_LONGEST_SECONDS = 120
_UNFINISHED = ("timed_out", "gave_up")
_SLAPPED = ("solved", "missed", *_UNFINISHED)


class Play(NamedTuple):
    """A pupil's part in one deal."""

    hand: tuple[int, ...]
    # Only a pupil at their own pace can be shown every move, and they are not timed.
    outcome: RoundOutcome | Literal["shown"]
    ms: int | None = 0
    # For a miss: the checker's reason and values, and what was written.
    reason: str = ""
    values: dict[str, Any] = {}  # noqa: RUF012
    text: str = ""
    hinted: bool = False


class Miss(Struct, frozen=True):
    hand: tuple[int, ...]
    reason: str
    values: dict[str, Any]
    text: str


class Record(Struct, frozen=True, omit_defaults=True):
    lessons: int = 0
    # Each of these counts something: outcomes, whole seconds to the slap of a right answer,
    # hands by the idea that they are filed under, kinds of slip, and hands whose solution the
    # pupil did not find.
    outcomes: dict[str, int] = {}
    seconds: dict[int, int] = {}
    solved_ideas: dict[str, int] = {}
    missed_ideas: dict[str, int] = {}
    slips: dict[str, int] = {}
    missed_hands: dict[str, int] = {}
    # Oldest first.
    misses: tuple[Miss, ...] = ()
    # Wrong answers since the last right one, and rounds since the last slap.
    misses_in_a_row: int = 0
    rounds_unanswered: int = 0

    def count(self, *outcomes: str) -> int:
        return sum(self.outcomes.get(outcome, 0) for outcome in outcomes)

    @property
    def rounds(self) -> int:
        return self.count(*_SLAPPED, "beaten", "given", "shown")

    @property
    def unfinished(self) -> int:
        """Slaps that ended with no answer to judge. They are no mistakes."""
        return self.count(*_UNFINISHED)

    @property
    def won(self) -> int:
        return self.count("solved", "given")

    @property
    def usual_seconds(self) -> int | None:
        """The median."""
        half, so_far = sum(self.seconds.values()) / 2, 0
        for seconds, count in sorted(self.seconds.items()):
            if (so_far := so_far + count) >= half:
                return seconds
        return None

    def then(self, later: "Record") -> "Record":
        """Both together."""
        solved, answered = later.count("solved"), later.count(*_SLAPPED)
        return Record(
            self.lessons + later.lessons,
            _sum(self.outcomes, later.outcomes),
            _sum(self.seconds, later.seconds),
            _sum(self.solved_ideas, later.solved_ideas),
            _sum(self.missed_ideas, later.missed_ideas),
            _commonest(_sum(self.slips, later.slips)),
            _sum(self.missed_hands, later.missed_hands),
            (*self.misses, *later.misses)[-_SLIPS_KEPT:],
            later.misses_in_a_row + (0 if solved else self.misses_in_a_row),
            later.rounds_unanswered + (0 if answered else self.rounds_unanswered),
        )

    def after(self, play: Play) -> "Record":
        """For the record of one lesson."""
        solved, missed = play.outcome == "solved", play.outcome == "missed"
        # A round with a hint does not count toward their speed or the ideas that they have.
        unaided = solved and not play.hinted
        idea = first_idea(tuple(sorted(play.hand)))
        filed: dict[str, int] = {idea: 1} if idea else {}
        unfound = idea is not None and play.outcome in ("missed", "swapped", "shown", *_UNFINISHED)
        seconds = min(_LONGEST_SECONDS, max(1, round((play.ms or 0) / 1000)))
        one = Record(
            0 if self.lessons else 1,
            {play.outcome: 1},
            {seconds: 1} if unaided and play.ms is not None else {},
            filed if unaided else {},
            filed if missed else {},
            {_slip(play): 1} if missed else {},
            {"-".join(map(str, sorted(play.hand))): 1} if unfound else {},
            (Miss(play.hand, play.reason, play.values, play.text),) if missed else (),
            int(missed),
            int(play.outcome in ("beaten", "given") or (unfound and play.outcome == "swapped")),
        )
        return self.then(one)


@lru_cache(maxsize=2048)
def missed_hand(key: str) -> tuple[tuple[int, ...], Idea | None]:
    """The cards and idea of a key in `missed_hands`. A year's report asks thousands of times."""
    hand = tuple(map(int, key.split("-")))
    return hand, first_idea(hand)


def _slip(miss: Play) -> str:
    """What two pupils who went wrong in the same way have in common."""
    if miss.reason == "false_step":
        return f"false_step|{miss.values['working']}|{miss.values['claim']}"
    return miss.reason.partition(".")[0]


def _sum(earlier: dict[Any, int], later: dict[Any, int]) -> dict[Any, int]:
    """The later ones come first."""
    if not later:
        return earlier
    return later | earlier | {key: count + earlier.get(key, 0) for key, count in later.items()}


def _commonest(counts: dict[str, int]) -> dict[str, int]:
    """Where counts are equal, the later ones are kept."""
    if len(counts) <= _KINDS_OF_SLIP_KEPT:
        return counts
    return dict(Counter(counts).most_common(_KINDS_OF_SLIP_KEPT))
