"""Trouble with what is stored, in words that say what to do."""

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import Text, t

DISK_FULL = t("The disk is full, so that was not saved. Free some space, then go on.")


class StorageError(Exception):
    """Nothing was saved, and nothing that was saved before is harmed.

    Not itself a Refusal, since the player did nothing wrong and the same command may yet succeed.
    """

    code = "storage"

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message

    def as_refusal(self) -> Refusal:
        return Refusal(self.code, self.message)


class PlayedElsewhere(StorageError):
    """Another tab has the static site's games now."""

    code = "replaced"

    def __init__(self) -> None:
        super().__init__(t("This game has moved on in another window. Open it again to catch up."))


class TakenOver(StorageError):
    """Another process has loaded, changed or deleted the match or lesson."""

    code = "moved"

    def __init__(self) -> None:
        super().__init__(t("This game was opened or changed elsewhere. Open it again to catch up."))


class FolderUnwritable(StorageError):
    """The data folder is full, locked or read-only. It may still be read."""


class UnexpectedFault(StorageError):
    """An engine's own words name tables and columns: they are for the log, never for a player."""

    def __init__(self, cause: str) -> None:
        super().__init__(t("The saved games could not be used. Try again."))
        self.args = (f"{self.message} ({cause})",)


class Unreachable(StorageError):
    """The database is on a server, and that does not answer."""

    def __init__(self) -> None:
        super().__init__(t("The database cannot be reached. Play will go on when it is back."))


class DamagedMatch(StorageError):
    def __init__(self) -> None:
        super().__init__(
            t(
                "This game's record is damaged, or comes from a newer Twenty-Four."
                " It has been left as it is."
            )
        )


class DamagedData(StorageError):
    def __init__(self) -> None:
        super().__init__(t("A saved record is damaged. It has been left as it is."))
