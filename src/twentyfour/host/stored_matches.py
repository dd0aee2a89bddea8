"""Finding a stored match, and refusing one that is not there."""

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.storage import match_log
from twentyfour.storage.connection import Connection
from twentyfour.storage.match_log import Change, StoredMatch
from twentyfour.storage.people import seats
from twentyfour.storage.people.seats import Entrant


def require_match(db: Connection, match_id: str) -> StoredMatch:
    match = match_log.find(db, match_id)
    if match is None:
        unknown = t("There is no such game here. An unused invite lasts a week.")
        raise Refusal("unknown_match", unknown)
    if match.withdrawn:
        raise _withdrawn()
    return match


def append_join(db: Connection, change: Change, seat: int, entrant: Entrant) -> None:
    # The inviter may have withdrawn the invite since it was loaded.
    if not match_log.is_longer_than(db, change.match, 0):
        raise _withdrawn()
    match_log.append_rows(db, [change])
    seats.add(db, change.match, seat, entrant)


def _withdrawn() -> Refusal:
    return Refusal("unknown_match", t("This invite was withdrawn. Ask for a new one."))
