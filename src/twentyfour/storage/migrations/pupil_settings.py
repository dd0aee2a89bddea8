"""A part of version 4: each pupil's own deals and pace. NULL leaves either to the lesson."""

STEPS = [
    "ALTER TABLE pupils ADD COLUMN deals TEXT",
    "ALTER TABLE pupils ADD COLUMN pace TEXT",
    # Nothing reads `gentler` after this. SQLite before 3.35 cannot drop a column.
    "UPDATE pupils SET pace = 'relaxed', gentler = 0 WHERE gentler = 1",
]
