"""Requests about the players on a device."""
