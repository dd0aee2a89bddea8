"""A match in play: who is here, whose slap was first, and what is due when."""
