"""The server's log: a line for each trouble, with its time, and nothing that a player sent."""

import asyncio
import logging
from typing import Any

from twentyfour.base.faults import describe
from twentyfour.host.internal_errors import log_internal_error


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # A library's messages quote what it was handling, so only their place is kept.
        place = f"{record.name} at {record.filename}:{record.lineno}"
        text = record.getMessage() if record.name.startswith("twentyfour") else place
        if record.exc_info and record.exc_info[1]:
            text += f": {describe(record.exc_info[1])}"
        return f"{self.formatTime(record, '%Y-%m-%dT%H:%M:%S%z')} {record.levelname} {text}"


def start_log() -> None:
    """Logs to standard error. A second call does nothing."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter())
    logging.basicConfig(handlers=[handler])


def log_uncaught(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    error = context.get("exception")
    if error is None:
        loop.default_exception_handler(context)
    # On Windows, asyncio's own closing of a link that the peer has reset raises WinError 10054.
    elif not isinstance(error, ConnectionError):
        log_internal_error(error)
