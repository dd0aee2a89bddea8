"""A cup as it is stored, inside its lesson. It holds players' numbers, and no names."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from twentyfour.game.gentle import Gentle
from twentyfour.game.tally import Find

FEWEST_PLAYERS, MOST_PLAYERS, MOST_ON_ONE_SCREEN = 3, 64, 8

Venue = Literal["lesson", "far_apart", "one_screen"]
Stage = Literal["gathering", "break", "round", "over"]


class CupRules(Struct, frozen=True, forbid_unknown_fields=True):
    """What the organiser chooses."""

    minutes: Annotated[int, Meta(ge=1, le=10)] = 3
    # For a Swiss cup. None goes by the number of players.
    rounds: Annotated[int, Meta(ge=2, le=10)] | None = None
    final: bool = True
    even: bool = False
    # Or else the organiser starts each round.
    by_itself: bool = True
    divisions: Annotated[int, Meta(ge=1, le=4)] = 1
    leaders_only: bool = True
    # An even cup chooses these two for each table.
    hardest: Gentle | None = "medium"
    pace: Literal["quick", "standard", "relaxed"] = "relaxed"


class Best(Struct, frozen=True, omit_defaults=True):
    """A player's best in any of the cup's games."""

    quickest: Find | None = None
    # Right answers in a row.
    run: int = 0
    # The most rounds behind, in a game that they went on to win.
    comeback: int = 0


class Contender(Struct, frozen=True, omit_defaults=True):
    # Negative for an animal: see `animals.py`.
    player: int
    # As it was known when they came in.
    slowness: float
    # Games missed since they were last here for the start of a round.
    missed: int = 0
    # Removed or deleted. They have no place, but their games still count for their opponents.
    out: bool = False
    best: Best = Best()


class CupGame(Struct, frozen=True, omit_defaults=True):
    round: int
    # By seat. One alone has a bye.
    players: tuple[int, ...]
    is_final: bool = False
    # None until its table is opened.
    match: str | None = None
    decided: bool = False
    # None if neither came, or nothing told them apart.
    winner: int | None = None
    # The first player's rounds won, less rounds lost.
    lead: int = 0

    def rival_of(self, player: int) -> int | None:
        return next((each for each in self.players if each != player), None)


class Division(Struct, frozen=True):
    """Most cups have only one."""

    contenders: tuple[Contender, ...]
    # Before any final.
    rounds: int
    games: tuple[CupGame, ...] = ()

    @property
    def final(self) -> CupGame | None:
        return next((game for game in self.games if game.is_final), None)

    def best_of(self, player: int) -> Best:
        return next(each.best for each in self.contenders if each.player == player)

    def met_by(self, player: int) -> int:
        """How many others they have played."""
        return len({it.rival_of(player) for it in self.games if player in it.players} - {None})


class Cup(Struct, frozen=True):
    venue: Venue
    rules: CupRules
    stage: Stage = "gathering"
    round: int = 0
    # When the break ends, or the round's games have had their time. In seconds since 1970, and
    # None while the cup waits for its organiser. A cup on one screen has no clock.
    due_at: int | None = None
    # These two are for one screen. `called` is set until the next game's table is opened.
    animals: tuple[int, ...] = ()
    called: bool = False
    # Empty until the first round.
    divisions: tuple[Division, ...] = ()
    # Those who are playing the computer until the next round.
    practising: frozenset[int] = frozenset()

    @property
    def games(self) -> list[CupGame]:
        return [game for division in self.divisions for game in division.games]

    @property
    def undecided(self) -> list[CupGame]:
        """The top table is first."""
        return [game for game in self.games if not game.decided]

    @property
    def has_rounds_to_come(self) -> bool:
        """That a late player could join, as they cannot a final."""
        return any(self.round < each.rounds and not each.final for each in self.divisions)

    @property
    def is_in_school(self) -> bool:
        return self.venue == "lesson"

    @property
    def step(self) -> int:
        """An order to go on names this, so that sending it twice skips nothing."""
        return sum(game.decided for game in self.games)
