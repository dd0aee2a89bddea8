"""The `twentyfour` command. Wiring only: the work is done elsewhere.

Every command's file is imported at each start, so each leaves heavy imports until it is run.
"""

import sys

import typer

from twentyfour.cli import arithmetic, backup, classes, grade, hands, move, output, play, serve
from twentyfour.cli.arguments import BAD_INPUT
from twentyfour.cli.places import has_stray_address

# An answer may start with a minus, and a card of -3 deserves a better message than "no such
# option". These commands must have no one-letter options, or `-a` in an answer would be one.
_MINUS_IS_TEXT = {"ignore_unknown_options": True}

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(serve.serve_and_open)
app.command()(serve.serve)
app.command()(backup.backup)
app.command()(move.move)
app.add_typer(classes.app, name="classes")
app.command()(play.play)
app.command(context_settings=_MINUS_IS_TEXT)(arithmetic.solve)
app.command(context_settings=_MINUS_IS_TEXT)(arithmetic.check)
app.command()(grade.grade)
app.command()(hands.hands)
app.command()(arithmetic.odds)


def main() -> None:
    if has_stray_address(sys.argv[1:]):
        output.report_bad_input(
            "A database's address goes after --database, or for move, --to. It has no spaces,"
            " and any option before it needs its own value."
        )
        sys.exit(BAD_INPUT)
    try:
        # Left to itself on Windows, Typer would take the * in an answer for a file pattern.
        app(prog_name="twentyfour", windows_expand_args=False)
    except OSError as error:  # Such as a full disk. Do not exit with 1, which means "no solution".
        output.report_failure(error)
        sys.exit(BAD_INPUT)
