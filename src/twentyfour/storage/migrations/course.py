"""A part of version 3: the units of the course that each player has finished."""

STEPS = [
    # The columns after `idea` are those of FinishedUnit.
    """CREATE TABLE units (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        idea TEXT NOT NULL,
        day TEXT NOT NULL,
        comebacks INTEGER NOT NULL,
        PRIMARY KEY (player, idea)
    ) WITHOUT ROWID""",
]
