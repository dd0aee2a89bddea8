"""How many rounds a cup has, in what divisions, and how long it will take."""

from math import ceil, comb
from typing import NamedTuple

from twentyfour.classroom.cup.cup import FEWEST_PLAYERS, CupRules

# Up to this many, everyone plays everyone.
MOST_FOR_ALL_PLAY_ALL = 6
# A table that is still playing this long after its time is decided as it stands.
OVERTIME_SECONDS = 60
# From the last result to the next cards. The last part of it is the call back to the tables.
BREAK_SECONDS, CALL_SECONDS = 20, 10
# A game ends only when a round of cards does. `benchmarks/cup_sims.py` checks the estimate.
_USUAL_OVERRUN_SECONDS = 20


class Plan(NamedTuple):
    # By division, quickest first.
    sizes: list[int]
    # Of the longest division, before any final.
    rounds: int
    minutes: int


def rounds_for(players: int, chosen: int | None = None) -> int:
    if players <= MOST_FOR_ALL_PLAY_ALL:
        return players - 1 + players % 2
    # Until each has met half of the others, there is always a pairing with no repeat (Dirac).
    return min(chosen or (players - 1).bit_length() + 1, ceil(players / 2))


def division_sizes(players: int, wanted: int) -> list[int]:
    """Shared out in pairs, so that at most one division needs byes."""
    count = max(1, min(wanted, players // FEWEST_PLAYERS))
    unit = 2 if players // 2 >= 2 * count else 1
    share, extra = divmod(players // unit, count)
    sizes = [unit * (share + (at < extra)) for at in range(count)]
    sizes[-1] += players % unit
    return sizes


def plan(players: int, rules: CupRules) -> Plan:
    """For a cup whose tables all play at once."""
    sizes = division_sizes(players, rules.divisions)
    rounds = max(rounds_for(size, rules.rounds) for size in sizes)
    # A round lasts as long as its slowest table.
    overrun = min(OVERTIME_SECONDS, _USUAL_OVERRUN_SECONDS * (players // 2) ** 0.5)
    seconds = (rounds + rules.final) * (rules.minutes * 60 + BREAK_SECONDS)
    seconds += round(rounds * overrun) + rules.final * _USUAL_OVERRUN_SECONDS
    return Plan(sizes, rounds, _in_round_minutes(seconds))


def plan_on_one_screen(people: int, animals: int, rules: CupRules) -> Plan:
    """The games are played in turn, and one between two animals takes no time."""
    players = people + animals
    rounds = rounds_for(players, rules.rounds)
    with_a_person = 1 - comb(animals, 2) / comb(players, 2)
    games = (rounds * (players // 2) + rules.final) * with_a_person
    seconds = games * (rules.minutes * 60 + _USUAL_OVERRUN_SECONDS + BREAK_SECONDS)
    return Plan([players], rounds, _in_round_minutes(seconds))


def _in_round_minutes(seconds: float) -> int:
    minutes = ceil(seconds / 60)
    return minutes if minutes <= 15 else 5 * round(minutes / 5)
