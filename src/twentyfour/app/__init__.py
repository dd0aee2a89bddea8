"""Each thing that a person can ask for, and who may. Every front end goes through here."""
