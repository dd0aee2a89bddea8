"""Finding the answer in a long reply, such as a language model gives."""
