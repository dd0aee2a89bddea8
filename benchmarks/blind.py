"""Simulate slapping blind against an honest equal, at the pace that our screens set.

python benchmarks/blind.py [--rounds 2000]
"""

import argparse
from random import Random

from msgspec.structs import replace
from simulation import CHILD, Game, heading, play, play_one, row, share_of_rounds

from twentyfour.game.commands import Answer, Slap, Working
from twentyfour.game.computer.ideas import first_idea
from twentyfour.game.computer.levels import LEVELS, Strength
from twentyfour.game.computer.player import Computer, Move
from twentyfour.game.gentle import Gentle
from twentyfour.game.handicap.pace import RELAXED_FROM, STANDARD_FROM, pace_for
from twentyfour.game.occupants import ONE_SCREEN
from twentyfour.game.options import Options, Pace
from twentyfour.game.seats import both
from twentyfour.game.setup.presets import classic
from twentyfour.game.speed import Speed
from twentyfour.game.view import View

TIMED_PACES: tuple[Pace, ...] = ("quick", "standard", "relaxed")


class BlindSlapper(Computer):
    """Slaps at once and thinks afterwards, fiddling with the cards to dodge the idle limit."""

    SLAPS_MS = 300
    FIDDLES_MS = 3_000

    def next_move(self, view: View) -> Move | None:
        if view.phase == "thinking":
            self._idea = first_idea([card.value for card in view.table], self._strength, self._rng)
            return Move(self.SLAPS_MS, Slap(view.deal, self.SLAPS_MS))
        if not (clock := view.clocks.answer):
            return None
        if idea := self._idea:
            spent_ms = self.SLAPS_MS + clock.total_ms - clock.remaining_ms
            needs_ms = idea.after_ms + len(idea.lines) * self._strength.step_ms - spent_ms
            if needs_ms <= self.FIDDLES_MS:
                return Move(needs_ms, Answer(view.deal, "\n".join(idea.lines)))
        return Move(self.FIDDLES_MS, Working(view.deal, ""))


def person(slowness: float) -> Strength:
    """Writes, slips and gives up as the level nearest in speed does."""
    nearest = min(LEVELS.values(), key=lambda level: abs(level.slowness - slowness))
    return nearest._replace(slowness=slowness)


def won(player: Strength, pace: Pace, gentle: Gentle | None, rounds: int) -> str:
    options = Options(ONE_SCREEN, pace=both(pace), gentle=gentle)
    return f"{share_of_rounds(play(options, player, player, rounds, BlindSlapper)):.0%}"


def first_games(strength: Strength, pairs: int) -> list[str]:
    """A newcomer who never plays honestly, so that their speed is known only from blind slaps."""
    rng, options = Random(24), replace(classic(ONE_SCREEN), minutes=5)
    games: list[list[Game]] = [[], [], []]
    for _ in range(pairs):
        speeds = Speed(), Speed()
        for played in games:
            players = BlindSlapper(strength, rng), Computer(strength, rng)
            played.append(play_one(options, players, rng, speeds))
            speeds = played[-1].speeds
    return [f"{share_of_rounds(played):.0%}" for played in games]


def main(rounds: int) -> None:
    heading("As quick as", *TIMED_PACES, "Pace set")
    for level, strength in LEVELS.items():
        shares = [won(strength, pace, None, rounds) for pace in TIMED_PACES]
        row(level, *shares, pace_for(Speed(strength.slowness, doubt=0.2), None))

    heading("A newcomer as quick as", "First game", "Second", "Third")
    for level, strength in LEVELS.items():
        row(level, *first_games(strength, rounds // 50))

    # The quickest player who gets a pace gains most by it, so these are the worst cases.
    heading("Gentle deals", "Relaxed from", "Relaxed", "Standard", "Standard, a child writing")
    adult, child = person(STANDARD_FROM), CHILD._replace(slowness=STANDARD_FROM)
    for gentle, least in RELAXED_FROM.items():
        cases: list[tuple[Strength, Pace]] = [
            (person(least), "relaxed"),
            (adult, "standard"),
            (child, "standard"),
        ]
        row(gentle or "off", least, *(won(*case, gentle, rounds) for case in cases))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000, help="for each figure")
    main(parser.parse_args().rounds)
