"""What every layer shares: refusals, names, and sentences in the reader's language."""
