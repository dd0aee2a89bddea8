"""Work that a teacher sets: what each pupil is given, and what they have done of it."""
