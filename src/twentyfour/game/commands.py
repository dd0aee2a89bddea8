"""What a player can ask for: also the socket's messages, in docs/programmers/protocol.md."""

from typing import Annotated, Literal, cast

from msgspec import Meta, Struct

from twentyfour.arithmetic.answers.check import LONGEST_ANSWER
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea


class _Command(Struct, frozen=True, kw_only=True, tag_field="type"):
    # Needed only where one screen holds both seats.
    seat: Annotated[int, Meta(ge=0, le=1)] | None = None


class Ready(_Command, frozen=True, tag="ready"):
    pass


class Slap(_Command, frozen=True, tag="slap"):
    deal: int
    reaction_ms: Annotated[float, Meta(ge=0, le=10**10)]


class Working(_Command, frozen=True, tag="working"):
    deal: int
    text: Annotated[str, Meta(max_length=LONGEST_ANSWER)]


class Answer(_Command, frozen=True, tag="answer"):
    deal: int
    text: str


class GiveUp(_Command, frozen=True, tag="give_up"):
    deal: int


class Stuck(_Command, frozen=True, tag="stuck"):
    deal: int
    card: Annotated[int, Meta(ge=0, le=3)]


class Hint(_Command, frozen=True, tag="hint"):
    deal: int
    # The ideas that the player knows. The host fills this in, since the game knows only seats.
    known: Annotated[tuple[Idea, ...], Meta(max_length=len(IDEAS))] = ()


class Pause(_Command, frozen=True, tag="pause"):
    pass


class Resign(_Command, frozen=True, tag="resign"):
    pass


class Rematch(_Command, frozen=True, tag="rematch"):
    pass


# These name the deal that they were meant for, so that a late one cannot act on the next.
AboutDeal = Slap | Working | Answer | GiveUp | Stuck | Hint
Command = Ready | AboutDeal | Pause | Resign | Rematch
# The `type` of each command.
CommandName = Literal[
    "ready", "slap", "stuck", "hint", "working", "answer", "give_up", "pause", "resign", "rematch"
]
Allowed = tuple[CommandName, ...]


def name_of(command: Command) -> CommandName:
    return cast(CommandName, command.__struct_config__.tag)
