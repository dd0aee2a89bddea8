"""SQLite: the schema, the match log and players' progress."""
