"""How hard a hand is, and how often hard ones are dealt."""
