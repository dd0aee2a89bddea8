"""Matches in a player's file. Each is a log, and its rounds and games are summed up from that."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from random import Random
from typing import Any

from msgspec import Struct

from twentyfour.game import events as e
from twentyfour.game.cards import Cards
from twentyfour.game.fold import fold, replay
from twentyfour.game.hidden_cards import with_hidden_cards, without_hidden_cards
from twentyfour.game.seats import other
from twentyfour.game.speed import Speed
from twentyfour.game.summary import Summary, standing, summarise
from twentyfour.host.erasure import without_words
from twentyfour.host.keys import new_match_id
from twentyfour.storage import match_log
from twentyfour.storage.connection import Connection
from twentyfour.storage.errors import DamagedMatch
from twentyfour.storage.people import erasure, file_matches, seats
from twentyfour.storage.people.file_matches import MovedMatch, OwnMatch
from twentyfour.storage.people.file_tables import Seconds


class FiledMatch(Struct):
    """It has no id, code or token, no name or words of the other player, and no hidden card."""

    seat: int
    opened_at: Seconds
    played_at: Seconds
    events: list[dict[str, Any]]
    listed: bool = True
    round_times: list[Seconds] = []


def filed(db: Connection, player: int, match: OwnMatch) -> FiledMatch | None:
    """None if its log is damaged, which must not cost the player the rest of their file."""
    with suppress(DamagedMatch):
        log = list(chain.from_iterable(match_log.entries(db, match.number)))
        if (rival := other(match.seat)) in seats.taken(db, match.number):
            log = [without_words(rival, event) for event in log]
        events = [
            without_hidden_cards(event)
            for event in log
            if not (isinstance(event, e.Joined) and event.seat == rival)
        ]
        times = file_matches.round_times(db, player, match.number)
        listed = bool(match.listed)
        return FiledMatch(match.seat, match.opened_at, match.played_at, events, listed, times)
    return None


def check_match(match: FiledMatch, name: str, now: int, rng: Random) -> MovedMatch | None:
    """None if no card was ever dealt. It raises if the match is damaged."""
    opened, *later = with_hidden_cards(match.events, rng)
    options = replay([opened]).options
    if match.seat not in options.humans:
        raise ValueError("no person had that seat")
    if first_deal(later) is None:
        return None
    speed = next((each.speed for each in later if isinstance(each, e.Joined)), None)
    if speed and not (0 < speed.slowness < 1e9 and 0 < speed.doubt < 10):
        raise ValueError("nobody has that speed")
    log = [opened, e.Joined(match.seat, name, speed), e.Joined(other(match.seat), "")]
    log += [each for each in later if not isinstance(each, e.Joined)]
    summaries = [(min(at, now), summary) for at, summary in _summaries(match, log)]
    return MovedMatch(
        match.seat, match.listed, match.opened_at, options.shares_screen, log, summaries
    )


def first_deal(log: Sequence[e.Event]) -> Cards | None:
    return next((each.table for each in log if isinstance(each, e.Dealt)), None)


def merge(db: Connection, player: int, incoming: Sequence[MovedMatch]) -> list[str]:
    """Adds what the player lacks. Returns the ids of matches that were played further elsewhere.

    Copies of a match have the same opening time and first deal. One that was played on in both
    places has become two matches.
    """
    times = {each.opened_at for each in incoming}
    here: dict[tuple[int, Cards | None], list[tuple[OwnMatch, list[e.Event]]]] = defaultdict(list)
    for own in file_matches.own(db, player):
        if own.opened_at in times:
            with suppress(DamagedMatch):
                log = list(chain.from_iterable(match_log.entries(db, own.number)))
                here[own.opened_at, first_deal(log)].append((own, _moves(log)))
    replaced: list[str] = []
    for moved in incoming:
        moves, copies = _moves(moved.log), here[moved.opened_at, first_deal(moved.log)]
        if any(known[: len(moves)] == moves for _, known in copies):
            continue
        earlier = (own for own, known in copies if moves[: len(known)] == known)
        old = next((x for x in earlier if x.id not in replaced and _is_theirs_alone(db, x)), None)
        if old:
            erasure.delete_matches(db, [old.number])
            replaced.append(old.id)
        file_matches.add(db, player, old.id if old else new_match_id(), moved)
    return replaced


def _moves(log: Sequence[e.Event]) -> list[e.Event]:
    """What only playing adds to a log. Merely opening a game may deal or pause."""
    return [each for each in log if isinstance(each, e.Slapped | e.Ended)]


def _is_theirs_alone(db: Connection, match: OwnMatch) -> bool:
    """A file must never change a game that is also somebody else's."""
    rival = seats.taken(db, match.number).get(other(match.seat))
    return not (rival and (rival.player or rival.token_hash))


def _summaries(match: FiledMatch, log: Sequence[e.Event]) -> Iterator[tuple[int, Summary]]:
    state, speed = replay(log[:1]), Speed()
    times, at = iter(match.round_times), match.played_at
    for event in log[1:]:
        before, state = state, fold(state, event)
        summary = summarise([before, state], [event], {match.seat: speed})
        if summary and summary.rounds:
            speed, at = summary.rounds[0].speed, next(times, match.played_at)
        if summary and (summary.rounds or summary.games):
            yield at, summary
    yield match.played_at, Summary(standing(state), [], [])
