"""A class and its lessons: the roster, pairing, the lesson's rules and the report. No I/O."""
