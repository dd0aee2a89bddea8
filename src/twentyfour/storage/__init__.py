"""What is kept, and the only place with SQL. It stores and finds; its callers decide."""
