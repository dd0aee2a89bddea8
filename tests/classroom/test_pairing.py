from random import Random

from twentyfour.classroom.pairing import LONGEST_WAIT_MS, SHORTEST_WAIT_MS, Waiting, pair
from twentyfour.game.speed import Speed


def waiting(*slownesses, ms=LONGEST_WAIT_MS):
    return [Waiting(pupil, Speed(each, 0.2), ms, None) for pupil, each in enumerate(slownesses)]


def tables(pupils):
    return sorted(pair(pupils, ()))


def test_the_nearest_in_speed_play_and_the_odd_one_gets_the_computer_at_their_level():
    assert tables(waiting(8, 2, 0.8, 7, 2.1)) == [
        ((0, 3), None, False),
        ((1, 4), None, False),
        ((2,), "champion", True),
    ]


def test_only_a_close_pair_starts_early_and_an_uneven_one_is_kept_close():
    assert tables(waiting(3, 3.1, ms=SHORTEST_WAIT_MS)) == [((0, 1), None, False)]
    assert tables(waiting(3, 6, ms=LONGEST_WAIT_MS - 1)) == []
    assert tables(waiting(3, 6)) == [((0, 1), None, True)]
    assert [each.level for each in tables(waiting(1.1, 9))] == ["sharp", "beginner"]


def test_a_game_against_the_computer_gives_way_between_rounds_if_it_can():
    def pairs(waited_ms, moment, *others):
        pupils = [Waiting(0, Speed(3), waited_ms, None), Waiting(1, Speed(4), 0, None, moment)]
        return [each.pupils for each in tables([*pupils, *others])]

    assert pairs(SHORTEST_WAIT_MS - 1, "between_rounds") == []
    assert pairs(SHORTEST_WAIT_MS, "between_rounds") == [(0, 1)]
    assert pairs(LONGEST_WAIT_MS - 1, "thinking") == []
    assert pairs(LONGEST_WAIT_MS, "thinking") == [(0, 1)]
    # No game is ended for one who has another partner waiting.
    assert pairs(SHORTEST_WAIT_MS, "between_rounds", Waiting(2, Speed(6), 0, None)) == []
    assert pairs(LONGEST_WAIT_MS, "between_rounds", Waiting(2, Speed(6), 0, None)) == [(0, 2)]


def test_whoever_is_overdue_is_seated_once_and_never_with_a_forbidden_partner():
    rng = Random(24)
    for _ in range(300):
        count = rng.randrange(1, 12)
        pupils = [
            Waiting(each, Speed(rng.uniform(1, 9)), rng.randrange(25_000), rng.randrange(count))
            for each in range(count)
        ]
        apart = {tuple(sorted(rng.choices(range(count), k=2))) for _ in range(count)}
        rematches = {tuple(sorted((each.pupil, each.last_partner))) for each in pupils}
        pairings = pair(pupils, apart)
        seated = [pupil for each in pairings for pupil in each.pupils]
        assert len(seated) == len(set(seated))
        assert {each.pupil for each in pupils if each.waited_ms >= LONGEST_WAIT_MS} <= set(seated)
        assert not {each.pupils for each in pairings} & (apart | rematches)
