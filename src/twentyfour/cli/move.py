"""`twentyfour move`."""

from typing import Annotated

import typer

from twentyfour.cli import output
from twentyfour.cli.arguments import FAILED, DataDir, refuse
from twentyfour.cli.places import VARIABLE, chosen_address


def move(
    to: Annotated[
        str | None,
        typer.Option(
            "--to", "--database", metavar="URL", help=f"postgresql://... Or set {VARIABLE}."
        ),
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Copy the data folder into an empty PostgreSQL database, and check the copy.

    Stop the server first. The folder is left as it is. If this is interrupted, run it again.
    """
    if (address := chosen_address(to)) is None:
        refuse("Name the database: twentyfour move --to postgresql://user:password@host/name")
    from twentyfour.storage.engines.postgres.moving import move_in
    from twentyfour.storage.engines.sqlite.snapshot import snapshot
    from twentyfour.storage.errors import StorageError
    from twentyfour.storage.folder import find_data_folder

    folder = find_data_folder(data_dir)
    try:
        with snapshot(folder) as source:
            rows, is_new = move_in(source, address)
    except StorageError as error:
        refuse(str(error), FAILED)
    done = "Copied {} to {}" if is_new else "{} has been copied to {} already"
    output.print_lines(
        [
            f"{done.format(typer.format_filename(folder), address)}, and every row matches.",
            f"Games: {rows['matches']:,}. Players: {rows['players']:,}."
            f" Classes: {rows['classes']:,}.",
            f"Start the server with {VARIABLE} set, and without --data-dir.",
            "The folder still holds every name. Delete it once you are sure of the copy.",
        ]
    )
