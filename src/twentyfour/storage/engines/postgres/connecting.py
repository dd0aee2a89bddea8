"""What every connection to PostgreSQL has in common."""

from typing import Any

import psycopg
from psycopg.adapt import AdaptersMap, Buffer, Loader
from psycopg.types.numeric import Int8BinaryDumper, Int8Dumper

from twentyfour.storage.engines.postgres.address import Address

# The address may set these otherwise. They notice within seconds that the other end has gone.
_LINK = {
    "application_name": "twentyfour",
    "connect_timeout": 2,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5000,
}
_SESSION = {
    # A process that freezes in a transaction must not keep its locks.
    "idle_in_transaction_session_timeout": "3s",
    "lock_timeout": "8s",
    # Every query has an index. A scan, which is cheaper while a table is small, would conflict
    # with every other process's writes to that table, and its plan would be kept as the table grew.
    "enable_seqscan": "off",
    "jit": "off",
}


class _Truth(Loader):
    def load(self, data: Buffer) -> int:
        return int(data == b"t")


class _Sum(Loader):
    def load(self, data: Buffer) -> int | float:
        digits = bytes(data)
        return float(digits) if b"." in digits else int(digits)


_ADAPTERS = AdaptersMap(psycopg.adapters)
# The values that SQLite would give.
_ADAPTERS.register_loader("bool", _Truth)
_ADAPTERS.register_loader("numeric", _Sum)
# One size of integer, so that a statement is prepared once whatever its values. A bool is 0 or 1.
for _kind in (int, bool):
    _ADAPTERS.register_dumper(_kind, Int8Dumper)
    _ADAPTERS.register_dumper(_kind, Int8BinaryDumper)


def connect(address: Address) -> psycopg.Connection[Any]:
    """It begins no transaction by itself. Values are `$1`, `$2` and so on."""
    link: dict[str, Any] = _LINK | address.settings | {"client_encoding": "UTF8"}
    connection = psycopg.connect(
        autocommit=True, context=_ADAPTERS, cursor_factory=psycopg.RawCursor, **link
    )
    # Each number of rows in a commit is another statement to prepare.
    connection.prepared_max = 512
    try:
        connection.execute("; ".join(f"SET {name} = '{to}'" for name, to in _SESSION.items()))
    except psycopg.Error:
        connection.close()
        raise
    return connection
