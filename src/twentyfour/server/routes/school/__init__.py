"""The routes of the teacher, her projector and her pupils."""
