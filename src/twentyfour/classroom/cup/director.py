"""What a lesson does next while it has a cup: results, tables, breaks and rounds."""

from collections import Counter
from collections.abc import Callable, Container, Mapping, Set
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from twentyfour.classroom.cup import animals, rounds
from twentyfour.classroom.cup.cup import FEWEST_PLAYERS, Cup, CupGame
from twentyfour.classroom.cup.form import BREAK_SECONDS, CALL_SECONDS, OVERTIME_SECONDS
from twentyfour.classroom.cup.rounds import Turnout
from twentyfour.classroom.lesson import Lesson, LessonTable, free_numbers
from twentyfour.classroom.pairing import SHORTEST_WAIT_MS
from twentyfour.classroom.pupil import SchoolClass
from twentyfour.game.seats import SEATS
from twentyfour.game.setup.ladder import level_for
from twentyfour.game.speed import Speed
from twentyfour.game.state import State

# For a player, over a whole game, so that dropping the link again and again does not stall it.
WAITS_FOR_ABSENT_MS = 60_000


class Sight(NamedTuple):
    """All that the director is told, besides the lesson."""

    school_class: SchoolClass
    speeds: Mapping[int, Speed]
    present: Set[int]
    organiser_is_here: bool
    # By match, for the tables that are loaded.
    matches: Mapping[str, State]
    # The host's clock in milliseconds, and the date in seconds.
    now: int
    date: int


class Director:
    """Its own memory is not stored: after a restart, everyone's minute begins again."""

    def __init__(self, rng: Random, new_match_id: Callable[[], str]) -> None:
        self._rng, self._new_match_id = rng, new_match_id
        self._looked_at: int | None = None
        # By player, in this round.
        self._away_ms: Counter[int] = Counter()
        self._organiser_away_ms = 0
        # By match.
        self._over_at: dict[str, int] = {}

    def go_on(self, lesson: Lesson, sight: Sight) -> Lesson:
        """The caller opens a match for each table that is new."""
        passed = sight.now - (self._looked_at or sight.now)
        self._looked_at, cup = sight.now, lesson.cup
        if cup is None or cup.stage == "over" or lesson.stopped_at is not None:
            return lesson
        self._organiser_away_ms = 0 if sight.organiser_is_here else self._organiser_away_ms + passed
        staying = (lesson.came - lesson.removed - sight.school_class.at_own_pace).union(cup.animals)
        cup, tables = rounds.keep_only(cup, staying), {each.match: each for each in lesson.tables}
        for game in cup.undecided:
            cup = self._judge(cup, game, game.match in tables, staying, sight, passed)
        cup, kept = self._close_tables(cup, tables, staying, sight)
        if not cup.undecided and not any(game.match in kept for game in cup.games):
            cup = self._between_rounds(cup, _turnout(lesson, cup, staying, sight), sight)
        elif not cup.undecided:
            cup = _begin_break(cup, sight.date)
        if cup.stage == "over":
            kept = {}
        cup = self._open_tables(cup, kept, sight)
        if cup is lesson.cup and kept.keys() == tables.keys():
            return lesson
        return replace(lesson, cup=cup, tables=tuple(kept.values()), ordered_at=sight.date)

    def _judge(
        self,
        cup: Cup,
        game: CupGame,
        is_open: bool,
        staying: Container[int],
        sight: Sight,
        passed_ms: int,
    ) -> Cup:
        """Gives the game its result, if it has one by now."""
        state = sight.matches.get(game.match or "")
        if state and state.winner is not None:
            return _decide(cup, game, game.players[state.winner], state)
        left = [player for player in game.players if player in staying]
        if len(left) < 2 or (game.match and not is_open):
            return _decide(cup, game, _only(left), state)
        if max(game.players) < 0:
            lead = animals.race(game.players[0], game.players[1], cup.rules.even, self._rng)
            return rounds.decide(cup, game, game.players[lead < 0], lead)
        if cup.venue == "one_screen":
            return cup
        away = [player for player in game.players if player not in sight.present]
        self._away_ms.update(dict.fromkeys(away, passed_ms))
        here = [player for player in game.players if player not in away]
        gone = [player for player in away if self._away_ms[player] >= WAITS_FOR_ABSENT_MS]
        # One whose link drops just as the other's minute ends still has a minute of their own.
        if gone and gone == away:
            winner = _only(here) or (_ahead(game, state, here) if state else None)
            return _decide(cup, game, winner, state, absent=gone)
        if state and cup.due_at and sight.date >= cup.due_at + OVERTIME_SECONDS:
            return _decide(cup, game, _ahead(game, state, here), state)
        return cup

    def _close_tables(
        self, cup: Cup, tables: Mapping[str, LessonTable], staying: Set[int], sight: Sight
    ) -> tuple[Cup, dict[str, LessonTable]]:
        """Returns the tables that stay. A finished game's does while its ending is read."""
        self._over_at = {
            match: self._over_at.get(match, sight.now)
            for match, state in sight.matches.items()
            if state.winner is not None
        }
        games = {game.match: game for game in cup.games}
        practising = frozenset() if is_calling(cup, sight.date) else cup.practising & staying
        kept = {}
        for match, table in tables.items():
            is_over = match in self._over_at
            is_read = is_over and sight.now - self._over_at[match] >= SHORTEST_WAIT_MS
            if game := games.get(match):
                stays = not game.decided or (is_over and not is_read)
            else:
                practising -= set(table.pupils if is_read else ())
                stays = table.pupils[0] in practising
            if stays:
                kept[match] = table
        return cup if practising == cup.practising else replace(cup, practising=practising), kept

    def _between_rounds(self, cup: Cup, turnout: Turnout, sight: Sight) -> Cup:
        if cup.venue == "one_screen":
            return rounds.next_round(cup, turnout)
        if cup.stage == "round":
            return _begin_break(cup, sight.date) if rounds.has_more(cup) else rounds.finish(cup)
        if cup.due_at is None:
            is_left = cup.venue == "far_apart" and self._organiser_away_ms >= WAITS_FOR_ABSENT_MS
            return replace(cup, due_at=sight.date + CALL_SECONDS) if is_left and cup.round else cup
        if sight.date < cup.due_at or not sight.present:
            return cup
        if not cup.round and len(turnout.entered) < FEWEST_PLAYERS:
            return replace(cup, stage="gathering", due_at=None)
        self._away_ms.clear()
        cup = rounds.next_round(cup, turnout)
        if cup.stage == "over":
            return cup
        byes = (it.players[0] for it in cup.games if it.round == cup.round and not it.players[1:])
        return replace(cup, due_at=sight.date + cup.rules.minutes * 60, practising=frozenset(byes))

    def _open_tables(self, cup: Cup, tables: dict[str, LessonTable], sight: Sight) -> Cup:
        """Adds them to `tables`."""
        numbers = free_numbers(tables.values())
        due = [game for game in cup.undecided if game.match is None and max(game.players) > 0]
        if cup.venue == "one_screen":
            due = due[:1] if cup.called and not tables else []
        for game in due:
            match, people = self._new_match_id(), tuple(it for it in game.players if it > 0)
            level = animals.level_of(game.players[1])
            tables[match] = LessonTable(match, next(numbers), people, level)
            cup = rounds.change_game(replace(cup, called=False), game, replace(game, match=match))
        seated = {pupil for table in tables.values() for pupil in table.pupils}
        for player in sorted(cup.practising - seated):
            match, level = self._new_match_id(), level_for(sight.speeds.get(player, Speed()))
            tables[match] = LessonTable(match, next(numbers), (player,), level)
        return cup


def is_calling(cup: Cup, date: int) -> bool:
    """Whether the next round is so near that nobody should be practising."""
    return cup.stage == "break" and cup.due_at is not None and cup.due_at - date <= CALL_SECONDS


def _begin_break(cup: Cup, date: int) -> Cup:
    if cup.stage != "round" or cup.venue == "one_screen" or not rounds.has_more(cup):
        return cup
    return replace(cup, stage="break", due_at=date + BREAK_SECONDS if cup.rules.by_itself else None)


def _turnout(lesson: Lesson, cup: Cup, staying: Container[int], sight: Sight) -> Turnout:
    people = (player for player in lesson.sign_ins if player in staying)
    entered = {player: sight.speeds.get(player, Speed()).slowness for player in people}
    entered |= {animal: animals.slowness_of(animal) for animal in cup.animals}
    return Turnout(entered, sight.present, sight.school_class.apart)


def _decide(
    cup: Cup,
    game: CupGame,
    winner: int | None,
    state: State | None,
    absent: list[int] | None = None,
) -> Cup:
    for player, tally in zip(game.players, state.tallies, strict=True) if state else ():
        cup = rounds.note_best(cup, player, tally, won=player == winner)
    return rounds.decide(cup, game, winner, -state.tallies[0].behind if state else 0, absent or ())


def _only(players: list[int]) -> int | None:
    return players[0] if len(players) == 1 else None


def _ahead(game: CupGame, state: State, here: Container[int]) -> int | None:
    """Fewer cards; then being at the table; then the quicker right answer."""

    def standing(seat: int) -> tuple[int, bool, float]:
        find = state.tallies[seat].quickest
        quickest_ms = find.reaction_ms if find else float("inf")
        return state.tallies[seat].behind, game.players[seat] not in here, quickest_ms

    return None if standing(0) == standing(1) else game.players[min(SEATS, key=standing)]
