"""Requests from someone who practises alone. They need no database."""
