"""The part of the migration to version 3 that is about cards, and the devices that show them."""

TABLES = [
    # The first three are hashes: see `cards.Card`. A card belongs to a player or to a class, and
    # works while their own row names it. One from version 2 has no row until it is shown again.
    """CREATE TABLE issued_cards (
        key BLOB NOT NULL UNIQUE,
        link BLOB NOT NULL UNIQUE,
        ending BLOB NOT NULL,
        player INTEGER REFERENCES players ON DELETE CASCADE,
        class TEXT REFERENCES classes ON DELETE CASCADE,
        wrong_tries INTEGER NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX players_cards ON issued_cards (player)",
    "CREATE INDEX classes_cards ON issued_cards (class)",
    # `device` is the hash of a browser's key.
    """CREATE TABLE device_classes (
        device BLOB NOT NULL,
        class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        PRIMARY KEY (device, class)
    ) WITHOUT ROWID""",
    "CREATE INDEX classes_devices ON device_classes (class)",
    # A form whose reply was lost may be edited and sent again. `draft` counts those sendings.
    "ALTER TABLE classes ADD COLUMN draft INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE pupils ADD COLUMN draft INTEGER NOT NULL DEFAULT 0",
    # Names the form that made the player, for the same reason.
    "ALTER TABLE players ADD COLUMN made_by TEXT",
]
