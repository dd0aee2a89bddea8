"""The course: eight short units, one for each idea."""
