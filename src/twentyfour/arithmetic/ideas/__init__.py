"""The eight ideas that a good player looks for: in an answer, in a hand, and in words."""
