"""Reading a class list as teachers paste it."""
