"""The `twentyfour` command. Wiring only: the work and the printing are done elsewhere."""

import re
from pathlib import Path
from typing import Annotated, Literal, NoReturn

import typer

import twentyfour
from twentyfour.arithmetic.cards import read_cards
from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.arithmetic.difficulty.odds import deck_odds
from twentyfour.arithmetic.hand import TARGET, as_hand
from twentyfour.cli import output
from twentyfour.game.options import Level, Pace

_BAD_INPUT = 2
_STATUS = {"correct": 0, "wrong": 1, "unreadable": _BAD_INPUT}
# An answer may start with a minus, and a card of -3 deserves a better message than "no such
# option". These commands must have no one-letter options, which would be picked out of it.
_MINUS_IS_TEXT = {"ignore_unknown_options": True}

Cards = Annotated[
    list[str],
    typer.Argument(
        metavar="CARDS", help="2 to 6 cards of 1 to 1,000: 3 3 8 8, 3,3,8,8 or A 10 j q."
    ),
]
Target = Annotated[int, typer.Option(help="The number to make, from 1 to 100,000.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON.")]
FaceCards = Annotated[
    bool, typer.Option("--face-cards", help="Add J, Q and K, worth 11, 12 and 13.")
]
Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="By default, the one used last time, or else 2424."),
]
Lan = Annotated[bool, typer.Option("--lan", help="Let in other devices on this network.")]
DataDir = Annotated[
    Path | None, typer.Option(help="Where games are saved. By default, your own data folder.")
]

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback(invoke_without_command=True)
def open_table(
    context: typer.Context, port: Port = None, lan: Lan = False, data_dir: DataDir = None
) -> None:
    """Twenty-Four, the card game: make 24 from four cards with + - * / and brackets.

    With no command, this serves the game and opens it in your browser.
    """
    if context.invoked_subcommand is None:
        _serve(None, port, lan, data_dir, public_url=None, open_browser=True)
    elif port is not None or lan or data_dir:
        _refuse(f"Put the options after the command: twentyfour {context.invoked_subcommand} --...")


@app.command()
def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on. By default, 127.0.0.1.")
    ] = None,
    port: Port = None,
    lan: Lan = False,
    data_dir: DataDir = None,
    public_url: Annotated[
        str | None, typer.Option(help="Behind a proxy, the address that players use.")
    ] = None,
) -> None:
    """Serve the game without opening a browser."""
    _serve(host, port, lan, data_dir, public_url, open_browser=False)


@app.command()
def play(
    opponent: Annotated[
        Literal["computer", "same-screen"] | None,
        typer.Option(help="The computer (the default), or two at one keyboard."),
    ] = None,
    level: Annotated[
        Level | None, typer.Option(help="How well the computer plays. By default, learner.")
    ] = None,
    cards_each: Annotated[
        int | None, typer.Option(help="An even number from 4 to half the deck (the default).")
    ] = None,
    pace: Annotated[
        Pace | None, typer.Option(help="Time to answer: 8 s, 15 s (the default), 30 s or no clock.")
    ] = None,
    face_cards: FaceCards = False,
    head_start: Annotated[
        int | None,
        typer.Option(help="Seconds, up to 30, in which only the first player may slap."),
    ] = None,
    gentle: Annotated[
        Tier | None, typer.Option(help="Deal only hands that can be done, up to this hard.")
    ] = None,
    keep_close: Annotated[
        bool, typer.Option("--keep-close", help="Move the head start between rounds.")
    ] = False,
    seed: Annotated[int | None, typer.Option(help="The same number, the same shuffle.")] = None,
    data_dir: DataDir = None,
) -> None:
    """Play in the terminal.

    Opens on a menu, which also lists unfinished games. Any option but --data-dir skips it.

    Exits with 0 when you quit, 1 if the saved games cannot be opened, 2 for bad input or no
    terminal.
    """
    # Imported here so that the other commands start quickly.
    from twentyfour.terminal import launch

    status = launch.play(
        opponent=opponent,
        level=level,
        cards_each=cards_each,
        pace=pace,
        face_cards=face_cards,
        head_start=head_start,
        gentle=gentle,
        keep_close=keep_close,
        seed=seed,
        data_dir=data_dir,
    )
    raise typer.Exit(status)


@app.command(context_settings=_MINUS_IS_TEXT)
def solve(cards: Cards, target: Target = TARGET, as_json: AsJson = False) -> None:
    """List each different solution, easiest first.

    Example: twentyfour solve 3 3 8 8

    Exits with 0 if there is a solution, 1 if there is none, 2 for bad input.
    """
    hand = _read_hand(cards, target)
    solutions = twentyfour.solve(hand, target)
    rating = twentyfour.difficulty(hand) if len(hand) == 4 and target == TARGET else None
    output.report_solutions(hand, target, solutions, rating, as_json)
    raise typer.Exit(0 if solutions else 1)


@app.command(context_settings=_MINUS_IS_TEXT)
def check(
    answer: Annotated[
        str, typer.Argument(metavar="ANSWER", help="An expression or steps, in quotes.")
    ],
    cards: Cards,
    target: Target = TARGET,
    as_json: AsJson = False,
) -> None:
    """Judge an answer, and show its steps.

    Example: twentyfour check "8/(3-8/3)" 3 3 8 8

    Exits with 0 if it is correct, 1 if it is wrong, 2 if it is unreadable or for bad input.
    """
    _refuse_options([answer])
    hand = _read_hand(cards, target)
    verdict = twentyfour.check(answer, hand, target)
    output.report_verdict(hand, target, verdict, as_json)
    raise typer.Exit(_STATUS[verdict.outcome])


@app.command()
def odds(face_cards: FaceCards = False, as_json: AsJson = False) -> None:
    """Work out the odds of the deck.

    Shows how many hands and deals have a solution, the hardest hands, and how long a game lasts.
    """
    output.report_odds(deck_odds(face_cards), as_json)


def _serve(
    host: str | None,
    port: int | None,
    lan: bool,
    data_dir: Path | None,
    public_url: str | None,
    open_browser: bool,
) -> None:
    # Imported here so that the other commands start quickly.
    from twentyfour.server import launch
    from twentyfour.server.net.addresses import LaunchError
    from twentyfour.storage.errors import StorageError

    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    try:
        launch.serve(host, port, data_dir, public_url, open_browser)
    except (LaunchError, StorageError) as error:
        output.report_bad_input(str(error))
        raise typer.Exit(1) from None


def _read_hand(words: list[str], target: int) -> tuple[int, ...]:
    _refuse_options(words)
    try:
        hand = read_cards(" ".join(words))
        as_hand(hand, target)
    except ValueError as error:
        _refuse(str(error))
    return hand


def _refuse_options(words: list[str]) -> None:
    for word in words:
        if re.fullmatch(r"--[a-z]{2}[\w=-]*|-[a-z]", word):
            _refuse(f"There is no option {word}. Try --help.")


def _refuse(message: str) -> NoReturn:
    output.report_bad_input(message)
    raise typer.Exit(_BAD_INPUT)


def main() -> None:
    # Left to itself on Windows, Typer would take the * in an answer for a file pattern.
    app(prog_name="twentyfour", windows_expand_args=False)
