"""Checks of ten hands, and what two of them say about growth."""
