"""Serving the game: `twentyfour serve`, and `twentyfour` by itself."""

from pathlib import Path
from typing import Annotated

import typer

from twentyfour import __version__
from twentyfour.cli import output
from twentyfour.cli.arguments import DataDir, refuse

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="By default, the one used last time, or else 2424."),
]
Lan = Annotated[bool, typer.Option("--lan", help="Let in other devices on this network.")]


def serve_and_open(
    context: typer.Context,
    port: Port = None,
    lan: Lan = False,
    data_dir: DataDir = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Twenty-Four, the card game: make 24 from four cards with + - * / and brackets.

    With no command, this serves the game and opens it in your browser.
    """
    if version:
        typer.echo(f"twentyfour {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        _serve(None, port, lan, data_dir, public_url=None, open_browser=True)
    elif port is not None or lan or data_dir:
        refuse(f"Put the options after the command: twentyfour {context.invoked_subcommand} --...")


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
    keep_days: Annotated[
        int | None,
        typer.Option(min=1, max=36_500, help="Delete games and players unused for this many days."),
    ] = None,
) -> None:
    """Serve the game without opening a browser."""
    _serve(host, port, lan, data_dir, public_url, open_browser=False, keep_days=keep_days)


def _serve(
    host: str | None,
    port: int | None,
    lan: bool,
    data_dir: Path | None,
    public_url: str | None,
    open_browser: bool,
    keep_days: int | None = None,
) -> None:
    # Imported here so that the other commands start quickly.
    from twentyfour.locales.system import say_in_terminal
    from twentyfour.server import launch
    from twentyfour.server.log import log_with_times
    from twentyfour.server.net.addresses import LaunchError
    from twentyfour.storage.errors import StorageError

    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    # Opening the database may log an upgrade, before there is an event loop.
    log_with_times()
    try:
        launch.serve(host, port, data_dir, public_url, open_browser, keep_days)
    except (LaunchError, StorageError) as error:
        output.report_bad_input(say_in_terminal(error.message))
        raise typer.Exit(1) from None
