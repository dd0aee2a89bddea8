"""What is particular to PostgreSQL, which any number of processes may share."""
