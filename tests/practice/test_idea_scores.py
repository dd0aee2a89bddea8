from random import Random

from twentyfour import hands
from twentyfour.arithmetic.ideas.hands import hands_by_idea
from twentyfour.practice.idea_scores import Try, idea_scores, known_ideas, next_idea


def tries(under, outcome, count, start=0, **more):
    return [Try(hand, outcome, **more) for hand in hands_by_idea()[under][start : start + count]]


def test_perfect_play_being_beaten_and_running_out_of_time_name_no_idea():
    for outcome in ("solved", "beaten", "given", "timed_out", "gave_up"):
        assert next_idea([Try(hand, outcome) for hand in hands()]) is None


def test_one_hand_missed_again_and_again_is_not_enough():
    assert next_idea(tries("top-up", "missed", 2) * 5) is None


def test_the_next_idea_is_the_earliest_that_gives_trouble():
    played = tries("fractions", "missed", 6) + tries("top-up", "solved", 4)
    assert next_idea(played).idea == "fractions"
    played += tries("top-up", "swapped", 2, 4) + tries("top-up", "solved", 1, 6, hinted=True)
    found = next_idea(played)
    assert (found.idea, found.unsolved, found.tried) == ("top-up", 3, 7)


def test_solving_a_missed_hand_alone_clears_it():
    assert next_idea(tries("share", "missed", 3)).idea == "share"
    assert next_idea(tries("share", "missed", 3) + tries("share", "solved", 1)) is None


def test_a_player_who_slips_one_time_in_twenty_is_seldom_sent_to_practise():
    random, every = Random(24), hands()

    def history():
        outcomes = random.choices(["solved", "missed"], [19, 1], k=150)
        return [Try(random.choice(every), outcome) for outcome in outcomes]

    assert sum(next_idea(history()) is not None for _ in range(200)) <= 4


def test_an_idea_is_known_once_it_is_used_alone_on_two_hands():
    once = tries("keep-one", "solved", 1, idea="keep-one") * 3
    assert known_ideas(once) == []
    used = tries("keep-one", "solved", 2, idea="top-up")
    assert known_ideas(used) == ["top-up"]
    assert known_ideas([each._replace(hinted=True) for each in used]) == []


def test_without_what_was_written_only_a_hand_with_one_idea_tells():
    either_way = [Try((3, 4, 5, 8), "solved"), Try((4, 6, 7, 7), "solved")]
    assert known_ideas(either_way + tries("fractions", "solved", 2)) == ["fractions"]


def test_an_answer_that_was_never_finished_is_counted_apart():
    played = tries("sums", "solved", 3) + tries("sums", "timed_out", 2, 3)
    sums, spares, *_ = idea_scores(played)
    assert (sums.solved, sums.missed, sums.unfinished, sums.thin) == (3, 0, 2, False)
    assert spares.thin
