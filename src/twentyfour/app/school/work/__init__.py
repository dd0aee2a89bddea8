"""Set work: the teacher sets and reads it, and a pupil does it."""
