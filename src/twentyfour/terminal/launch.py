"""`twentyfour play`: from the flags to the app, and back to the shell."""

import asyncio
import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Literal

from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.base.refusal import Refusal
from twentyfour.game.options import (
    Level,
    Options,
    Pace,
    most_cards_each,
    require_playable,
)
from twentyfour.storage.database import Database
from twentyfour.storage.errors import StorageError
from twentyfour.storage.folder import data_folder
from twentyfour.terminal.app import TerminalApp
from twentyfour.terminal.saved_games import SavedGames

_STORAGE_TROUBLE, _BAD_INPUT = 1, 2


def play(
    *,
    opponent: Literal["computer", "same-screen"] | None = None,
    level: Level | None = None,
    cards_each: int | None = None,
    pace: Pace | None = None,
    face_cards: bool = False,
    head_start: int | None = None,
    gentle: Tier | None = None,
    keep_close: bool = False,
    seed: int | None = None,
    data_dir: Path | None = None,
) -> int:
    """Play until the players quit, and return the exit status.

    Anything but `data_dir` skips the menu. The head start is the first player's.
    """
    usual = Options("computer")
    pace_each = (pace, pace) if pace else usual.pace
    options = Options(
        opponent or usual.opponent,
        most_cards_each(face_cards) if cards_each is None else cards_each,
        face_cards,
        level or usual.level,
        gentle,
        keep_close,
        pace=pace_each,
        head_start=(head_start or 0, 0),
    )
    valued = (opponent, level, cards_each, pace, head_start, gentle, seed)
    skips_menu = face_cards or keep_close or any(flag is not None for flag in valued)
    try:
        require_playable(options)
        _require_terminal()
        _run(options if skips_menu else None, seed, data_folder(data_dir))
    except Refusal as refusal:
        print(refusal.message, file=sys.stderr)
        return _BAD_INPUT
    except StorageError as error:
        print(error, file=sys.stderr)
        return _STORAGE_TROUBLE
    return 0


def _require_terminal() -> None:
    # Textual reads keys from the first, measures the second and draws on the third.
    attached = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    if not attached or os.environ.get("TERM") == "dumb":
        raise Refusal(
            "no_terminal",
            "twentyfour play needs a terminal, and none is attached. Over SSH, use ssh -t.",
        )


def _run(options: Options | None, seed: int | None, folder: Path) -> None:
    with closing(Database(folder)) as database:
        rng = None if seed is None else Random(seed)
        app = TerminalApp(database, SavedGames(folder), options, rng=rng)
        asyncio.run(_run_until_quit(app))
    if app.return_code:
        raise SystemExit(app.return_code)
    if app.left_unfinished:
        print("Your game is saved. To go on, pick it from the menu of: twentyfour play")


async def _run_until_quit(app: TerminalApp) -> None:
    if sys.platform != "win32":
        # Even when it is told to stop from outside, the terminal must be put back.
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, app.call_later, app.action_quit)
    await app.run_async(mouse=False)
