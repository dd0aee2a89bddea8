"""Key cards with links, and progress by the player's own day. Times are seconds since 1970."""

from collections.abc import Callable

from twentyfour.storage.connection import Connection
from twentyfour.storage.migrations import album, course, ideas, match_logs, player_files
from twentyfour.storage.migrations.unfinished_answers import count_unfinished_apart

# A statement, or a function for what SQL cannot say, such as a change to stored JSON.
Step = str | Callable[[Connection], None]

_KEY_CARDS = [
    # The first three are hashes: see `KeyCard`. A card works while the row of its player or class
    # has its key. A card from version 2 gets a row here when it is next shown.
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

PROGRESS = [
    # The columns after `day` are those of DailyHint.
    """CREATE TABLE daily_hints (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        day TEXT NOT NULL,
        tier TEXT NOT NULL,
        rung INTEGER NOT NULL,
        PRIMARY KEY (player, day, tier)
    ) WITHOUT ROWID""",
    # Version 2 left a day out of the streak if all five hands were missed.
    """INSERT OR IGNORE INTO streak_days
    SELECT player, day FROM attempts WHERE mode = 'daily'
    GROUP BY player, day HAVING count(*) = 5""",
    "DROP TRIGGER round_played",
    "ALTER TABLE speeds RENAME TO daily_speeds",
    # The speed at the end of each quarter of an hour of play. No quarter spans a local midnight.
    """CREATE TABLE speeds (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        at INTEGER NOT NULL,
        slowness REAL NOT NULL,
        rounds INTEGER NOT NULL,
        PRIMARY KEY (player, at)
    ) WITHOUT ROWID""",
    # Version 2 kept it by the day in Greenwich. A day is split up if all its rounds are still here.
    """CREATE TABLE whole_days AS SELECT player, day FROM daily_speeds JOIN
    (SELECT player, date(at, 'unixepoch') AS day, count(*) AS rounds FROM rounds GROUP BY 1, 2)
    USING (player, day, rounds)""",
    """INSERT INTO speeds SELECT spell.player, spell.at, slowness, played FROM
    (SELECT player, at - at % 900 AS at, date(at, 'unixepoch') AS day, max(number) AS last,
        count(*) AS played FROM rounds GROUP BY 1, 2, 3) AS spell
    JOIN whole_days USING (player, day) JOIN rounds ON number = last""",
    # Any other is put at 11:00, which has the same date from Hawaii to Fiji.
    """INSERT INTO speeds
    SELECT player, CAST(strftime('%s', day, '+11 hours') AS INTEGER), slowness, rounds
    FROM daily_speeds WHERE (player, day) NOT IN (SELECT player, day FROM whole_days)""",
    "DROP TABLE whole_days",
    "DROP TABLE daily_speeds",
    """CREATE TRIGGER round_played AFTER INSERT ON rounds BEGIN
        UPDATE players SET used_at = new.at, slowness = new.slowness, doubt = new.doubt
        WHERE number = new.player;
        INSERT INTO speeds VALUES (new.player, new.at - new.at % 900, new.slowness, 1)
        ON CONFLICT (player, at) DO UPDATE SET slowness = excluded.slowness, rounds = rounds + 1;
    END""",
    # Only a player's latest 500 are kept.
    """CREATE TRIGGER spell_begun AFTER INSERT ON speeds BEGIN
        DELETE FROM speeds WHERE player = new.player AND at <= (SELECT at FROM speeds
        WHERE player = new.player ORDER BY at DESC LIMIT 1 OFFSET 500);
    END""",
]

STEPS: list[Step] = [
    *_KEY_CARDS,
    "ALTER TABLE site ADD COLUMN copies_owed INTEGER NOT NULL DEFAULT 0",
    count_unfinished_apart,
    *match_logs.STEPS,
    *PROGRESS,
    *ideas.STEPS,
    *album.STEPS,
    *course.STEPS,
    *player_files.STEPS,
]
