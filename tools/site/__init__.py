"""`make site`: the game as plain files, for a host that runs nothing."""
