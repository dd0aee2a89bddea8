"""What follows from a lesson's records: what to teach next, and a last word for each pupil."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from twentyfour.arithmetic.ideas.hands import plan_for
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.arithmetic.ideas.words import EXAMPLES, NAMES, THOUGHTS
from twentyfour.base.text import Text, t, tn
from twentyfour.classroom.record import Record, missed_hand
from twentyfour.practice.idea_scores import ENOUGH, gives_trouble


class IdeaToTeach(Struct, frozen=True):
    idea: Idea
    name: str
    # The evidence: the pupils who missed a hand of it, and the class's count of such hands.
    pupils: int
    missed: int
    tried: int


class Farewell(Struct, frozen=True):
    """What a pupil did well, and one idea to try. Neither compares them with anyone."""

    well: list[str]
    idea_name: str
    thought: str
    example: str


def idea_to_teach(records: Iterable[Record]) -> IdeaToTeach | None:
    """Of the ideas that give the class trouble, the one that the most pupils missed.

    None if there is none. One or two pupils' trouble is not the class's, unless they are the class.
    """
    played = [(_unfound(record), record.solved_ideas) for record in records]
    found = []
    for idea in IDEAS:
        misses = [unfound[idea] for unfound, _ in played if unfound[idea]]
        tried = sum(misses) + sum(solved.get(idea, 0) for _, solved in played)
        if len(misses) >= min(ENOUGH, len(played)) and gives_trouble(sum(misses), tried):
            found.append(IdeaToTeach(idea, NAMES[idea], len(misses), sum(misses), tried))
    return max(found, key=lambda each: each.pupils, default=None)


def farewell(record: Record) -> Farewell | None:
    """None for a pupil who has played no hand."""
    if not record.outcomes:
        return None
    idea = _idea_to_try(record)
    plan = plan_for(idea, EXAMPLES[idea])
    assert plan
    return Farewell(_done_well(record), NAMES[idea], THOUGHTS[idea], str(plan.tree))


def _done_well(record: Record) -> list[str]:
    solved, hands = record.count("solved"), sum(record.outcomes.values())
    if not solved:
        return [tn("You had a go at {count} hand.", "You kept going for {count} hands.", hands)]
    made = tn("You made 24 from {count} hand.", "You made 24 from {count} hands.", solved)
    best = _at_their_best(record)
    return [made, best] if best else [made]


def _at_their_best(record: Record) -> Text | None:
    unfound = _unfound(record)
    had = [idea for idea in IDEAS if record.solved_ideas.get(idea, 0) > max(1, unfound[idea])]
    if had:
        return tn(
            "You solved {count} “{idea}” hand with no help.",
            "You solved {count} “{idea}” hands with no help.",
            record.solved_ideas[had[-1]],
            idea=NAMES[had[-1]],
        )
    if record.count("solved") >= ENOUGH and not record.count("missed"):
        return t("Every answer that you gave was right.")
    return None


def _idea_to_try(record: Record) -> Idea:
    """The one that they missed most. If they missed none, the one after the furthest solved."""
    unfound, solved = _unfound(record), record.solved_ideas
    if weak := [idea for idea in IDEAS if unfound[idea] >= max(1, solved.get(idea, 0))]:
        return max(weak, key=unfound.__getitem__)
    furthest = max((at for at, idea in enumerate(IDEAS) if idea in solved), default=-1)
    return IDEAS[min(furthest + 1, len(IDEAS) - 1)]


def _unfound(record: Record) -> Counter[Idea | None]:
    """Hands whose solution the pupil did not find, by the idea that they are filed under."""
    counts: dict[Idea | None, int] = defaultdict(int)
    for key, count in record.missed_hands.items():
        counts[missed_hand(key)[1]] += count
    return Counter(counts)
