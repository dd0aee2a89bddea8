"""Serving the game: `twentyfour serve`, and `twentyfour` by itself."""

from typing import Annotated

import typer

from twentyfour import __version__
from twentyfour.base.refusal import Refusal
from twentyfour.cli.arguments import FAILED, DataDir, refuse
from twentyfour.cli.places import DatabaseUrl, chosen_address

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
    database: DatabaseUrl = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Twenty-Four, the card game: make 24 from four cards with + - * / and brackets.

    With no command, this serves the game and opens it in your browser.
    """
    if version:
        typer.echo(f"twentyfour {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(context, port=port, lan=lan, data_dir=data_dir, database=database)
    elif port is not None or lan or data_dir or database:
        refuse(f"Put the options after the command: twentyfour {context.invoked_subcommand} --...")


def serve(
    context: typer.Context,
    host: Annotated[
        str | None, typer.Option(help="The address to listen on. By default, 127.0.0.1.")
    ] = None,
    port: Port = None,
    lan: Lan = False,
    data_dir: DataDir = None,
    database: DatabaseUrl = None,
    public_url: Annotated[
        str | None, typer.Option(help="Behind a proxy, the address that players use.")
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(min=1, max=36_500, help="Delete games and players unused for this many days."),
    ] = None,
    metrics_port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help="Serve Prometheus metrics here, on 127.0.0.1."),
    ] = None,
) -> None:
    """Serve the game without opening a browser."""
    # Imported here so that the other commands start quickly.
    from twentyfour.locales.system import say_in_terminal
    from twentyfour.server import launch
    from twentyfour.storage.errors import StorageError
    from twentyfour.storage.folder import data_folder

    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    # Only `twentyfour` by itself has no parent command.
    open_browser = context.parent is None
    wanted = launch.Settings(host, port, public_url, open_browser, keep_days, metrics_port)
    try:
        launch.serve(wanted, chosen_address(database, data_dir) or data_folder(data_dir))
    except (Refusal, StorageError) as error:
        refuse(say_in_terminal(error.message), FAILED)
