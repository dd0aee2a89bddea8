"""`twentyfour backup`."""

import shlex
from typing import Annotated

import typer

from twentyfour.cli.arguments import FAILED, DataDir, refuse
from twentyfour.cli.places import DatabaseUrl, chosen_address


def backup(
    # Not a Path, which would drop the slash that says that a folder is meant.
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="It is replaced only by a copy that is good.")
    ],
    data_dir: DataDir = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy everything that is saved into one file. The server may be running."""
    if address := chosen_address(database, data_dir):
        command = shlex.join(["pg_dump", "--format=custom", f"--file={file}", str(address)])
        refuse(f"No backup was saved. For PostgreSQL, use its own program: {command}", FAILED)
    from twentyfour.storage.engines.sqlite.backup import BackupError, back_up
    from twentyfour.storage.folder import find_data_folder

    folder = find_data_folder(data_dir)
    try:
        games = back_up(folder, file)
    except BackupError as error:
        refuse(str(error), FAILED)
    source, target = typer.format_filename(folder), typer.format_filename(file)
    typer.echo(f"Backed up {source} to {target}, and checked the copy. Games: {games:,}.")
