"""`twentyfour grade`: a referee for a whole file of answers."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from twentyfour.cli import output
from twentyfour.cli.arguments import BAD_INPUT

if TYPE_CHECKING:
    from twentyfour.cli.json_lines import Batches


def grade(
    file: Annotated[
        typer.FileBinaryRead,
        typer.Argument(metavar="FILE", help="JSON Lines in UTF-8, or - for standard input."),
    ],
) -> None:
    """Judge a file of answers, one to a line.

    A line is like {"cards": [3, 3, 8, 8], "answer": "8/(3-8/3)"}, and may have a "target". The
    answer may be "no solution". Each line is written out with the fields of `check --json`
    added, and the totals go to standard error.

    Exits with 0 if every line was judged, right or wrong, and 2 if any line was bad.
    """
    from twentyfour.cli.grading import BAD, grade_lines
    from twentyfour.cli.json_lines import numbered_lines

    totals: Counter[str] = Counter()
    batches = numbered_lines(file)
    # Results that scroll by on the terminal are their own sign of progress.
    if sys.stderr.isatty() and not sys.stdout.isatty() and not file.isatty():
        batches = _with_progress(batches, file)

    def results() -> Iterator[str]:
        for graded in map(grade_lines, batches):
            totals.update(outcome for outcome, _ in graded)
            yield "".join(f"{result}\n" for _, result in graded)

    try:
        finished = output.print_as_ready(results())
    finally:
        batches.close()
    if finished:
        counts = (f"{totals[name]:,} {name}" for name in ("correct", "wrong", "unreadable", BAD))
        rows = "1 row" if totals.total() == 1 else f"{totals.total():,} rows"
        print(f"{rows}: {', '.join(counts)}.", file=sys.stderr)
    raise typer.Exit(BAD_INPUT if totals[BAD] else 0)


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
