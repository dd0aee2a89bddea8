"""Questions about hands, with no game: `twentyfour solve`, `check` and `odds`."""

import re
from typing import Annotated

import typer

import twentyfour
from twentyfour.arithmetic.cards import read_cards
from twentyfour.arithmetic.difficulty.odds import deck_odds
from twentyfour.arithmetic.hand import TARGET, as_hand
from twentyfour.cli import output
from twentyfour.cli.arguments import BAD_INPUT, FaceCards, refuse

_STATUS = {"correct": 0, "wrong": 1, "unreadable": BAD_INPUT}

Cards = Annotated[
    list[str],
    typer.Argument(
        metavar="CARDS", help="2 to 6 cards of 1 to 1,000: 3 3 8 8, 3,3,8,8 or A 10 j q."
    ),
]
Target = Annotated[int, typer.Option(help="The number to make, from 1 to 100,000.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON.")]


def solve(cards: Cards, target: Target = TARGET, as_json: AsJson = False) -> None:
    """List each different solution, easiest first.

    Example: twentyfour solve 3 3 8 8

    Exits with 0 if there is a solution, 1 if there is none, 2 for bad input.
    """
    hand = _read_hand(cards, target)
    solutions = twentyfour.solve(hand, target)
    rating = twentyfour.difficulty(hand) if len(hand) == 4 and target == TARGET else None
    output.report_solutions(hand, target, solutions, rating, as_json)
    raise typer.Exit(0 if solutions else 1)


def check(
    answer: Annotated[
        str, typer.Argument(metavar="ANSWER", help="An expression or steps, in quotes.")
    ],
    cards: Cards,
    target: Target = TARGET,
    as_json: AsJson = False,
) -> None:
    """Judge an answer, and show its steps.

    Example: twentyfour check "8/(3-8/3)" 3 3 8 8

    Exits with 0 if it is correct, 1 if it is wrong, 2 if it is unreadable or for bad input.
    """
    _refuse_options([answer])
    hand = _read_hand(cards, target)
    verdict = twentyfour.check(answer, hand, target)
    output.report_verdict(hand, target, verdict, as_json)
    raise typer.Exit(_STATUS[verdict.outcome])


def odds(face_cards: FaceCards = False, as_json: AsJson = False) -> None:
    """Work out the odds of the deck.

    Shows how many hands and deals have a solution, the hardest hands, and how long a game lasts.
    """
    output.report_odds(deck_odds(face_cards), as_json)


def _read_hand(words: list[str], target: int) -> tuple[int, ...]:
    _refuse_options(words)
    try:
        hand = read_cards(" ".join(words))
        as_hand(hand, target)
    except ValueError as error:
        refuse(str(error))
    return hand


def _refuse_options(words: list[str]) -> None:
    for word in words:
        if re.fullmatch(r"--[a-z]{2}[\w=-]*|-[a-z]", word):
            refuse(f"There is no option {word}. Try --help.")
