"""Runs classes and their lessons."""
