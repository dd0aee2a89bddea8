"""Writing the rows that sum up rounds and games, in the commit of their events."""

from collections.abc import Sequence

import msgspec

from twentyfour.game.summary import RoundSummary, Summary
from twentyfour.storage.connection import Connection, execute_for_rows
from twentyfour.storage.people import album

_ENCODER = msgspec.json.Encoder(enc_hook=str)

# The join finds each seat's player, so no row is written for a player who was just deleted.
# PostgreSQL takes a column of nulls for text, so `ms` is cast.
_ADD_ROUNDS = """WITH new (match, at, seat, game, round, hand, idea, outcome, ms, hinted, reason,
    details, text, slowness, doubt) AS (VALUES {rows})
    INSERT INTO rounds (player, match, at, game, round, hand, idea, outcome, ms, hinted, reason,
    details, text, slowness, doubt)
    SELECT player, new.match, at, game, round, hand, idea, outcome, CAST(ms AS BIGINT), hinted,
    reason, details, text, slowness, doubt FROM new CROSS JOIN seats
    WHERE seats.match = new.match AND seats.seat = new.seat AND player IS NOT NULL
    ORDER BY at, game, round"""
_ADD_GAMES = """WITH new (match, at, seat, game, opponent, won, cards, rival_cards, stars, behind)
    AS (VALUES {rows})
    INSERT INTO games (player, rival, match, at, game, opponent, won, cards, rival_cards, stars,
    behind) SELECT player,
    (SELECT player FROM seats AS rival WHERE rival.match = new.match AND rival.seat != new.seat),
    new.match, at, game, opponent, won, cards, rival_cards, stars, behind FROM new CROSS JOIN seats
    WHERE seats.match = new.match AND seats.seat = new.seat AND player IS NOT NULL
    ORDER BY at, game"""
_SET_STANDINGS = """INSERT INTO standings VALUES {rows} ON CONFLICT (match)
    DO UPDATE SET at = excluded.at, over = excluded.over, standing = excluded.standing"""


def add(db: Connection, notes: Sequence[tuple[int, int, Summary]]) -> None:
    """Each note is a match's number, the time, and what happened."""
    latest = {match: (at, summary.standing) for match, at, summary in notes}
    standings = [
        (match, at, standing.winner is not None, _ENCODER.encode(standing))
        for match, (at, standing) in latest.items()
    ]
    rounds = [
        (match, at, *_columns(each)) for match, at, summary in notes for each in summary.rounds
    ]
    games = [(match, at, *each) for match, at, summary in notes for each in summary.games]
    solved_alone = [
        (match, each.seat, each.hand)
        for match, _, summary in notes
        for each in summary.rounds
        if each.outcome == "solved" and not each.hinted
    ]
    execute_for_rows(db, _SET_STANDINGS, standings)
    execute_for_rows(db, _ADD_ROUNDS, rounds)
    execute_for_rows(db, _ADD_GAMES, games)
    album.add_by_seat(db, solved_alone)


def _columns(each: RoundSummary) -> tuple[object, ...]:
    details = _ENCODER.encode(each.values).decode() if each.values else None
    return (
        *(each.seat, each.game, each.round, " ".join(map(str, each.hand)), each.idea),
        *(each.outcome, each.ms, each.hinted, each.reason, details, each.text),
        *(each.speed.slowness, each.speed.doubt),
    )
