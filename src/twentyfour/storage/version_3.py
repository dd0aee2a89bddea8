"""The migration to version 3."""

import sqlite3
from collections.abc import Callable

# A statement, or a function for what SQL cannot say, such as a change to stored JSON.
Step = str | Callable[[sqlite3.Connection], None]

STEPS: list[Step] = []
