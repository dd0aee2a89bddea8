"""Hearing at once that another process has changed a match or a lesson.

A notice is lost while the listener is cut off. It only hastens a look that is taken every second.
"""

import threading
from collections.abc import Callable
from contextlib import closing, suppress

import psycopg

from twentyfour.storage.engines.postgres.address import Address
from twentyfour.storage.engines.postgres.connecting import connect

_TURN_SECONDS = 1


def _triggers(table: str, column: str) -> list[str]:
    """An epoch of 0 means that no process has ever loaded it."""
    call = "EXECUTE FUNCTION send_notice()"
    return [
        f"""CREATE TRIGGER {table}_changed AFTER UPDATE ON {table} FOR EACH ROW WHEN (old.epoch > 0
        AND (old.epoch, old.{column}) IS DISTINCT FROM (new.epoch, new.{column})) {call}""",
        f"""CREATE TRIGGER {table}_deleted AFTER DELETE ON {table} FOR EACH ROW
        WHEN (old.epoch > 0) {call}""",
    ]


STATEMENTS = [
    # A class's ids begin alike, and PostgreSQL sends a transaction's equal notices as one.
    """CREATE FUNCTION send_notice() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN PERFORM pg_notify('twentyfour', left(old.id, 8)); RETURN NULL; END $$""",
    *_triggers("matches", "looks"),
    *_triggers("lessons", "projector_key"),
]


def listen(address: Address, hear: Callable[[str], None], stop: threading.Event) -> None:
    """Run it on a thread of its own. `hear` is given the start of the id that has changed."""
    while not stop.is_set():
        with suppress(psycopg.Error), closing(connect(address)) as connection:
            connection.execute("LISTEN twentyfour")
            while not stop.is_set():
                for notice in connection.notifies(timeout=_TURN_SECONDS):
                    hear(notice.payload)
        stop.wait(_TURN_SECONDS)
