"""A part of version 4: what several processes need to share one database."""

STEPS = [
    # See `storage/epochs.py`.
    "ALTER TABLE lessons ADD COLUMN epoch INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE matches ADD COLUMN epoch INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE matches ADD COLUMN loaded_at INTEGER NOT NULL DEFAULT 0",
    # Goes up when one of its players has a new name or face.
    "ALTER TABLE matches ADD COLUMN looks INTEGER NOT NULL DEFAULT 0",
    # The hashes of a browser's old and new key, for a minute after it has changed them.
    """CREATE TABLE device_moves (
        old_key BLOB PRIMARY KEY,
        new_key BLOB NOT NULL,
        at INTEGER NOT NULL
    ) WITHOUT ROWID""",
]
