"""Everything that a match remembers: frozen, and of the same size however long it runs."""

from typing import Literal

from msgspec import Struct

from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.game.cards import Suit, values
from twentyfour.game.events import Paused, RoundEnd
from twentyfour.game.gentle import Gentle
from twentyfour.game.layout import Layout, Table, owner
from twentyfour.game.options import FORGIVING_PACES, Handicap, Options
from twentyfour.game.seats import BySeat, both, other
from twentyfour.game.speed import Speed
from twentyfour.game.tally import Tally

Phase = Literal["waiting", "thinking", "answering", "result", "paused", "over"]
# The phases in which a timed game's clock runs.
IN_PLAY: tuple[Phase, ...] = ("thinking", "answering", "result")
NOBODY_STUCK: BySeat[int | None] = both(None)
# For each seat in a game. With no limit, a player could avoid losing a round by going offline.
MOST_REDEALS = 2


class FaceUp(Struct, frozen=True):
    value: int
    suit: Suit
    seat: int


def face_up(table: Table) -> tuple[FaceUp, ...]:
    return tuple([FaceUp(*card, owner(place)) for place, card in enumerate(table) if card])


class FirstSlap(Struct, frozen=True):
    seat: int
    reaction_ms: int
    # How far behind the other hand came down, if it was close.
    margin_ms: int | None = None


class Result(Struct, frozen=True):
    """How the last four cards left the table: by a verdict, or by a swap."""

    outcome: RoundEnd | Literal["swapped"]
    cards: tuple[FaceUp, ...]
    solution: str | None
    solution_steps: tuple[str, ...]
    winner: int | None = None
    text: str = ""
    message: str = ""
    steps: tuple[str, ...] = ()
    taken_back: tuple[int, ...] = ()
    reshuffled: bool = False


class PastRound(Struct, frozen=True):
    """What is kept of a round, for estimating the players' speeds."""

    hand: tuple[int, ...]
    slap: FirstSlap
    winner: int
    handicap: Handicap
    hinted: bool = False


class State(Struct, frozen=True):
    options: Options
    handicap: Handicap
    # None until the seat is taken.
    names: BySeat[str | None] = both(None)
    phase: Phase = "waiting"
    layout: Layout = Layout()
    game: int = 0
    round: int = 0
    deal: int = 0
    swaps: int = 0
    # How long these cards have been face up, as far as the log tells.
    thought_ms: int = 0
    # The seat that could not be heard, so that this round is about to be dealt again.
    unheard: int | None = None
    # How often that has happened in this game.
    redeals: BySeat[int] = both(0)
    # The seat that this deal went on without, having no redeals left.
    cut_off: int | None = None
    # By place, the deal at which its card was laid.
    laid: tuple[int, ...] = (0, 0, 0, 0)
    # The place of the card that a stuck player will take back.
    stuck: BySeat[int | None] = NOBODY_STUCK
    slap: FirstSlap | None = None
    # How many hints have been given for these cards, and the idea that they teach.
    hints_given: int = 0
    hint_idea: Idea | None = None
    result: Result | None = None
    pause: Paused | None = None
    winner: int | None = None
    resigned: bool = False
    # Whether the time limit ended the game.
    on_time: bool = False
    # Counted only in a timed game, and as far as the log tells.
    played_ms: int = 0
    games_won: BySeat[int] = both(0)
    tallies: BySeat[Tally] = both(Tally())
    # If the match goes by speed: the speeds that the players came with, and the rounds since.
    speeds: BySeat[Speed] = both(Speed())
    recent: tuple[PastRound, ...] = ()
    # In a game of sums, the latest hands, which are not dealt again yet.
    seen: tuple[tuple[int, ...], ...] = ()

    @property
    def gentle(self) -> Gentle | None:
        return self.options.gentle or self.handicap.gentle

    def past_round(self, winner: int) -> PastRound:
        """The round being answered, as it will be remembered if this seat wins it."""
        assert self.slap
        hand = values(self.layout.showing)
        return PastRound(hand, self.slap, winner, self.handicap, self.hinted)

    def has_redeals(self, seat: int) -> bool:
        return self.redeals[seat] < MOST_REDEALS

    @property
    def hinted(self) -> bool:
        return self.hints_given > 0

    @property
    def way_out(self) -> tuple[str, ...]:
        """The steps to play with the cards after a result, if any."""
        result = self.result
        if result is None or result.winner is None or result.outcome != "correct":
            return result.solution_steps if result else ()
        # A beginner is shown the winner's answer, except in a timed game between two people.
        loser, options = other(result.winner), self.options
        beginner = loser in options.humans and self.handicap.pace[loser] in FORGIVING_PACES
        # Cards cannot show a step that puts a minus before one of them.
        plain = len(result.steps) == 3 and not any("(−" in step for step in result.steps)
        has_time = options.computer is not None or not options.minutes
        return result.steps if beginner and plain and has_time else ()

    @property
    def free_seat(self) -> int | None:
        return self.names.index(None) if None in self.names else None

    @property
    def answering(self) -> int | None:
        return self.slap.seat if self.slap and self.phase == "answering" else None

    @property
    def stars(self) -> int:
        """What this game has earned, if the computer has lost it. See `ladder.STAR_RULES`."""
        computer = self.options.computer
        if computer is None or self.winner != other(computer.seat):
            return 0
        if self.tallies[other(computer.seat)].helped:
            return 1
        return 2 if self.gentle else 3

    @property
    def time_is_up(self) -> bool:
        return 0 < self.options.limit_ms <= self.played_ms
