"""A part of version 4: work that a teacher sets, and each pupil's share of it."""

STEPS = [
    # `number` puts a class's work in the order that it was set. The rest are those of Work.
    """CREATE TABLE set_work (
        id TEXT PRIMARY KEY,
        class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        idea TEXT,
        hands INTEGER NOT NULL,
        due TEXT NOT NULL,
        due_at INTEGER NOT NULL
    )""",
    "CREATE INDEX classes_work ON set_work (class, number)",
    # `dealt` and `progress` are JSON. The last three repeat counts of `progress`, to be summed.
    """CREATE TABLE work_shares (
        work TEXT NOT NULL REFERENCES set_work ON DELETE CASCADE,
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        dealt BLOB NOT NULL,
        steps INTEGER NOT NULL,
        progress BLOB NOT NULL,
        done_at INTEGER,
        on_paper INTEGER NOT NULL DEFAULT 0,
        alone INTEGER NOT NULL DEFAULT 0,
        helped INTEGER NOT NULL DEFAULT 0,
        slips INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (work, pupil)
    )""",
    "CREATE INDEX pupils_work ON work_shares (pupil, done_at)",
    # The sums of a pupil's shares, so that a report reads one row for each pupil.
    """CREATE TABLE homework_totals (
        pupil INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
        given INTEGER NOT NULL,
        done INTEGER NOT NULL,
        late INTEGER NOT NULL,
        alone INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        slips INTEGER NOT NULL
    )""",
]
