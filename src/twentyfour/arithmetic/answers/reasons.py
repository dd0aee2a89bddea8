"""Every reason for a verdict, and its sentence.

A reason here is a public one, such as `left_over`, perhaps narrowed after a dot: `left_over.cards`.
Match logs store it with its values, so neither a reason nor the name of a value ever changes.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from twentyfour.base.text import Text, t

# Only strings, whole numbers, booleans and lists of them, which JSON gives back unchanged.
Values = Mapping[str, Any]


def in_words(reason: str, values: Values) -> Text:
    return _SENTENCES[reason](**values)


def _unused(groups: Sequence[Values]) -> str:
    """Not `listed`, since the "or" after a "not" is another word in many languages."""
    said, *others = (_group(**group) for group in groups)
    for other in others[:-1]:
        said = t("{unused}, {also_unused}", unused=said, also_unused=other)
    return t("{unused} or {also_unused}", unused=said, also_unused=others[-1]) if others else said


def _group(value: str, count: int, twin_used: bool) -> Text:
    """Equal values that were left over, as an item in "You did not use …"."""
    match count:
        case 1 if twin_used:
            return t("the other {value}", value=value)
        case 1:
            return t("the {value}", value=value)
        case 2:
            return t("the two {value}s", value=value)
        case 3:
            return t("the three {value}s", value=value)
        case 4:
            return t("the four {value}s", value=value)
        case 5:
            return t("the five {value}s", value=value)
    return t("the six {value}s", value=value)


_SENTENCES: dict[str, Callable[..., Text]] = {
    "correct": lambda target: t("That makes {target}.", target=target),
    "wrong_total": lambda total, target: t(
        "That makes {total}, not {target}.", total=total, target=target
    ),
    "wrong_total.brackets": lambda total, target, meant: t(
        "That makes {total}, not {target}. It needs brackets: {meant}.",
        total=total,
        target=target,
        meant=meant,
    ),
    "wrong_total.turned": lambda total, target, meant: t(
        "That makes {total}, not {target}. Turn it round: {meant}.",
        total=total,
        target=target,
        meant=meant,
    ),
    "wrong_total.fact": lambda total, target, working: t(
        "That makes {total}, not {target}. {working} is {total}.",
        total=total,
        target=target,
        working=working,
    ),
    "false_step": lambda working, value, claim: t(
        "{working} makes {value}, not {claim}.", working=working, value=value, claim=claim
    ),
    "false_step.unequal": lambda value, claim: t(
        "{value} is not the same as {claim}.", value=value, claim=claim
    ),
    "left_over.cards": lambda unused: t("You did not use {cards}.", cards=_unused(unused)),
    "left_over.results": lambda unused: t(
        "You did not use {results} that you made.", results=_unused(unused)
    ),
    "used_again": lambda value: t("You used the {value} too many times.", value=value),
    "not_a_card": lambda value: t("There is no {value} on the table.", value=value),
    "division_by_zero": lambda: t("You cannot divide by zero."),
    "empty": lambda target: t("Write how you make {target} from the cards.", target=target),
    "too_long": lambda most: t("That is too long. Use at most {most} characters.", most=most),
    "too_long.brackets": lambda: t("That is too many brackets. Take some out."),
    "too_long.tangled": lambda: t("That is too much to follow. Write it more simply."),
    "not_arithmetic": lambda: t(
        "I cannot read part of that. Use numbers, +, −, ×, ÷ and brackets."
    ),
    "not_arithmetic.word": lambda word: t(
        "I cannot read “{word}”. Use numbers, +, −, ×, ÷ and brackets.", word=word
    ),
    "not_arithmetic.picture": lambda: t(
        "I cannot read the picture. Use numbers, +, −, ×, ÷ and brackets."
    ),
    "not_allowed": lambda: t(
        "Use only +, −, × and ÷. Powers, roots and other signs are not allowed."
    ),
    "missing_number": lambda: t("A number is missing. Put it in."),
    "missing_number.before": lambda sign: t("Put a number before the {sign}.", sign=sign),
    "missing_number.after": lambda sign: t("Put a number after the {sign}.", sign=sign),
    "missing_sign": lambda: t("Put +, −, × or ÷ between the numbers."),
    "unmatched_bracket.open": lambda: t("A bracket is still open. Close it with )."),
    "unmatched_bracket.close": lambda: t(
        "A bracket closes but never opens. Add a ( or take out the )."
    ),
    "rounded": lambda decimal, exact: t(
        "{decimal} is not exact. Write {exact} instead.", decimal=decimal, exact=exact
    ),
    "rounded.about": lambda: t("Do not round. Write a fraction, such as 8/3."),
    "rounded.recurring": lambda: t("Write a fraction, such as 8/3, not a decimal."),
    "unclear.several_answers": lambda: t("Write just one answer. Take out the rest."),
    "unclear.order": lambda: t("Write the steps in the order that you do them."),
    "unclear.missing_step": lambda value: t("Write the step that makes {value}.", value=value),
    "unclear.times_left_out": lambda: t("That can be read two ways. Add a × or more brackets."),
    "unclear.fractions": lambda: t("That can be read two ways. Put brackets round each fraction."),
    "unclear.dot": lambda: t("That can be read two ways. Write × for times, not a dot."),
    "unclear.list_mark": lambda: t(
        "That can be read two ways. Take out the list mark at the start."
    ),
    "unclear.joined_steps": lambda: t("That can be read two ways. Put a comma between the steps."),
    "unclear.label": lambda: t("That can be read two ways. Take out the label at the start."),
    "unclear.dash": lambda: t("That can be read two ways. Write two minuses like this: 6 − (−2)."),
    "unclear.raised_dot": lambda: t("That can be read two ways. Write a decimal like this: 0.4."),
    "unclear.mixed_number": lambda: t(
        "That can be read two ways. Write each result as one fraction, such as 8/3."
    ),
    "unclear.stand_in": lambda: t("That can be read two ways. Use the signs +, −, × and ÷."),
    "unclear.divide": lambda: t("除 can be read two ways. Write 除以 or ÷."),
    "unclear.spoken": lambda: t(
        "That can be read two ways. Add brackets to show which part comes first."
    ),
}
