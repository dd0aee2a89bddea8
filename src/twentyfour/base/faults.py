"""An exception, in a form that is safe to log."""

import re
from traceback import extract_tb

_FOLDERS = re.compile(r".*[/\\]")


def describe(error: BaseException) -> str:
    """Its type and where it was raised. The message is left out: it may quote a name or token."""
    frames = extract_tb(error.__traceback__)[-3:]
    places = ", ".join(f"{_FOLDERS.sub('', frame.filename)}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} ({places})"
