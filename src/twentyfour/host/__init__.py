"""Runs live matches: real timers, commit then tell, loading and unloading."""
