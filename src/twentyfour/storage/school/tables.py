"""The classes' part of the migration to version 2. Times are seconds since 1970."""

TABLES = [
    # `card` is the hash of the teacher's key.
    """CREATE TABLE classes (
        id TEXT PRIMARY KEY,
        card BLOB NOT NULL UNIQUE,
        name TEXT NOT NULL,
        used_at INTEGER NOT NULL
    )""",
    # `added_by` names the request, so that one sent twice adds nobody twice. `record` is a JSON
    # object: the sum of the pupil's rows in `lesson_records`.
    """CREATE TABLE pupils (
        player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
        class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        added_by TEXT NOT NULL,
        gentler INTEGER NOT NULL DEFAULT 0,
        record BLOB NOT NULL DEFAULT '{}'
    )""",
    "CREATE INDEX classes_pupils ON pupils (class)",
    """CREATE TABLE kept_apart (
        one INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        other INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        PRIMARY KEY (one, other)
    ) WITHOUT ROWID""",
    # The last four are null once it has ended. `state` is a JSON object.
    """CREATE TABLE lessons (
        id TEXT PRIMARY KEY,
        class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        opened_at INTEGER NOT NULL,
        code TEXT UNIQUE,
        projector_key TEXT,
        expires_at INTEGER,
        state BLOB
    )""",
    "CREATE INDEX classes_lessons ON lessons (class, opened_at)",
    "CREATE UNIQUE INDEX open_lessons ON lessons (class) WHERE code IS NOT NULL",
    # Both kinds of code are typed into one box.
    """CREATE TRIGGER code_of_a_lesson BEFORE INSERT ON matches
    WHEN new.code IS NOT NULL AND EXISTS (SELECT 1 FROM lessons WHERE code = new.code)
    BEGIN SELECT RAISE(ABORT, 'A lesson has that code'); END""",
    """CREATE TABLE lesson_matches (
        match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
        lesson TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE
    )""",
    "CREATE INDEX lessons_matches ON lesson_matches (lesson)",
    # Written as a lesson ends. Until then its records are summed from `rounds`.
    """CREATE TABLE lesson_records (
        lesson TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        record BLOB NOT NULL,
        PRIMARY KEY (lesson, pupil)
    )""",
    "CREATE INDEX pupils_records ON lesson_records (pupil)",
]
