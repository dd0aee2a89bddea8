"""The first tables. This is released: never change a statement, even in its spacing."""

STEPS = [
    """CREATE TABLE matches (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            code TEXT UNIQUE,
            opened_at INTEGER NOT NULL,
            started INTEGER NOT NULL DEFAULT 0
        )""",
    "CREATE INDEX unstarted ON matches (opened_at) WHERE NOT started",
    # `seat` is null for a token that holds both.
    """CREATE TABLE tokens (
            match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            hash BLOB NOT NULL,
            seat INTEGER,
            PRIMARY KEY (match, hash)
        ) WITHOUT ROWID""",
    # A row is one change: a JSON array of events. The key stops two programs that have
    # loaded the same match from both adding to it.
    """CREATE TABLE log (
            match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            entry INTEGER NOT NULL,
            events BLOB NOT NULL,
            PRIMARY KEY (match, entry)
        ) WITHOUT ROWID""",
    # `owner` is the hash of a browser's token. A deleted player's number is never used again.
    """CREATE TABLE players (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            owner BLOB NOT NULL,
            name TEXT NOT NULL,
            best_sprint INTEGER NOT NULL DEFAULT 0
        )""",
    "CREATE INDEX owners ON players (owner)",
    # Days are the player's own, as YYYY-MM-DD. `attempt` is a JSON object.
    """CREATE TABLE attempts (
            number INTEGER PRIMARY KEY,
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            key TEXT NOT NULL,
            day TEXT NOT NULL,
            mode TEXT NOT NULL,
            attempt BLOB NOT NULL,
            UNIQUE (player, key)
        )""",
    """CREATE TABLE tallies (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            day TEXT NOT NULL,
            tier TEXT NOT NULL,
            played INTEGER NOT NULL,
            solved INTEGER NOT NULL,
            solved_ms INTEGER NOT NULL,
            PRIMARY KEY (player, day, tier)
        ) WITHOUT ROWID""",
    """CREATE TABLE streak_days (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            day TEXT NOT NULL,
            PRIMARY KEY (player, day)
        ) WITHOUT ROWID""",
]
