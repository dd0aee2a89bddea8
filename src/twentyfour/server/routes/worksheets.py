"""A worksheet, from the query string of its link."""

import re

from aiohttp import web

from twentyfour.arithmetic.difficulty.model import TIERS
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.practice.hand_list import read_hands
from twentyfour.practice.worksheets import Worksheet, worksheet, worksheet_of
from twentyfour.server.long_work import long_job
from twentyfour.server.messages import Reply, reply

_TIER = f"({'|'.join(TIERS)})"
# None has a default, so that a link that was cut short cannot pass for another sheet.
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
}

routes = web.RouteTableDef()


@routes.get("/page/worksheet")
async def make_worksheet(request: web.Request) -> Reply[Worksheet]:
    seed, count, named, whole = (_part(request, name) for name in _PARTS)
    tiers = [tier for tier in TIERS if tier in named.split("-")]
    return reply(await long_job(request, worksheet, seed, int(count), tiers, whole == "yes"))


@routes.get("/page/worksheet/chosen")
async def make_worksheet_of_hands(request: web.Request) -> Reply[Worksheet]:
    hands = await long_job(request, read_hands, request.query.get("cards", ""))
    return reply(await long_job(request, worksheet_of, hands.playable))


def _part(request: web.Request, name: str) -> str:
    pattern, if_malformed = _PARTS[name]
    match request.query.getall(name, []):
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
