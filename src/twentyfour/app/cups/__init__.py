"""Cups: on one screen, far apart, or in a lesson."""
