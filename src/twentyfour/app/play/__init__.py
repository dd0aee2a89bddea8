"""Requests about matches."""
