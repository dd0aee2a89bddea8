"""Players' own matches, for our page. Each request here is safe to send twice."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.app.cups.making import ListedCup, unfinished_on_one_screen
from twentyfour.app.devices import (
    DeviceRequest,
    Number,
    PlayerRequest,
    RetryKey,
    limit_new_players,
)
from twentyfour.app.people import device_players
from twentyfour.app.people.device_players import Player, Wanted
from twentyfour.app.play.seating import MatchKeys, admit, device_player, is_inviting, read_invite
from twentyfour.base.names import tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.occupants import Level
from twentyfour.game.options import Options, require_playable
from twentyfour.game.seats import other
from twentyfour.game.setup.ladder import offers_sums, suggest
from twentyfour.game.setup.presets import five_minutes
from twentyfour.game.speed import Speed
from twentyfour.host.host import Host
from twentyfour.host.keys import match_id_for
from twentyfour.host.stored_matches import require_match
from twentyfour.practice.daily import streak
from twentyfour.storage import match_log
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import players, practice_log, results, seats
from twentyfour.storage.people.seats import Entrant, ListedGame, seat_token


class HomeRequest(DeviceRequest):
    # Today, where the player is. Without it the streak is 0.
    day: date | None = None


class JoinRequest(DeviceRequest):
    name: str = ""


class OpenRequest(JoinRequest, kw_only=True):
    key: RetryKey
    # With none, the game that is suggested for the player.
    options: Options | None = None
    # For the second seat, on one screen.
    other_player: Number | None = None
    other_name: str = ""

    def __post_init__(self) -> None:
        if self.options and "here" not in self.options.occupants:
            raise ValueError("whoever opens a match needs a seat in it")


class SeatedRequest(Struct):
    # The token that opens the seat.
    seat: str


class MovingGame(Struct):
    """One whose standing may be about to change."""

    id: str
    answering: bool


class HomeReply(Struct):
    players: list[Player]
    player: int | None
    # The player's unfinished games, latest first.
    games: list[ListedGame]
    moving: list[MovingGame]
    # Unfinished, and on one screen. They are the device's, since a family shares them.
    cups: list[ListedCup]
    stars: dict[Level, int]
    suggested: Level
    # Whether to offer the beginner's game of only + and −.
    sums: bool
    # Whether the player has ever played a round or practised a hand.
    played: bool
    # Days in a row of the daily set.
    streak: int
    # Changes if the host goes back to version 1 and upgrades again, which undoes every adoption.
    site: str


class OpenReply(MatchKeys, frozen=True):
    player: int


class JoinReply(Struct):
    token: str
    player: int


class OwnSeatReply(Struct):
    token: str | None


class FriendReply(Struct):
    deleted: bool
    wants_rematch: bool


class EndingReply(Struct):
    # Whose game it was, and so whose the next one is.
    player: int | None
    stars: dict[Level, int]
    # Whether the game that has just ended earned more stars than any before it.
    new_star: bool
    suggested: Level
    # Whether to offer the beginner's game of only + and −.
    sums: bool


async def describe_home(caller: Caller, request: HomeRequest) -> HomeReply:
    """If the player who is asked for is gone, it describes whoever played last."""
    site = await caller.database.site_id()

    def read(db: Connection) -> HomeReply:
        latest = players.latest_first(db, request.device)
        player = request.player if request.player in latest else next(iter(latest), None)
        games = seats.listed(db, player, request.token, finished_too=False) if player else []
        return HomeReply(
            device_players.everyone(db, request.device),
            player,
            games=[game for game in games if not _is_deserted(db, game.id)],
            moving=[],
            cups=unfinished_on_one_screen(db, request.device, latest),
            stars=results.stars(db, player),
            suggested=_suggestion(db, player),
            sums=offers_sums(results.against_computer(db, player)),
            played=player is not None and results.has_played(db, player),
            streak=_streak(db, player, request.day),
            site=site,
        )

    home = await caller.database.read(read)
    home.moving = _moving(caller.host, home.games)
    return home


async def open_match(caller: Caller, request: OpenRequest) -> OpenReply:
    wanted = [Wanted(request.player, tidy_name(request.name))]
    if request.options:
        require_playable(request.options)
        if request.options.shares_screen:
            wanted.append(Wanted(request.other_player, tidy_name(request.other_name)))
    caller.limiters.new_matches.spend(caller.address)
    chosen = await _choose(caller, request, wanted)
    player, match_id = chosen[0].player, match_id_for(request.token, request.key)
    assert player
    options = request.options or five_minutes(await caller.database.read(_suggestion, player))
    entrants = [chosen.pop(0) if each == "here" else None for each in options.occupants]
    code = await caller.host.open(match_id, options, entrants)
    return OpenReply(match_id, seat_token(request.token, player), code, player)


async def join_match(caller: Caller, match_id: str, request: JoinRequest) -> JoinReply:
    def find(db: Connection) -> tuple[int | None, Sequence[int | None]]:
        """The device's player who has joined already, if any, and everyone who is seated."""
        match = require_match(db, match_id).number
        seated = seats.seated(db, match)
        joined = [seated[seat] for seat in seats.remote(db, match)]
        player = device_player(db, request.device, joined, None)
        if player is None:
            # Refuse now, so that no player is made for a seat that has gone.
            read_invite(db, match_id)
        return player, seated

    player, seated = await caller.database.read(find)
    if player is None:
        wanted = Wanted(request.player, tidy_name(request.name))
        (friend,) = await _choose(caller, request, [wanted])
        if (player := friend.player) in seated:
            raise Refusal("same_player", t("This is your own invite. Send it to your friend."))
        await (await caller.host.load(match_id)).join(friend)
    assert player
    return JoinReply(seat_token(request.token, player), player)


async def find_seat(caller: Caller, match_id: str, request: DeviceRequest) -> OwnSeatReply:
    """The seat of the player who is asking, or else of another on this device."""

    def find(db: Connection) -> int | None:
        seated = seats.seated(db, require_match(db, match_id).number)
        return device_player(db, request.device, seated, request.player)

    player = await caller.database.read(find)
    return OwnSeatReply(seat_token(request.token, player) if player else None)


async def remove_match(caller: Caller, match_id: str, request: SeatedRequest) -> None:
    """Withdraw an invite that is still open. Any other match just leaves its player's lists."""

    def remove(db: Connection) -> bool:
        found = match_log.find(db, match_id)
        if found is None or found.withdrawn:
            return False
        match, own, _ = admit(db, match_id, request.seat)
        if withdrawn := is_inviting(db, match):
            match_log.withdraw(db, match.number)
        else:
            seats.unlist(db, match.number, own)
        return withdrawn

    if await caller.database.write(remove):
        await caller.host.unload([match_id])


async def describe_ending(caller: Caller, match_id: str, request: SeatedRequest) -> EndingReply:
    def read(db: Connection) -> EndingReply:
        match, own, seated = admit(db, match_id, request.seat)
        player = seated[own[0]]
        new_star = results.earned_new_star(db, player, match.number)
        stars, sums = results.stars(db, player), offers_sums(results.against_computer(db, player))
        return EndingReply(player, stars, new_star, _suggestion(db, player), sums)

    return await caller.database.read(read)


async def describe_friend(caller: Caller, match_id: str, request: SeatedRequest) -> FriendReply:
    _, own, _ = await caller.database.read(admit, match_id, request.seat)
    deleted = await caller.database.read(_is_deserted, match_id)
    friend, view = other(own[0]), caller.host.moving(match_id)
    asked = view is not None and view.phase == "over" and view.players[friend].ready
    return FriendReply(deleted, asked)


async def list_games(caller: Caller, request: PlayerRequest) -> list[ListedGame]:
    listed = partial(seats.listed, key=request.token, finished_too=True)
    return await caller.database.read(device_players.for_player, request, listed)


async def _choose(caller: Caller, request: DeviceRequest, wanted: list[Wanted]) -> list[Entrant]:
    await limit_new_players(caller, request, *(each.name for each in wanted))
    now, say = caller.now(), caller.language.say

    def write(db: Connection) -> list[Entrant]:
        chosen = device_players.choose(db, request.device, wanted, now, say)
        return [entrant for player in chosen if (entrant := seats.entrant(db, player))]

    return await caller.database.write(write)


def _moving(host: Host, games: list[ListedGame]) -> list[MovingGame]:
    return [
        MovingGame(game.id, view.phase == "answering")
        for game in games
        if (view := host.moving(game.id)) and view.phase not in ("waiting", "paused")
    ]


def _is_deserted(db: Connection, match_id: str) -> bool:
    """Whether a seat was taken by a player who has since been deleted."""
    taken = seats.taken(db, require_match(db, match_id).number).values()
    return any(not (seat.player or seat.token_hash or seat.same_screen) for seat in taken)


def _streak(db: Connection, player: int | None, today: date | None) -> int:
    return streak(practice_log.streak_days(db, player), today).days if player and today else 0


def _suggestion(db: Connection, player: int | None) -> Level:
    entrant = seats.entrant(db, player)
    speed = entrant.speed if entrant else None
    return suggest(speed or Speed(), results.against_computer(db, player))
