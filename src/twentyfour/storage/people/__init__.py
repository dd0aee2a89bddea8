"""Players: who they are, which devices they are on, their seats and their results."""
