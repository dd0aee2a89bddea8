"""A worksheet, from the query string of its link."""

import re

from twentyfour.app.caller import Caller
from twentyfour.app.messages import Query
from twentyfour.arithmetic.difficulty.model import TIERS
from twentyfour.arithmetic.ideas.idea import IDEAS
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.practice.hand_list import read_hands
from twentyfour.practice.worksheets import Worksheet, worksheet, worksheet_of, worksheet_on

_TIER = f"({'|'.join(TIERS)})"
# A link has `tiers` and `whole`, or else `idea` and `example`. No part is optional, so that a link
# that was cut short cannot give a different sheet.
_PARTS = {
    "seed": (
        "[0-9A-Za-z]{1,20}",
        t("This link was cut short or changed: “seed” must be 1 to 20 letters or digits."),
    ),
    "hands": (
        "[1-9][0-9]{0,8}",
        t("This link was cut short or changed: “hands” must be a whole number, 1 or more."),
    ),
    "tiers": (
        f"{_TIER}(-{_TIER})*",
        t(
            "This link was cut short or changed: "
            "“tiers” must be one or more of {tiers}, joined by dashes.",
            tiers=", ".join(TIERS),
        ),
    ),
    "whole": ("yes|no", t("This link was cut short or changed: “whole” must be yes or no.")),
    "idea": (
        "|".join(IDEAS),
        t(
            "This link was cut short or changed: “idea” must be one of {ideas}.",
            ideas=", ".join(IDEAS),
        ),
    ),
    "example": ("yes|no", t("This link was cut short or changed: “example” must be yes or no.")),
}


async def make_worksheet(caller: Caller, query: Query) -> Worksheet:
    seed, count = _part(query, "seed"), int(_part(query, "hands"))
    if "idea" in query and "tiers" not in query:
        wanted, example = _part(query, "idea"), _part(query, "example")
        (idea,) = (idea for idea in IDEAS if idea == wanted)
        return await caller.long_job(worksheet_on, idea, seed, count, example == "yes")
    named, whole = _part(query, "tiers"), _part(query, "whole")
    tiers = [tier for tier in TIERS if tier in named.split("-")]
    return await caller.long_job(worksheet, seed, count, tiers, whole == "yes")


async def make_worksheet_of_hands(caller: Caller, query: Query) -> Worksheet:
    hands = await caller.long_job(read_hands, query.get("cards", [""])[0])
    return await caller.long_job(worksheet_of, hands.playable)


def _part(query: Query, name: str) -> str:
    pattern, if_malformed = _PARTS[name]
    match query.get(name, []):
        case [given] if re.fullmatch(pattern, given):
            return given
        case [_]:
            message = if_malformed
        case []:
            message = t("This link was cut short or changed: “{name}” is missing.", name=name)
        case _:
            message = t(
                "This link was cut short or changed: “{name}” is given more than once.", name=name
            )
    raise Refusal("bad_link", message)
