"""A player's file: their backup, and their way to another server or browser."""
