"""PostgreSQL's errors, in words that say what to do."""

import psycopg
from psycopg import errors

from twentyfour.base.text import t
from twentyfour.storage.errors import DISK_FULL, StorageError, UnexpectedFault, Unreachable

# The server is going down, starting, full of connections, or a standby.
_AWAY = (
    errors.AdminShutdown,
    errors.CrashShutdown,
    errors.CannotConnectNow,
    errors.TooManyConnections,
    errors.ReadOnlySqlTransaction,
)


def from_postgres(error: psycopg.Error) -> StorageError:
    if isinstance(error, errors.DiskFull):
        return StorageError(DISK_FULL)
    # Its message may quote a row, and so a name.
    cause = f"PostgreSQL: {type(error).__name__}"
    if is_away(error):
        problem = Unreachable()
        problem.args = (f"{problem.message} ({cause})",)
        return problem
    return UnexpectedFault(cause)


def is_away(error: Exception) -> bool:
    """Whether this connection is of no more use, though a new one may be."""
    if isinstance(error, (*_AWAY, errors.IdleInTransactionSessionTimeout)):
        return True
    # With no code, it comes from the link and not from the server. Class 08 is the link's too.
    return isinstance(error, psycopg.OperationalError) and (error.sqlstate or "08")[:2] == "08"


def is_conflict(error: Exception) -> bool:
    """Whether another process's transaction got in the way, so that trying again may do."""
    return isinstance(error, errors.SerializationFailure | errors.DeadlockDetected)


def affects_every_job(error: Exception) -> bool:
    shared = errors.DiskFull | errors.LockNotAvailable | Unreachable
    return is_away(error) or isinstance(error, shared)


def naming_the_database(shown: str, error: psycopg.Error) -> StorageError:
    """For whoever runs the server. Only the first line is kept, since the rest may quote a row."""
    detail = error.diag.message_primary or " ".join(str(error).partition("\n")[0].split())
    return StorageError(t("Cannot use the database {name}: {detail}", name=shown, detail=detail))
