"""Cups: a lesson with another pairing rule."""
