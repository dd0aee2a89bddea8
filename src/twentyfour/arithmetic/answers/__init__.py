"""Reading a written answer, and judging it."""
