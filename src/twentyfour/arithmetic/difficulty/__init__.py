"""How hard a hand is, and how often each kind is dealt."""
