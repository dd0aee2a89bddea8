"""What a player's latest rounds and practice tell of the ideas that they have."""

from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.practice.idea_scores import RECENT_ROUNDS, Try, known_ideas, practised
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import course_log, practice_log


def latest_tries(db: Connection, player: int) -> list[Try]:
    query = """SELECT hand, outcome, hinted, idea FROM rounds WHERE player = ?
        ORDER BY number DESC LIMIT ?"""
    rounds = [
        Try(tuple(map(int, hand.split())), outcome, bool(hinted), idea)
        for hand, outcome, hinted, idea in db.execute(query, (player, RECENT_ROUNDS))
    ]
    return [*rounds, *map(practised, practice_log.history(db, player))]


def known(db: Connection, player: int) -> list[Idea]:
    """Those shown in play or finished in the course, in teaching order."""
    found = {*known_ideas(latest_tries(db, player)), *course_log.finished_units(db, player)}
    return [idea for idea in IDEAS if idea in found]
