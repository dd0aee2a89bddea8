"""What is kept on disk, and the only place with SQL. Everything else goes through `Database`."""
