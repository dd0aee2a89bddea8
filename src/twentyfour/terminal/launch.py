"""`twentyfour play`: from the flags to the app, and back to the shell."""

import asyncio
import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.options import Options, require_playable
from twentyfour.game.published import NewMatch
from twentyfour.locales import Language
from twentyfour.storage.engines.choosing import Place, open_database
from twentyfour.storage.errors import StorageError
from twentyfour.storage.folder import data_folder, find_data_folder
from twentyfour.terminal.app import TerminalApp
from twentyfour.terminal.menu.saved_choices import load_language
from twentyfour.terminal.saved_games import SavedGames

_STORAGE_TROUBLE, _BAD_INPUT = 1, 2


def play(
    *, seed: int | None, data_dir: Path | None, database: "Place | None" = None, **flags: Any
) -> int:
    """Play until the players quit, and return the exit status.

    `flags` are fields of `NewMatch`, None or False if not given. Any of them, or a seed, skips the
    menu. With a `database`, the folder keeps only this terminal's keys and choices.
    """
    given = {name: flag for name, flag in flags.items() if flag is not None and flag is not False}
    skips_menu = bool(given) or seed is not None
    if "head_start" in given:
        # The flag is the first player's.
        given["head_start"] = (given["head_start"], 0)
    options = NewMatch(**{"opponent": "computer", **given}).options()
    language = load_language(find_data_folder(data_dir))
    try:
        require_playable(options)
        _require_terminal()
        folder = data_folder(data_dir)
        _run(options if skips_menu else None, seed, folder, database or folder, language)
    except (Refusal, StorageError) as trouble:
        print(language.say(trouble.message), file=sys.stderr)
        return _BAD_INPUT if isinstance(trouble, Refusal) else _STORAGE_TROUBLE
    return 0


def _require_terminal() -> None:
    # Textual reads keys from the first, measures the second and draws on the third.
    attached = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    if not attached or os.environ.get("TERM") == "dumb":
        raise Refusal(
            "no_terminal",
            t("twentyfour play needs a terminal, and none is attached. Over SSH, use ssh -t."),
        )


def _run(
    options: Options | None, seed: int | None, folder: Path, place: Place, language: Language
) -> None:
    with closing(open_database(place)) as database:
        rng = None if seed is None else Random(seed)
        app = TerminalApp(database, SavedGames(folder), options, rng=rng, language=language)
        asyncio.run(_run_until_quit(app))
    if app.return_code:
        raise SystemExit(app.return_code)
    if app.left_unfinished:
        saved = t("Your game is saved. To go on, pick it from the menu of: twentyfour play")
        print(app.language.say(saved))


async def _run_until_quit(app: TerminalApp) -> None:
    if sys.platform != "win32":
        # Even when it is told to stop from outside, the terminal must be put back.
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, app.call_later, app.action_quit)
    await app.run_async(mouse=False)
