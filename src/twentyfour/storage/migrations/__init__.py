"""The tables of every version. Nothing else knows how older versions stored things."""
