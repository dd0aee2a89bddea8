"""Where a PostgreSQL database is. The address may hold a password, which is never shown."""

import re

import psycopg
from psycopg.conninfo import conninfo_to_dict

from twentyfour.base.text import t
from twentyfour.storage.errors import StorageError

_SCHEME = re.compile(r"postgres(ql)?://", re.IGNORECASE)


class Address:
    """Raises StorageError. As a string, it is the address without its password or options."""

    def __init__(self, url: str) -> None:
        # A settings file may leave the quotation marks on.
        url = url.strip().strip("'\"")
        if not (scheme := _SCHEME.match(url)):
            raise _unreadable()
        self.conninfo = f"postgresql://{url[scheme.end() :]}"
        try:
            self.settings = conninfo_to_dict(self.conninfo)
        except (psycopg.Error, UnicodeError):
            # Its message quotes the address.
            raise _unreadable() from None
        user, host, port, name = (
            str(self.settings.get(part, "")) for part in ("user", "host", "port", "dbname")
        )
        # A bare @ or / in a password cuts it short, and the rest is taken for one of these.
        # So is `password=` after anything but a question mark.
        is_cut = re.search("[@=]", host + name) or not re.fullmatch(r"[\d,]*", port)
        # A semicolon typed for the colon makes the password a part of the user's name.
        if is_cut or ";" in user:
            raise _unreadable()
        self._shown = f"postgresql://{user and f'{user}@'}{host}{port and f':{port}'}/{name}"

    def __repr__(self) -> str:
        return self._shown


def _unreadable() -> StorageError:
    return StorageError(
        t(
            "The database's address must be like {example}. In a password, write @ as %40,"
            " / as %2F and % as %25.",
            example="postgresql://user:password@host/name",
        )
    )
