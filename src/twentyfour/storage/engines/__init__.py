"""What is particular to one kind of database, and the workers that run jobs on it."""
