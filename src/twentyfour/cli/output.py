"""What the commands about hands print: plain lines, or JSON."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TextIO

from twentyfour.arithmetic.answers.verdicts import Verdict
from twentyfour.arithmetic.difficulty.model import Difficulty
from twentyfour.arithmetic.difficulty.odds import Odds
from twentyfour.arithmetic.solver.solve import Solution
from twentyfour.arithmetic.steps import Step

_KEYBOARD_SIGNS = str.maketrans("−×÷‘’“”", "-*/''\"\"")


def report_solutions(
    cards: Sequence[int],
    target: int,
    solutions: Sequence[Solution],
    rating: Difficulty | None,
    as_json: bool,
) -> None:
    if as_json:
        _print_json(
            cards=cards,
            target=target,
            solutions=[_solution_json(solution) for solution in solutions],
            difficulty=rating and {"seconds": rating.seconds, "tier": rating.tier},
        )
        return
    if not solutions:
        print_lines([f"{_hand(cards)} cannot make {target}."])
        return
    ways = "1 way" if len(solutions) == 1 else f"{len(solutions):,} ways, easiest first"
    lines = [f"{_hand(cards)} makes {target} in {ways}:"]
    width = max(len(str(solution)) for solution in solutions)
    lines += [f"  {s!s:<{width}}    {',  '.join(map(str, s.steps))}" for s in solutions]
    if rating:
        lines.append(f"Difficulty: {rating.tier}, {_about(rating)} for a practised player.")
    print_lines(lines)


def report_verdict(cards: Sequence[int], target: int, verdict: Verdict, as_json: bool) -> None:
    if as_json:
        _print_json(**verdict_json(cards, target, verdict))
        return
    steps = [f"  {step}" for step in verdict.steps]
    print_lines([f"{verdict.outcome.capitalize()}. {verdict.message}", *steps])


def verdict_json(cards: Sequence[int], target: int, verdict: Verdict) -> dict[str, object]:
    return {
        "cards": cards,
        "target": target,
        "outcome": verdict.outcome,
        "reason": verdict.reason,
        "message": verdict.message,
        "steps": [_step_json(step) for step in verdict.steps],
    }


def report_odds(odds: Odds, as_json: bool) -> None:
    if as_json:
        _print_json(
            deck=odds.deck,
            hands=odds.hands,
            solvable_hands=odds.solvable_hands,
            fraction_hands=odds.fraction_hands,
            deals=odds.deals,
            solvable_deals=odds.solvable_deals,
            tiers=odds.tiers,
            hardest=[{"cards": h, "seconds": d.seconds, "tier": d.tier} for h, d in odds.hardest],
            games=[{"cards_each": n, "rounds": r} for n, r in odds.expected_rounds.items()],
        )
        return
    print_lines(
        [
            f"With the {odds.deck}-card deck, 24 can be made from",
            f"  {_share(odds.solvable_hands, odds.hands)} hands (four values, whatever the suits)",
            f"  {_share(odds.solvable_deals, odds.deals)} deals (four particular cards)",
            f"{odds.fraction_hands} of those hands need a fraction.",
            "",
            "Solvable hands by difficulty",
            *(f"  {tier:<7}{count:>4}" for tier, count in odds.tiers.items()),
            "",
            "The hardest hands, and the time predicted for a practised player",
            *(f"  {_hand(hand):<13}{_about(rating)}" for hand, rating in odds.hardest),
            "",
            "The average game between equal players",
            *(f"  {n:>2} cards each {r:>4} rounds" for n, r in odds.expected_rounds.items()),
        ]
    )


def report_bad_input(message: str) -> None:
    _write(sys.stderr, [message])


def _hand(cards: Sequence[int]) -> str:
    return " ".join(map(str, cards))


def _about(rating: Difficulty) -> str:
    return f"about {rating.seconds:,.0f} s"


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}: {part:,} of {whole:,}"


def _solution_json(solution: Solution) -> dict[str, object]:
    return {
        "expression": str(solution),
        "needs_fractions": solution.needs_fractions,
        "steps": [_step_json(step) for step in solution.steps],
    }


def report_failure(error: OSError) -> None:
    with suppress(OSError):
        report_bad_input(f"Could not finish: {error}")
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            _discard(stream)


def _discard(stream: TextIO) -> None:
    """Drop unwritten output, or Python's flush at exit would fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _step_json(step: Step) -> dict[str, str]:
    # Values go as text, since a JSON number cannot hold 8/3 exactly.
    return {
        "left": str(step.left),
        "operator": step.operator,
        "right": str(step.right),
        "result": str(step.result),
    }


def _print_json(**fields: object) -> None:
    print_lines([json.dumps(fields)])


def print_lines(lines: Iterable[str]) -> None:
    _write(sys.stdout, lines)


def print_as_ready(texts: Iterable[str]) -> bool:
    """Print pieces of ASCII as they come. False if the reader left before the last."""
    return all(_send(sys.stdout, text) for text in texts)


def _write(stream: TextIO, lines: Iterable[str]) -> None:
    text = _encodable("\n".join(map(_printable, lines)), stream.encoding or "utf-8")
    _send(stream, text + "\n")


def _send(stream: TextIO, text: str) -> bool:
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if not isinstance(error, BrokenPipeError) and sys.platform != "win32":
            raise
        _discard(stream)  # The reader, such as `head`, has closed the pipe.
        return False
    return True


def _printable(line: str) -> str:
    """A message may quote what was typed, and a terminal would obey a control code in it."""
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in line)


def _encodable(text: str, encoding: str) -> str:
    """Use - * / if the output's encoding lacks − × ÷, as on Windows."""
    try:
        "−×÷".encode(encoding)
    except UnicodeEncodeError:
        text = text.translate(_KEYBOARD_SIGNS)
    return text.encode(encoding, "backslashreplace").decode(encoding)
