"""The game itself: cards, rules and matches. No I/O; time and randomness are passed in."""
