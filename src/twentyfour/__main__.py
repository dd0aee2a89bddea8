"""`python -m twentyfour`, for when the command is not on the path."""

from twentyfour.cli import main

if __name__ == "__main__":
    main()
