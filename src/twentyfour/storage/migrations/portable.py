"""Part of the migration to version 4: a schema that PostgreSQL can have too."""

STEPS = [
    # `nth` is the order in which rows were made. Only SQLite has a rowid to tell that.
    *(
        statement
        for table in ("classes", "lessons", "issued_cards")
        for statement in (
            f"ALTER TABLE {table} ADD COLUMN nth INTEGER NOT NULL DEFAULT 0",
            f"UPDATE {table} SET nth = rowid",
        )
    ),
    "CREATE INDEX classes_in_order ON classes (nth)",
    "DROP INDEX unstarted",
    "CREATE INDEX unstarted ON matches (opened_at) WHERE started = 0",
    # Deleting a pupil looks here.
    "CREATE INDEX others_apart ON kept_apart (other)",
    # `match_log.create` checks this now.
    "DROP TRIGGER code_of_a_lesson",
    # PostgreSQL wants the table's name before a column that `excluded` also has.
    "DROP TRIGGER round_played",
    """CREATE TRIGGER round_played AFTER INSERT ON rounds BEGIN
        UPDATE players SET used_at = new.at, slowness = new.slowness, doubt = new.doubt
        WHERE number = new.player;
        INSERT INTO speeds VALUES (new.player, new.at - new.at % 900, new.slowness, 1)
        ON CONFLICT (player, at) DO UPDATE SET
            slowness = excluded.slowness, rounds = speeds.rounds + 1;
    END""",
    "DROP TRIGGER game_played",
    """CREATE TRIGGER game_played AFTER INSERT ON games BEGIN
        INSERT INTO records VALUES (new.player, new.opponent, coalesce(new.rival, 0),
            new.won, 1 - new.won, new.stars, new.number)
        ON CONFLICT (player, opponent, rival) DO UPDATE SET
            won = records.won + excluded.won, lost = records.lost + excluded.lost,
            stars = max(records.stars, excluded.stars),
            starred_by = CASE WHEN excluded.stars > records.stars THEN new.number
                ELSE records.starred_by END;
    END""",
]
