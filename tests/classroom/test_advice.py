"""The idea to teach next, and each pupil's farewell."""

from functools import reduce

from twentyfour.arithmetic.ideas.hands import hands_by_idea
from twentyfour.classroom.advice import farewell, idea_to_teach
from twentyfour.classroom.record import Play, Record


def record(*plays):
    """Each is an idea, an outcome, and how many times."""
    rounds = [Play(hands_by_idea()[idea][0], how) for idea, how, n in plays for _ in range(n)]
    return reduce(Record.after, rounds, Record())


def test_an_idea_is_not_named_just_because_it_is_dealt_most():
    usual = record(("keep-one", "solved", 6), ("keep-one", "missed", 2))
    struggling = record(("top-up", "swapped", 1), ("top-up", "solved", 1))
    assert idea_to_teach([usual] * 20) is None
    found = idea_to_teach([usual] * 20 + [struggling] * 4)
    assert (found.idea, found.pupils, found.missed, found.tried) == ("top-up", 4, 4, 8)


def test_one_pupils_trouble_is_not_the_classs_and_a_quicker_partner_is_no_evidence():
    lost = record(("top-up", "missed", 9))
    assert idea_to_teach([lost, *[record(("top-up", "beaten", 5))] * 9]) is None
    assert idea_to_teach([lost]).idea == "top-up"
    assert idea_to_teach([]) is None


def test_a_farewell_says_only_what_happened():
    assert farewell(Record()) is None
    beaten = farewell(record(("top-up", "beaten", 4)))
    assert (beaten.well, beaten.idea_name) == (["You kept going for 4 hands."], "Add them up")
    mixed = farewell(record(("keep-one", "solved", 3), ("top-up", "missed", 2)))
    assert mixed.well[1] == "You solved 3 “Keep one card” hands with no help."
    assert mixed.idea_name == "Top up"
