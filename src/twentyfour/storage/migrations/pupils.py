"""A part of version 4: pupils as whole players."""

STEPS = [
    # The key on a pupil's card, from when it is made until it is first used.
    "ALTER TABLE pupils ADD COLUMN unused_key TEXT",
    # What is left of a pupil's latest rounds once a lesson's matches are deleted. The columns are
    # those of `rounds`, but `idea` is empty where that is null.
    """CREATE TABLE lesson_tries (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        at INTEGER NOT NULL,
        hand TEXT NOT NULL,
        outcome TEXT NOT NULL,
        hinted INTEGER NOT NULL,
        idea TEXT NOT NULL,
        PRIMARY KEY (player, at, hand)
    )""",
]
