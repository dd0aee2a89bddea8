"""What a player's latest rounds and practice tell of the ideas that they have."""

from collections.abc import Sequence

from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.practice.idea_scores import RECENT_ROUNDS, Try, known_ideas, practised
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import course_log, practice_log, seats


def latest_tries(db: Connection, player: int) -> list[Try]:
    query = """SELECT at, hand, outcome, hinted, idea FROM rounds WHERE player = ?
        ORDER BY number DESC LIMIT ?"""
    rows = db.execute(query, (player, RECENT_ROUNDS)).fetchall()
    query = "SELECT at, hand, outcome, hinted, idea FROM lesson_tries WHERE player = ?"
    rows += db.execute(query, (player,)).fetchall()
    rows.sort(key=lambda row: -row[0])
    rounds = [
        Try(tuple(map(int, hand.split())), outcome, bool(hinted), idea or None)
        for _, hand, outcome, hinted, idea in rows[:RECENT_ROUNDS]
    ]
    return [*rounds, *map(practised, practice_log.history(db, player))]


def known(db: Connection, player: int) -> list[Idea]:
    """Those shown in play or finished in the course, in teaching order."""
    found = {*known_ideas(latest_tries(db, player)), *course_log.finished_units(db, player)}
    return [idea for idea in IDEAS if idea in found]


def keep_tries(db: Connection, matches: Sequence[int]) -> None:
    """Before a lesson's matches are deleted, so that their rounds still count for each pupil."""
    copy = """INSERT INTO lesson_tries SELECT player, at, hand, outcome, hinted, coalesce(idea, '')
        FROM rounds WHERE match = ? ON CONFLICT DO NOTHING"""
    trim = """DELETE FROM lesson_tries WHERE player = :player AND at <= (SELECT at FROM lesson_tries
        WHERE player = :player ORDER BY at DESC LIMIT 1 OFFSET :most)"""
    for match in matches:
        db.execute(copy, (match,))
        for player in filter(None, seats.seated(db, match)):
            db.execute(trim, {"player": player, "most": RECENT_ROUNDS})
