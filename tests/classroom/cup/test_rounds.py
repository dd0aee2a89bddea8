"""Seeded cups with arrivals and drop-outs, checked by counts that share no code with the rules."""

from collections import Counter
from functools import cache, cmp_to_key
from itertools import combinations
from math import ceil, log2
from random import Random

import pytest

from twentyfour.classroom.cup import rounds
from twentyfour.classroom.cup.cup import Cup, CupRules
from twentyfour.classroom.cup.form import division_sizes, plan, plan_on_one_screen, rounds_for
from twentyfour.classroom.cup.matching import most_pairs
from twentyfour.classroom.cup.order import standings
from twentyfour.classroom.cup.rounds import Turnout


def play(count, rng, churn=0.0, apart=(), **rules):
    """Yields the cup as each round is paired and once it is over, with who ought to be paired."""
    cup = Cup("far_apart", CupRules(**rules))
    entered = {player: rng.uniform(1, 6) for player in range(1, count + 1)}
    away, missed, newest = set(), Counter(), count
    while True:
        missed = Counter({player: missed[player] for player in away})
        cup = rounds.next_round(cup, Turnout(entered, entered.keys() - away, apart))
        yield cup, {player for player in entered if missed[player] < 2}
        if cup.stage == "over":
            return
        away ^= {player for player in entered if rng.random() < churn}
        for game in cup.undecided:
            absent = away.intersection(game.players)
            missed.update(absent)
            here = [player for player in game.players if player not in absent]
            winner = rng.choice(here) if here else None
            lead = 0 if absent else rng.randint(1, 2) * (1 if winner == game.players[0] else -1)
            cup = rounds.decide(cup, game, winner, lead, absent)
        entered = {player: it for player, it in entered.items() if rng.random() >= churn / 2}
        cup = rounds.keep_only(cup, entered)
        while rng.random() < 2 * churn and len(entered) < 64:
            newest += 1
            entered[newest] = rng.uniform(1, 6)


def fewest_repeats(players, earlier):
    """By trying every pairing. None if each would need a second bye."""
    met = {frozenset(game.players) for game in earlier}

    @cache
    def fewest(left):
        if not left:
            return 0
        best = None
        for other in left[1:]:
            cost = (frozenset((left[0], other)) in met) + fewest(
                tuple(each for each in left[1:] if each != other)
            )
            best = cost if best is None else min(best, cost)
            if best == 0:
                break
        return best

    players = tuple(sorted(players))
    if len(players) % 2 == 0:
        return fewest(players)
    may_rest = [each for each in players if frozenset([each]) not in met]
    return min((fewest(tuple(p for p in players if p != bye)) for bye in may_rest), default=None)


def counted_places(division):
    """The rules, word for word: compare every two, and count who is ahead."""
    games = [game for game in division.games if game.decided and not game.is_final]
    players = [each.player for each in division.contenders if not each.out]
    final = next((game for game in division.games if game.is_final), None)

    @cache
    def wins(player):
        return len([game for game in games if game.winner == player])

    @cache
    def first_three(player):
        theirs = [each for game in games if player in game.players for each in game.players]
        finalist = bool(final and player in final.players) + bool(final and final.winner == player)
        return finalist, wins(player), sum(wins(each) for each in theirs if each != player)

    def lead(player):
        signs = [
            (game.lead, game.players.index(player)) for game in games if player in game.players
        ]
        return sum(-lead if seat else lead for lead, seat in signs)

    def compare(one, other):
        if first_three(one) != first_three(other):
            return 1 if first_three(one) > first_three(other) else -1
        between = [game.winner for game in games if set(game.players) == {one, other}]
        only_two = sum(first_three(each) == first_three(one) for each in players) == 2
        if only_two and between.count(one) != between.count(other):
            return between.count(one) - between.count(other)
        return lead(one) - lead(other)

    key = cmp_to_key(compare)
    return {one: 1 + sum(key(other) > key(one) for other in players) for one in players}


@pytest.mark.parametrize("count", range(3, 65))
def test_any_cup_is_paired_and_ordered_by_the_rules(count):
    for seed in range(40 if count <= 12 else 2):
        rng = Random(1000 * count + seed)
        chosen, churn = rng.choice([None, 10]), rng.choice([0.05, 0.15, 0.3])
        for cup, willing in play(count, rng, churn, rounds=chosen):
            (division,) = cup.divisions
            places = {each.player: each.place for each in standings(division)}
            assert places == counted_places(division)
            byes = [game.players for game in cup.games if len(game.players) == 1]
            assert len(byes) == len(set(byes))
            new = [game for game in cup.games if game.round == cup.round and not game.is_final]
            if cup.stage == "over" or not new:
                continue
            assert sorted(player for game in new for player in game.players) == sorted(willing)
            earlier = [game for game in cup.games if game.round < cup.round]
            met = {frozenset(game.players) for game in earlier}
            if repeats := sum(frozenset(game.players) in met for game in new):
                assert repeats == fewest_repeats(willing, earlier)


@pytest.mark.parametrize("count", [*range(3, 21), 33, 64])
@pytest.mark.parametrize("chosen", [None, 10])
def test_a_steady_field_plays_every_round_with_no_repeat_and_then_a_final(count, chosen):
    for seed in range(30 if count <= 10 else 1):
        *_, (cup, _) = play(count, Random(seed), rounds=chosen)
        *games, final = cup.games
        pairs = [frozenset(game.players) for game in games if len(game.players) == 2]
        assert len(pairs) == len(set(pairs)) == rounds_for(count, chosen) * (count // 2)
        if count <= 6:
            assert set(pairs) == set(map(frozenset, combinations(range(1, count + 1), 2)))
        elif not chosen:
            assert cup.round - 1 == ceil(log2(count)) + 1
        first, second, *_ = standings(cup.divisions[0])
        assert final.is_final
        assert (first.player, second.player) == (final.winner, final.rival_of(final.winner))


def test_the_first_round_goes_by_speed_and_the_second_by_wins():
    cups = play(16, Random(1))
    first, _ = next(cups)
    by_speed = sorted(first.divisions[0].contenders, key=lambda each: each.slowness)
    assert [p for game in first.games for p in game.players] == [each.player for each in by_speed]
    second, _ = next(cups)
    won = {game.winner for game in second.games if game.round == 1}
    assert all(len(won.intersection(game.players)) != 1 for game in second.undecided)


def test_those_kept_apart_never_meet():
    for seed in range(60):
        rng = Random(seed)
        count = rng.randint(3, 12)
        apart = rng.sample(list(combinations(range(1, count + 1), 2)), 2)
        *_, (cup, _) = play(count, rng, 0.1, apart)
        assert not {tuple(sorted(game.players)) for game in cup.games} & set(apart)


def test_divisions_go_by_speed_and_keep_to_themselves():
    *_, (cup, _) = play(30, Random(2), divisions=3)
    speeds = [each.slowness for division in cup.divisions for each in division.contenders]
    assert speeds == sorted(speeds)
    for division in cup.divisions:
        own = {each.player for each in division.contenders}
        assert len(own) == 10
        assert division.final
        assert all(own.issuperset(game.players) for game in division.games)
    for players in range(3, 65):
        for wanted in range(1, 5):
            sizes = division_sizes(players, wanted)
            assert sum(sizes) == players
            assert min(sizes) >= 3


def test_most_pairs_equals_a_search_of_every_matching():
    def most(edges):
        if not edges:
            return 0
        first, *rest = edges
        return max(most(rest), 1 + most([each for each in rest if not set(each) & set(first)]))

    rng = Random(24)
    for _ in range(1500):
        players = list(range(rng.randint(5, 14)))
        edges = rng.sample(list(combinations(players, 2)), len(players) + rng.randint(-2, 4))
        graph = {one: [a + b - one for a, b in edges if one in (a, b)] for one in players}
        assert most_pairs(graph, players) == most(edges)


def test_the_estimate_counts_rounds_or_on_one_screen_the_games_with_a_person():
    assert plan(16, CupRules()) == ([16], 5, 25)
    assert plan(30, CupRules(divisions=2, final=False)).sizes == [16, 14]
    family, alone = plan_on_one_screen(4, 0, CupRules()), plan_on_one_screen(1, 3, CupRules())
    assert (family.minutes, alone.minutes) == (25, 13)
