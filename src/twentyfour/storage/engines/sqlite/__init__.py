"""What is particular to a SQLite file: opening, locking, wiping and copying it, and its workers."""
