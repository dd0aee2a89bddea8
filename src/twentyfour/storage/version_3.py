"""The migration to version 3."""

import sqlite3
from collections.abc import Callable

from twentyfour.storage import card_tables
from twentyfour.storage.people import progress_tables
from twentyfour.storage.version_3_matches import rewrite_matches
from twentyfour.storage.version_3_mistakes import count_unfinished_apart

# A statement, or a function for what SQL cannot say, such as a change to stored JSON.
Step = str | Callable[[sqlite3.Connection], None]

STEPS: list[Step] = [
    *card_tables.TABLES,
    "ALTER TABLE site ADD COLUMN copies_owed INTEGER NOT NULL DEFAULT 0",
    count_unfinished_apart,
    rewrite_matches,
    *progress_tables.STEPS,
]
