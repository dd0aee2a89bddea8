"""The options that several commands take, and how any command turns down bad input."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from twentyfour.cli import output

FAILED, BAD_INPUT = 1, 2

FaceCards = Annotated[
    bool, typer.Option("--face-cards", help="Add J, Q and K, worth 11, 12 and 13.")
]
DataDir = Annotated[
    Path | None, typer.Option(help="Where games are saved. By default, your own data folder.")
]


def refuse(message: str, status: int = BAD_INPUT) -> NoReturn:
    output.report_bad_input(message)
    raise typer.Exit(status)
