"""Keeping a game close between unequal players."""
