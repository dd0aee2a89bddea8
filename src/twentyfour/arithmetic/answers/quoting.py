"""Puts the decimals that a verdict quotes back as they were typed: 0,33 and not 0.33."""

import re

from twentyfour.arithmetic.answers.characters import plain_characters
from twentyfour.arithmetic.answers.verdicts import Finding

_DECIMAL = re.compile(r"(\d+)\.(\d+)")


def as_typed(finding: Finding, answer: str) -> Finding:
    def typed(decimal: re.Match[str]) -> str:
        found = re.search(rf"(?<!\d){decimal[1]}[.,']{decimal[2]}(?!\d)", plain_characters(answer))
        return found[0] if found else decimal[0]

    values = {
        name: _DECIMAL.sub(typed, value) if isinstance(value, str) else value
        for name, value in finding.values.items()
    }
    return finding._replace(values=values)
