"""Exact arithmetic: reading, checking and solving. No I/O, no clock."""
