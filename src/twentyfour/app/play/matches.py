"""Opening a match, and bringing a friend to it."""

from io import BytesIO

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.app.links import is_reachable, link_to, qr_code
from twentyfour.app.messages import File
from twentyfour.app.play import seating
from twentyfour.app.play.seating import MatchKeys, read_invite
from twentyfour.game.published import NewMatch
from twentyfour.game.setup.offer import Offer, on_offer
from twentyfour.game.setup.terms import guest_terms
from twentyfour.host.live_match import Client, LiveMatch


class SeatRequest(Struct, forbid_unknown_fields=True):
    name: str = ""


class SeatReply(Struct):
    token: str


class CodeReply(Struct):
    id: str


class InviteReply(Struct):
    name: str
    cards_each: int
    code: str
    link: str
    # Whether another device could open the link.
    reachable: bool
    # How the game differs from the classic one, for the guest.
    terms: list[str]


async def describe_options(caller: Caller) -> Offer:
    return on_offer()


async def open_match(caller: Caller, request: NewMatch) -> MatchKeys:
    caller.limiters.new_matches.spend(caller.address)
    return await seating.open_as_guest(
        caller.host, request.options(), (request.name, request.other_name)
    )


async def take_seat(caller: Caller, match_id: str, request: SeatRequest) -> SeatReply:
    token = await seating.join_as_guest(caller.host, match_id, request.name)
    return SeatReply(token)


async def look_up_code(caller: Caller, code: str) -> CodeReply:
    with caller.limiters.failed_codes.guess(caller.address):
        match_id = await caller.host.id_for_code(code)
    return CodeReply(match_id)


async def describe_invite(caller: Caller, match_id: str) -> InviteReply:
    code, state = await caller.database.read(read_invite, match_id)
    link, reachable = link_to(caller, f"/game/{match_id}"), is_reachable(caller)
    name, terms = next(filter(None, state.names), ""), guest_terms(state.options)
    return InviteReply(name, state.options.cards_each, code, link, reachable, [*terms])


async def draw_invite(caller: Caller, match_id: str) -> File:
    await caller.database.read(read_invite, match_id)
    picture = BytesIO()
    code = qr_code(caller, link_to(caller, f"/game/{match_id}"))
    code.save(picture, kind="svg", light="#fff", omitsize=True)
    return File(picture.getvalue(), "image/svg+xml")


async def sit_at_match(caller: Caller, match_id: str, token: str, client: Client) -> LiveMatch:
    return await seating.sit(caller.host, match_id, token, client)
