"""`twentyfour grade`: a referee for a whole file of answers."""

import os
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from twentyfour.cli import output
from twentyfour.cli.arguments import BAD_INPUT, refuse

if TYPE_CHECKING:
    from twentyfour.cli.json_lines import Batches


def grade(
    file: Annotated[
        typer.FileBinaryRead,
        typer.Argument(
            metavar="FILE",
            help="JSON Lines, a JSON array (.json) or CSV (.csv), in UTF-8. "
            "Give - for JSON Lines on standard input.",
        ),
    ],
    cards_field: Annotated[
        str, typer.Option(metavar="NAME", help="The field or column that has the cards.")
    ] = "cards",
    answer_field: Annotated[
        str, typer.Option(metavar="NAME", help="The field or column that has the answer.")
    ] = "answer",
) -> None:
    """Judge a file of answers.

    A row is like {"cards": [3, 3, 8, 8], "answer": "8/(3-8/3)"}, and may have a "target". The
    answer may be "no solution", or a whole reply that ends on an answer. Each row is written as a
    line of JSON with the fields of `check --json` added, and the totals go to standard error.

    Exits with 0 if every row was judged, right or wrong, and 2 if any was bad.
    """
    from twentyfour.cli.answer_files import BadFile, Fields, read_rows
    from twentyfour.cli.grade_totals import Totals
    from twentyfour.cli.grading import BAD, grade_rows

    fields, totals = Fields(cards_field, answer_field), Totals()
    batches = read_rows(file, str(getattr(file, "name", "-")), fields)
    # Results that scroll by on the terminal are their own sign of progress.
    if sys.stderr.isatty() and not sys.stdout.isatty() and not file.isatty():
        batches = _with_progress(batches, file)

    def lines() -> Iterator[str]:
        for batch in batches:
            results = grade_rows(batch, fields)
            for result in results:
                totals.add(result)
            yield "".join(f"{result.written}\n" for result in results)

    try:
        finished = output.print_as_ready(lines())
    except BadFile as error:
        refuse(str(error))
    finally:
        batches.close()
    if finished:
        print(*totals.lines(), sep="\n", file=sys.stderr)
    raise typer.Exit(BAD_INPUT if totals.outcomes[BAD] else 0)


def _with_progress(batches: "Batches", file: typer.FileBinaryRead) -> "Batches":
    from rich.console import Console
    from rich.progress import Progress

    size = os.fstat(file.fileno()).st_size if file.seekable() else None
    with Progress(
        console=Console(stderr=True), transient=True, redirect_stdout=False, refresh_per_second=4
    ) as progress:
        task = progress.add_task("Grading", total=size)
        done = 0
        for batch in batches:
            read = file.tell() if size else 0
            progress.update(task, completed=read, description=f"{done:,} rows graded")
            yield batch
            done += len(batch)
