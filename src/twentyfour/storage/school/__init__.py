"""Classes, their pupils and their lessons on disk."""
