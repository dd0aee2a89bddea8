"""What deleting a player or a class means.

Each function runs inside a transaction, and returns the ids of the matches that it changed or
deleted. Pass those to `Host.after_erasure`.
"""

from msgspec.structs import replace

from twentyfour.classroom.lesson import forget
from twentyfour.game.events import Event, Joined, Judged
from twentyfour.game.seats import other
from twentyfour.storage import epochs, match_log
from twentyfour.storage.connection import Connection
from twentyfour.storage.errors import DamagedMatch
from twentyfour.storage.people import erasure, players, seats
from twentyfour.storage.school import classes, cups, lessons


def erase_player(db: Connection, player: int) -> list[str]:
    """Their own matches are deleted. A match that they shared loses their name and words."""
    theirs = players.matches(db, player)
    for match in theirs:
        seat = seats.seated(db, match).index(player)
        rival = seats.taken(db, match).get(other(seat))
        # A guest on the same screen may be this very player, so that match is not shared.
        shared = rival and (rival.player or (rival.token_hash and not rival.same_screen))
        if not (shared and _unname(db, match, seat)):
            erasure.delete_matches(db, [match])
        # On one screen, the token is the other player's too.
        elif rival and not rival.same_screen:
            erasure.delete_token(db, match, seat)
    epochs.disown(db, theirs)
    # A cup that is in memory, in any process, does the same when it next looks at its players.
    cups.change_states(db, player, lambda lesson: forget(lesson, player))
    erasure.delete_player(db, player)
    return list(theirs.values())


def erase_class(db: Connection, class_id: str) -> list[str]:
    """With its pupils and all that was kept of them."""
    if (school_class := classes.find(db, class_id)) is None:
        return []
    matches = lessons.matches_of_class(db, class_id)
    erasure.delete_matches(db, matches)
    own = [match for pupil in school_class.pupils for match in erase_player(db, pupil.id)]
    classes.delete(db, class_id)
    erasure.schedule_wipe(db)
    return [*matches.values(), *own]


def _unname(db: Connection, match: int, seat: int) -> bool:
    """False for a damaged log, which opens for nobody and may hold the name anywhere."""
    try:
        log = match_log.entries(db, match)
    except DamagedMatch:
        return False
    for entry, events in enumerate(log):
        if (unnamed := [without_words(seat, event) for event in events]) != events:
            match_log.rewrite(db, match, entry, unnamed)
    return True


def without_words(seat: int, event: Event) -> Event:
    """With no name or words of whoever had that seat."""
    if isinstance(event, Joined) and event.seat == seat:
        return Joined(seat, "")
    if not isinstance(event, Judged):
        return event
    answerer = other(event.loser) if event.outcome == "correct" else event.loser
    if answerer == seat:
        # What they wrote may hold any words, so keep only the arithmetic that was read from it.
        event = replace(event, text="\n".join(event.steps))
        # The verdict may quote a word that it could not read.
        if "word" in event.values:
            event = replace(event, reason="not_arithmetic", values={})
    return event
