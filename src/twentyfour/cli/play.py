"""Playing in the terminal: `twentyfour play`."""

from typing import Annotated, Literal

import typer

from twentyfour.base.text import listed
from twentyfour.cli.arguments import DataDir, FaceCards
from twentyfour.cli.places import DatabaseUrl, chosen_address
from twentyfour.game.gentle import Gentle
from twentyfour.game.occupants import USUAL_LEVEL, Level
from twentyfour.game.options import (
    FEWEST_CARDS_EACH,
    LONGEST_HEAD_START,
    MOST_MINUTES,
    TIME_ALLOWED,
    USUAL_PACE,
    Pace,
)

_PACE_TIMES = listed(
    (
        (f"{allowed.answer_ms // 1000} s" if allowed else "no clock")
        + (" (the default)" if pace == USUAL_PACE else "")
        for pace, allowed in TIME_ALLOWED.items()
    ),
    "or",
)


def play(
    context: typer.Context,
    opponent: Annotated[
        Literal["computer", "same-screen"] | None,
        typer.Option(help="The computer (the default), or two at one keyboard."),
    ] = None,
    level: Annotated[
        Level | None, typer.Option(help=f"How well the computer plays. By default, {USUAL_LEVEL}.")
    ] = None,
    cards_each: Annotated[
        int | None,
        typer.Option(
            help=f"An even number from {FEWEST_CARDS_EACH} to half the deck (the default)."
        ),
    ] = None,
    minutes: Annotated[
        int | None,
        typer.Option(help=f"A time limit, from 1 to {MOST_MINUTES}. Then fewer cards wins."),
    ] = None,
    pace: Annotated[Pace | None, typer.Option(help=f"Time to answer: {_PACE_TIMES}.")] = None,
    face_cards: FaceCards = False,
    head_start: Annotated[
        int | None,
        typer.Option(
            help=f"Seconds, up to {LONGEST_HEAD_START}, in which only the first player may slap."
        ),
    ] = None,
    gentle: Annotated[
        Gentle | None,
        typer.Option(help="Deal only hands that can be done: sums, or up to this hard."),
    ] = None,
    keep_close: Annotated[
        bool, typer.Option("--keep-close", help="Move the head start between rounds.")
    ] = False,
    seed: Annotated[int | None, typer.Option(help="The same number, the same shuffle.")] = None,
    data_dir: DataDir = None,
    database: DatabaseUrl = None,
) -> None:
    """Play in the terminal.

    Opens on a menu, which also lists unfinished games. Any option but --data-dir and
    --database skips it.

    Exits with 0 when you quit, 1 if the saved games cannot be opened, 2 for bad input or no
    terminal.
    """
    # Imported here so that the other commands start quickly.
    from twentyfour.terminal import launch

    context.params["database"] = chosen_address(database)
    raise typer.Exit(launch.play(**context.params))
