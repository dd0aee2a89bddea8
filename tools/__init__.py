"""Scripts that make files from the source. Run them with `make`."""
