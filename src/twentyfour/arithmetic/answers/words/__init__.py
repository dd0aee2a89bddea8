"""Numbers and signs said in words. Every language is read, whatever the player has chosen."""
