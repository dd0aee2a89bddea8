"""`twentyfour hands`: hands that have a solution, all of them or a sample."""

import json
from random import Random
from typing import Annotated

import typer

import twentyfour
from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.hands import plan_for
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.solver.explain import explain
from twentyfour.cli import output
from twentyfour.cli.arguments import FaceCards, refuse


def hands(
    tier: Annotated[
        Tier | None, typer.Option(case_sensitive=False, help="Only hands this hard.")
    ] = None,
    idea: Annotated[
        Idea | None,
        typer.Option(case_sensitive=False, help="Only hands on which this works, solved by it."),
    ] = None,
    face_cards: FaceCards = False,
    count: Annotated[
        int | None, typer.Option(min=1, help="Pick this many at random, none twice.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="Shuffle by this number, the same way every time.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a hand.")] = False,
) -> None:
    """List hands, each with its tier and easiest solution.

    Example: twentyfour hands --tier hard --count 5
    """
    from twentyfour.practice.shuffle import shuffled

    chosen = twentyfour.hands(tier, face_cards, idea=idea)
    if count is not None and count > len(chosen):
        refuse(f"There are only {len(chosen):,} such hands, so --count cannot be {count:,}.")
    if seed is not None:
        chosen = shuffled(chosen, lambda hand: f"hands {seed} {hand}")
    elif count is not None:
        Random().shuffle(chosen)
    output.print_lines(_line(hand, idea, as_json) for hand in chosen[:count])


def _line(hand: Hand, idea: Idea | None, as_json: bool) -> str:
    about = explain(hand)
    plan = plan_for(idea, hand) if idea else None
    solution = str(plan.tree) if plan else about.ways[0].text
    if as_json:
        return json.dumps({"cards": hand, "tier": about.tier, "solution": solution})
    return f"{' '.join(map(str, hand)):<13}{about.tier:<8}{solution}"
