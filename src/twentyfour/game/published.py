"""Options as docs/programmers/protocol.md spells them, where `opponent` stands for both seats."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct, convert
from msgspec.structs import asdict

from twentyfour.game.gentle import Gentle
from twentyfour.game.occupants import FAR_APART, ONE_SCREEN, USUAL_LEVEL, Level, Occupants, against
from twentyfour.game.options import USUAL_PACE, Options, Pace
from twentyfour.game.seats import both

Opponent = Literal["computer", "same-screen", "friend"]


def occupants_for(opponent: Opponent, level: Level = USUAL_LEVEL) -> Occupants:
    return {"computer": against(level), "same-screen": ONE_SCREEN, "friend": FAR_APART}[opponent]


class NewMatch(Struct, frozen=True, forbid_unknown_fields=True):
    """A program's request. To publish a field of `Options`, repeat it here."""

    opponent: Opponent
    level: Level = USUAL_LEVEL
    name: str = ""
    other_name: str = ""
    pace: Pace | tuple[Pace, Pace] = USUAL_PACE
    head_start: tuple[int, int] = (0, 0)
    cards_each: int | None = None
    face_cards: bool = False
    gentle: Gentle | None = None
    keep_close: bool = False
    minutes: int | None = None

    def options(self) -> Options:
        given = {
            name: value
            for name, value in asdict(self).items()
            if name in Options.__struct_fields__ and value is not None
        }
        given["occupants"] = occupants_for(self.opponent, self.level)
        given["pace"] = both(self.pace) if isinstance(self.pace, str) else self.pace
        return convert(given, Options)


class ShownOptions(Options, frozen=True, kw_only=True):
    """A view's options. The two added fields are only for other people's programs to read."""

    opponent: Opponent
    level: Level


@lru_cache(maxsize=256)
def shown(options: Options) -> ShownOptions:
    if computer := options.computer:
        return ShownOptions(**asdict(options), opponent="computer", level=computer.level)
    opponent: Opponent = "same-screen" if options.shares_screen else "friend"
    return ShownOptions(**asdict(options), opponent=opponent, level=USUAL_LEVEL)
