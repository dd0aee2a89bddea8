"""Why a command changed nothing."""


class Refusal(Exception):
    """`code` is for programs and never changes; `message` is for the player."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
