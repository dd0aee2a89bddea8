"""How a cup goes on: who comes in, each round's games, and their results."""

from collections.abc import Callable, Collection, Container, Mapping
from math import log
from typing import NamedTuple

from msgspec.structs import replace

from twentyfour.classroom.cup.cup import Best, Contender, Cup, CupGame, Division
from twentyfour.classroom.cup.form import CALL_SECONDS, division_sizes, rounds_for
from twentyfour.classroom.cup.order import standings
from twentyfour.classroom.cup.pairing import pair_round
from twentyfour.game.tally import Tally

# After this many, a player is not paired until they return.
MOST_MISSED = 2


class Turnout(NamedTuple):
    # The slowness of everyone who means to play, by player.
    entered: Mapping[int, float]
    # Those of them whose link is up.
    present: Container[int]
    # Pairs who never share a table, each with the lower number first.
    apart: Container[tuple[int, int]] = ()


def next_round(cup: Cup, turnout: Turnout) -> Cup:
    """Or the end, if no division has a game left to play."""
    cup = _with_arrivals(cup, turnout.entered) if cup.divisions else _drawn(cup, turnout.entered)
    cup = _change_contenders(
        cup, lambda each: replace(each, missed=0) if each.player in turnout.present else each
    )
    number = cup.round + 1
    divisions = tuple(
        replace(each, games=each.games + _next_games(each, number, cup.rules.final, turnout))
        for each in cup.divisions
    )
    if divisions == cup.divisions:
        return finish(cup)
    return replace(cup, stage="round", round=number, divisions=divisions)


def go_on(cup: Cup, step: int, date: int) -> Cup:
    """The organiser calls the next round, or on one screen the next game."""
    if step != cup.step or cup.stage == "over":
        return cup
    if cup.venue == "one_screen":
        return replace(cup, called=all(game.match is None for game in cup.undecided))
    if cup.due_at is not None:
        return cup
    return replace(cup, stage="break", due_at=date + CALL_SECONDS)


def later_by(cup: Cup, seconds: int) -> Cup:
    return replace(cup, due_at=cup.due_at + seconds) if cup.due_at and seconds else cup


def has_more(cup: Cup) -> bool:
    """Whether any division has a round or a final to come, if enough players stay."""
    return any(
        not each.final and (cup.rules.final or cup.round < each.rounds) for each in cup.divisions
    )


def finish(cup: Cup) -> Cup:
    """Unfinished games count for nothing. Nor does a bye, in a round that had no result yet."""

    def as_played(division: Division) -> Division:
        cut_short = {game.round for game in division.games if not game.decided}
        cut_short -= {game.round for game in division.games if game.decided and game.match}
        games = (game for game in division.games if game.decided and game.round not in cut_short)
        return replace(division, games=tuple(games))

    divisions = tuple(map(as_played, cup.divisions))
    return replace(cup, stage="over", due_at=None, divisions=divisions, practising=frozenset())


def change_game(cup: Cup, game: CupGame, changed: CupGame) -> Cup:
    def within(division: Division) -> Division:
        games = tuple(changed if each == game else each for each in division.games)
        return replace(division, games=games)

    return replace(cup, divisions=tuple(map(within, cup.divisions)))


def decide(
    cup: Cup, game: CupGame, winner: int | None, lead: int = 0, absent: Collection[int] = ()
) -> Cup:
    cup = change_game(cup, game, replace(game, decided=True, winner=winner, lead=lead))
    return _change_contenders(
        cup, lambda each: replace(each, missed=each.missed + 1) if each.player in absent else each
    )


def note_best(cup: Cup, player: int, tally: Tally, won: bool) -> Cup:
    def better(each: Contender) -> Contender:
        best = Best(
            min(filter(None, (each.best.quickest, tally.quickest)), default=None),
            max(each.best.run, tally.longest_run),
            max(each.best.comeback, tally.furthest_behind if won else 0),
        )
        return replace(each, best=best)

    return _change_contenders(cup, lambda each: better(each) if each.player == player else each)


def keep_only(cup: Cup, staying: Container[int]) -> Cup:
    """The rest are out, until they are let back in."""
    if all(
        each.out != (each.player in staying)
        for division in cup.divisions
        for each in division.contenders
    ):
        return cup
    return _change_contenders(cup, lambda each: replace(each, out=each.player not in staying))


def forget(cup: Cup, player: int) -> Cup:
    """For a deleted player. Once the cup is over, nobody moves up into their place."""

    def bare(each: Contender) -> Contender:
        return Contender(player, 1, out=each.out or cup.stage != "over")

    cup = _change_contenders(cup, lambda each: bare(each) if each.player == player else each)
    return replace(cup, practising=cup.practising - {player})


def _change_contenders(cup: Cup, change: Callable[[Contender], Contender]) -> Cup:
    divisions = (
        replace(each, contenders=tuple(map(change, each.contenders))) for each in cup.divisions
    )
    return replace(cup, divisions=tuple(divisions))


def _drawn(cup: Cup, entered: Mapping[int, float]) -> Cup:
    waiting = [Contender(each, entered[each]) for each in sorted(entered, key=entered.__getitem__)]
    divisions = []
    for size in division_sizes(len(waiting), cup.rules.divisions):
        divisions.append(Division(tuple(waiting[:size]), rounds_for(size, cup.rules.rounds)))
        del waiting[:size]
    return replace(cup, divisions=tuple(divisions))


def _with_arrivals(cup: Cup, entered: Mapping[int, float]) -> Cup:
    """Each joins the division that has the player nearest to them in speed."""
    divisions = list(cup.divisions)
    known = {each.player for division in divisions for each in division.contenders}
    for player in (each for each in entered if each not in known):
        late = Contender(player, entered[player])
        gaps = [
            min(abs(log(each.slowness / late.slowness)) for each in division.contenders)
            for division in divisions
        ]
        at = gaps.index(min(gaps))
        divisions[at] = replace(divisions[at], contenders=(*divisions[at].contenders, late))
    return replace(cup, divisions=tuple(divisions))


def _next_games(
    division: Division, number: int, with_final: bool, turnout: Turnout
) -> tuple[CupGame, ...]:
    if division.final:
        return ()
    willing = {each.player for each in division.contenders if each.missed < MOST_MISSED}
    ranked = [
        each.player
        for each in standings(division)
        if each.player in willing and each.player in turnout.entered
    ]
    if (rounds_left := division.rounds - number + 1) > 0 and (
        pairs := pair_round(ranked, division.games, rounds_left, turnout.apart)
    ):
        return tuple(_game(number, pair) for pair in pairs)
    top = tuple(ranked[:2])
    if with_final and len(top) == 2 and (min(top), max(top)) not in turnout.apart:
        return (replace(_game(number, top), is_final=True),)
    return ()


def _game(number: int, pair: tuple[int, ...]) -> CupGame:
    if len(pair) == 1:
        return CupGame(number, pair, decided=True, winner=pair[0])
    # The computer always has the second seat.
    return CupGame(number, tuple(sorted(pair, key=lambda player: player < 0)))
