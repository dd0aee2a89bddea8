"""What to play: what menus offer, the ready-made games, and whom to play next."""
