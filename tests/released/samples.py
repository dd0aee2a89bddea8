"""What released versions stored, each made by running that version. Never change an old sample.

| `N.sql` | A database of version N that holds every kind of event |
| `N.json`, `N-reviews.json` | What its players last saw, and the review of each game |
| `N-devices.sql` | The database of one household, who played in Chromium and in the terminal |
| `N-devices.json` | Their local storage and terminal files, and what their screens last showed |

From version 2 one pair holds it all: `N.sql` has rows in every table, and `N.json` has the replies,
a player card, an open lesson, and the local storage and cookie of a household's Chromium.
`N-terminal` is the data folder that a game in the terminal left, with the menu's choices.
`N-downloads.json` is what "Download it all" gave for each player of `N.sql`.

Samples 3 and 4 are the two schemas of format 3. Each holds a player's file too, but no browser's
storage or terminal's folder. Sample 4 adds pupils' cards, set work and cups.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from twentyfour.storage.engines.sqlite.file import FILE_NAME

HERE = Path(__file__).parent


def read(name):
    return json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))


def restore(name, folder):
    """Make the sample's data folder, and give its JSON."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript((HERE / f"{name}.sql").read_text(encoding="utf-8"))
    sample = read(name)
    for path, text in sample.get("files", {}).items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return sample
