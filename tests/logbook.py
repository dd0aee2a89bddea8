"""A match's log, written move by move through the rules, with no clocks and no waiting."""

from random import Random

from twentyfour import solve
from twentyfour.game import events as e
from twentyfour.game import rules
from twentyfour.game.cards import deck, values
from twentyfour.game.dealing import new_game
from twentyfour.game.fold import fold, replay
from twentyfour.game.layout import Layout
from twentyfour.game.options import Options
from twentyfour.game.seats import BySeat
from twentyfour.host import keys
from twentyfour.storage import match_log


class Logbook:
    """`piles` stacks the first game's two piles, as values from the top down."""

    def __init__(self, opponent="same-screen", cards_each=6, names=(), piles=None, seed=24):
        self.rng = Random(seed)
        opening = rules.open_match(Options(opponent, cards_each), names, self.rng)
        if piles:
            opening[1] = e.Began(_stacked(piles))
        self.entries = [opening]
        self.state = replay(opening)

    @property
    def log(self):
        return [event for entry in self.entries for event in entry]

    @property
    def solutions(self):
        return solve(values(self.state.layout.showing))

    def add(self, *events):
        self.entries.append(events)
        for event in events:
            self.state = fold(self.state, event)
        return self

    def deal(self):
        return self.add(*rules.play_on(self.state, self.rng))

    def slap(self, seat, reaction_ms=4_200):
        return self.add(e.Slapped(seat, reaction_ms))

    def answer(self, text):
        return self.add(*rules.answer(self.state, self.state.answering, text, self.rng))

    def give_up(self, working=""):
        return self.add(*rules.forfeit(self.state, "gave_up", working, self.rng))

    def swap(self):
        self.add(*rules.say_stuck(self.state, 0, 0, self.rng))
        return self.add(*rules.say_stuck(self.state, 1, 2, self.rng))

    def resign(self, seat):
        return self.add(*rules.resign(self.state, seat))

    def rematch(self):
        return self.add(new_game(self.state.options, self.rng))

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
            self.win_round(seat if self.state.layout.held(seat) > 2 else 1 - seat)
        while self.state.phase != "over":
            self.win_round(winner)
        return self

    async def store(self, database):
        """Put the match on a server. Returns its id and the first player's token."""
        match_id, token = keys.new_match_id(), keys.new_token()
        seat = None if self.state.options.opponent == "same-screen" else 0

        def write(db):
            number = match_log.create(db, match_id, None, 0)
            match_log.add_token(db, number, keys.token_hash(token), seat)
            match_log.mark_started(db, number)
            for at, entry in enumerate(self.entries):
                match_log.append(db, number, at, entry)

        await database._worker.write(write)
        return match_id, token


def _stacked(piles):
    left = list(deck(face_cards=False))

    def take(value):
        return left.pop(values(left).index(value))

    return Layout(BySeat(*(tuple(map(take, pile)) for pile in piles)), tuple(left))
