"""Requests from the teacher, her projector and her pupils."""
