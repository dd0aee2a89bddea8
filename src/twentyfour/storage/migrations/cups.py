"""A part of version 4: cups."""

STEPS = [
    # A cup outside school. Every lesson needs a row of `classes`, so it has one that holds only
    # its name: no pupils, no device, and a card that nobody has.
    """CREATE TABLE cups (
        id TEXT PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
        organiser INTEGER REFERENCES players ON DELETE SET NULL
    )""",
    "CREATE INDEX organisers_cups ON cups (organiser)",
    """CREATE TABLE cup_players (
        cup TEXT NOT NULL REFERENCES cups ON DELETE CASCADE,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        PRIMARY KEY (cup, player)
    )""",
    "CREATE INDEX players_cups ON cup_players (player)",
    # `among` is how many were in the player's division.
    """CREATE TABLE cups_won (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        at INTEGER NOT NULL,
        among INTEGER NOT NULL,
        PRIMARY KEY (player, at)
    )""",
    # Of a cup in a lesson, which finished `at`. `place` is a FinalPlace, as JSON.
    """CREATE TABLE cup_places (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        at INTEGER NOT NULL,
        lesson TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
        place BLOB NOT NULL,
        PRIMARY KEY (pupil, at)
    )""",
    "CREATE INDEX lessons_cups ON cup_places (lesson, at)",
]
