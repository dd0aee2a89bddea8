"""Why a command changed nothing."""

from twentyfour.base.text import Text


class Refusal(Exception):
    """`code` is for programs and never changes; `message`, with its values, is for the player."""

    def __init__(self, code: str, message: Text) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
