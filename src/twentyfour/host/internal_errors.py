"""A fault in our own code: one line for whoever runs the game, and plain words for the player."""

import logging
from pathlib import Path
from traceback import extract_tb

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t

log = logging.getLogger(__name__)


def log_internal_error(error: BaseException) -> Refusal:
    # No traceback, since the console that shows this is usually a player's.
    frames = extract_tb(error.__traceback__)[-3:]
    places = ", ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    log.error("Twenty-Four hit a fault of its own, and carried on: %.200r (%s)", error, places)
    return Refusal("server_fault", t("Something went wrong on our side. Saved games are safe."))
