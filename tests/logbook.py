"""A match's log, written move by move with no waiting. The script plays the computer too."""

from functools import reduce
from random import Random

from benchmarks.driver import Driver
from twentyfour import solve
from twentyfour.game import commands as c
from twentyfour.game import events as e
from twentyfour.game.fold import fold, replay
from twentyfour.game.options import Options
from twentyfour.game.published import occupants_for
from twentyfour.game.seats import other
from twentyfour.game.summary import Summary, standing
from twentyfour.host import keys
from twentyfour.storage import match_log
from twentyfour.storage.match_log import Opening
from twentyfour.storage.people.seats import Entrant


class Logbook:
    """`piles` stacks the first game's two piles, as values from the top down."""

    def __init__(self, opponent="same-screen", cards_each=6, names=(), piles=None, seed=24):
        self.rng = Random(seed)
        self._driver = Driver(Options(occupants_for(opponent), cards_each), self.rng, names, piles)
        self.entries = self._driver.entries

    @property
    def state(self):
        return self._driver.state

    @property
    def log(self):
        return self._driver.log

    @property
    def solutions(self):
        return solve(self.state.layout.hand)

    def add(self, *events):
        self._driver.commit(events)
        return self

    def deal(self):
        self._driver.deal()
        return self

    def slap(self, seat, reaction_ms=4_200):
        return self.add(e.Slapped(seat, reaction_ms))

    def answer(self, text):
        self._driver.answer(self.state.answering, text)
        return self

    def give_up(self):
        self._driver.give_up(self.state.answering)
        return self

    def swap(self):
        self._driver.swap()
        return self

    def resign(self, seat):
        self._driver.send(seat, c.Resign(seat=seat))
        return self

    def rematch(self):
        for seat in self.state.options.humans:
            if self.state.phase == "over":
                self._driver.send(seat, c.Rematch())
        return self

    def win_round(self, seat):
        self.deal()
        while not self.solutions:
            self.swap().deal()
        self.slap(seat, self.rng.randrange(2_000, 12_000))
        return self.answer("\n".join(map(str, self.solutions[-1].steps)))

    def play_out(self, winner, even_rounds=0):
        """Rounds won at random, short of ending the game; then the winner takes the rest."""
        for _ in range(even_rounds):
            seat = self.rng.randrange(2)
            self.win_round(seat if self.state.layout.held(seat) > 2 else other(seat))
        while self.state.phase != "over":
            self.win_round(winner)
        return self

    async def store(self, database):
        """Put the match on a server. Returns its id and the first player's token."""
        match_id, token = keys.new_match_id(), keys.new_token()
        guest = Entrant("", token_hash=keys.token_hash(token))
        name = self.state.names[1]
        friend = Entrant(name) if name else None
        entrants = guest, guest if self.state.options.shares_screen else friend
        await database.write(store, Opening(match_id, self.entries[0], entrants), self.entries[1:])
        return match_id, token


def store(db, opening, later_entries):
    number = match_log.add(db, opening, None, 0)
    state = replay(opening.events)
    for at, entry in enumerate(later_entries, 1):
        state = reduce(fold, entry, state)
        summary = Summary(standing(state), [], []) if at == len(later_entries) else None
        match_log.append_first_deal(db, match_log.Change(number, at, entry, summary))


async def stored_log(database, match_id):
    return await database.read(
        lambda db: match_log.entries(db, match_log.find(db, match_id).number)
    )
