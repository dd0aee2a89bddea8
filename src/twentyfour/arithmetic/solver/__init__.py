"""Finding a hand's solutions, telling them apart, and hinting at them."""
