"""A fault in our own code: one line for whoever runs the game, and plain words for the player."""

import logging

from twentyfour.base.faults import describe
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t

log = logging.getLogger(__name__)


def log_internal_error(error: BaseException) -> Refusal:
    # No traceback, since the console that shows this is usually a player's.
    log.error("Twenty-Four hit a fault of its own, and carried on: %s", describe(error))
    return Refusal("server_fault", t("Something went wrong on our side. Saved games are safe."))
