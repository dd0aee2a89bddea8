"""Connections, and what every request passes through."""
