"""Players on several devices, summaries of games, and classes. Times are seconds since 1970.

This is released: never change a statement, even in its spacing.
"""

_NOW = "CAST(strftime('%s', 'now') AS INTEGER)"

_PLAYERS = [
    # One row. `id` tells this database's cookie from that of another server on the same host.
    # The other two say what `Database.wipe` has yet to do.
    """CREATE TABLE site (
        id TEXT NOT NULL,
        checkpoint_owed INTEGER NOT NULL,
        vacuum_owed INTEGER NOT NULL
    )""",
    "INSERT INTO site VALUES (lower(hex(randomblob(6))), 0, 0)",
    # `device` is the hash of a browser's key.
    """CREATE TABLE device_players (
        device BLOB NOT NULL,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        PRIMARY KEY (device, player)
    ) WITHOUT ROWID""",
    "CREATE INDEX players_devices ON device_players (player)",
    "INSERT INTO device_players SELECT owner, number FROM players",
    "ALTER TABLE players ADD COLUMN face TEXT NOT NULL DEFAULT ''",
    # The speed: both are null until a round has been played.
    "ALTER TABLE players ADD COLUMN slowness REAL",
    "ALTER TABLE players ADD COLUMN doubt REAL",
    "ALTER TABLE players ADD COLUMN used_at INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN pupil INTEGER NOT NULL DEFAULT 0",
    # Version 1 did not note when anything was last used, so that counts from the upgrade.
    f"""UPDATE players SET used_at = {_NOW}, face = CASE (SELECT count(*) % 6 FROM players AS older
        WHERE older.owner = players.owner AND older.number < players.number)
        WHEN 0 THEN 'red-cat' WHEN 1 THEN 'yellow-lion' WHEN 2 THEN 'green-elephant'
        WHEN 3 THEN 'blue-penguin' WHEN 4 THEN 'purple-fish' ELSE 'white-octopus' END""",
    # An older SQLite cannot drop a column, so this one takes a new job: the hash of the player's
    # card, and empty until there is one.
    "DROP INDEX owners",
    "ALTER TABLE players RENAME COLUMN owner TO card",
    "UPDATE players SET card = x''",
    "CREATE INDEX cards ON players (card)",
    "ALTER TABLE tallies ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0",
    # A seat that a person has taken. `name` is a guest's: a player's is in their own row.
    """CREATE TABLE seats (
        match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        player INTEGER REFERENCES players ON DELETE SET NULL,
        name TEXT NOT NULL,
        same_screen INTEGER NOT NULL,
        listed INTEGER NOT NULL DEFAULT 1,
        PRIMARY KEY (match, seat)
    ) WITHOUT ROWID""",
    "CREATE INDEX players_seats ON seats (player, listed) WHERE player IS NOT NULL",
    # `standing` is a JSON object, or null for a match not opened since version 1.
    """CREATE TABLE standings (
        match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
        at INTEGER NOT NULL,
        over INTEGER NOT NULL,
        standing BLOB
    )""",
    f"INSERT INTO standings SELECT number, {_NOW}, 0, NULL FROM matches",
    # The columns of these two are those of RoundSummary and GameSummary.
    """CREATE TABLE rounds (
        number INTEGER PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
        at INTEGER NOT NULL,
        game INTEGER NOT NULL,
        round INTEGER NOT NULL,
        hand TEXT NOT NULL,
        kind TEXT,
        outcome TEXT NOT NULL,
        ms INTEGER,
        hinted INTEGER NOT NULL,
        reason TEXT NOT NULL,
        details TEXT,
        text TEXT NOT NULL,
        slowness REAL NOT NULL,
        doubt REAL NOT NULL
    )""",
    "CREATE INDEX players_rounds ON rounds (player)",
    "CREATE INDEX matches_rounds ON rounds (match)",
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        rival INTEGER,
        match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
        at INTEGER NOT NULL,
        game INTEGER NOT NULL,
        opponent TEXT NOT NULL,
        won INTEGER NOT NULL,
        cards INTEGER NOT NULL,
        rival_cards INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        behind INTEGER NOT NULL
    )""",
    "CREATE INDEX players_games ON games (player)",
    "CREATE INDEX matches_games ON games (match)",
    # Running totals, which outlive the games. `rival` is a player's number, or 0, and
    # `starred_by` is the row of `games` that first earned this many stars.
    """CREATE TABLE records (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        opponent TEXT NOT NULL,
        rival INTEGER NOT NULL,
        won INTEGER NOT NULL,
        lost INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        starred_by INTEGER NOT NULL,
        PRIMARY KEY (player, opponent, rival)
    ) WITHOUT ROWID""",
    # The speed as each day (UTC) of play left it.
    """CREATE TABLE speeds (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        day TEXT NOT NULL,
        slowness REAL NOT NULL,
        rounds INTEGER NOT NULL,
        PRIMARY KEY (player, day)
    ) WITHOUT ROWID""",
    # Triggers, because a statement sent from Python costs a busy server more than its work does.
    """CREATE TRIGGER round_played AFTER INSERT ON rounds BEGIN
        UPDATE players SET used_at = new.at, slowness = new.slowness, doubt = new.doubt
        WHERE number = new.player;
        INSERT INTO speeds VALUES (new.player, date(new.at, 'unixepoch'), new.slowness, 1)
        ON CONFLICT (player, day) DO UPDATE SET slowness = excluded.slowness, rounds = rounds + 1;
    END""",
    """CREATE TRIGGER game_played AFTER INSERT ON games BEGIN
        INSERT INTO records VALUES (new.player, new.opponent, coalesce(new.rival, 0),
            new.won, NOT new.won, new.stars, new.number)
        ON CONFLICT (player, opponent, rival) DO UPDATE SET
            won = won + excluded.won, lost = lost + excluded.lost,
            stars = max(stars, excluded.stars),
            starred_by = CASE WHEN excluded.stars > stars THEN new.number ELSE starred_by END;
    END""",
]

_CLASSES = [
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

STEPS = [*_PLAYERS, *_CLASSES]
