"""Players: who they are, which devices hold them, their seats and their record."""
