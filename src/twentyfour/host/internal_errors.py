"""A fault in our own code: one line for whoever runs the game, and plain words for the player."""

import logging
from pathlib import Path
from traceback import extract_tb

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t

log = logging.getLogger(__name__)


def describe(error: BaseException) -> str:
    """Its kind and place. Its message is left out, since that may quote a name or a token."""
    frames = extract_tb(error.__traceback__)[-3:]
    places = ", ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} ({places})"


def log_internal_error(error: BaseException) -> Refusal:
    # No traceback, since the console that shows this is usually a player's.
    log.error("Twenty-Four hit a fault of its own, and carried on: %s", describe(error))
    return Refusal("server_fault", t("Something went wrong on our side. Saved games are safe."))
