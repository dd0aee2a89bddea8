"""Whole games between clumsy friends on a bad link: only arithmetic or a clock loses a round."""

from random import Random

import pytest

from tests.browser.helpers.clumsy import Clumsy
from tests.browser.helpers.pages import catch_up
from tests.browser.table.test_friends import Pair
from twentyfour import Step

# What a slapper may do, and what both screens must then say.
REASONS = {"solve": "made 24", "miss": "not 24", "stop": "stopped for too long|Time ran out"}
MOST_ROUNDS = 12
# The last verdict gives way to the winner in real time, so each is noted as it is drawn.
_NOTE_VERDICTS = """() => {
  window.verdicts = [];
  const verdict = document.querySelector(".round-verdict");
  new MutationObserver(() => verdict.hidden || verdicts.push(verdict.innerText))
    .observe(verdict, { childList: true });
}"""

# The first wait ends when a cut link closes, and the rest are false until there is a new one.
_AWAIT_LINK = """async () => {
  await hearServerOut();
  for (let frame = 0; frame < 2000 && (await hearServerOut()) === false; frame++)
    await new Promise(requestAnimationFrame);
}"""


def steps_that_miss(values):
    total, *rest = values
    for value in rest:
        sign, result = ("+", total + value) if total + value != 24 else ("−", total - value)
        yield Step(total, sign, value, result)
        total = result


class RoughGame:
    """Ann, in seat 0, types. Bob taps, and his link is the one that fails."""

    def __init__(self, pair, rng):
        self.server, self.rng = pair.server, rng
        self.players = [Clumsy(each.page, self.server, each.by) for each in (pair.ann, pair.bob)]
        self.ann, self.bob = self.players
        for each in self.players:
            each.page.evaluate(_NOTE_VERDICTS)

    def both_read(self, pattern):
        for each in self.players:
            each.page.wait_for_function(
                "(pattern) => verdicts.some((text) => text.match(pattern))", arg=pattern
            )
            each.page.evaluate("verdicts.length = 0")

    def mend_link(self):
        self.server.resume(losing_packets=self.rng.random() < 0.5)
        # A new link is made in real time, which the server's clock must not outrun.
        self.bob.page.evaluate(_AWAIT_LINK)

    def slap(self, player):
        player.take_a_moment()
        if player is self.ann:
            player.double_key("Space")
        else:
            player.double_tap(player.button("Slap"))

    def slap_into_a_silence(self):
        held = self.ann.held()
        self.server.stall()
        self.slap(self.ann)
        self.server.advance(2_000)
        self.mend_link()
        self.both_read("Dealing again")
        assert self.ann.held() == self.bob.held() == held

    def type_step(self, step):
        keyboard = self.ann.page.keyboard
        line = str(step) if self.rng.random() < 0.5 else str(step).partition(" =")[0]
        if self.rng.random() < 0.4:
            keyboard.type(f"({line}\n")
            self.ann.page.locator(".note.urgent").wait_for()
            keyboard.press("Home")
            keyboard.press("Delete")
        else:
            keyboard.type(line)
        keyboard.press("Enter")
        catch_up(self.ann.page)

    def tap_step(self, step):
        bob = self.bob
        bob.take_a_moment()
        taps = self.rng.choice([1, 2])

        def press(target):
            point = bob.aim(target)
            with bob.exact_time():
                for _ in range(taps):
                    bob.touch(point)
                    bob.spend(25)

        bob.press = press
        bob.tap_steps([step])
        del bob.press

    def play_round(self, seat, deed):
        player, held = self.players[seat], self.ann.held()
        steps = player.solutions()[0].steps
        if deed == "miss":
            steps = list(steps_that_miss(player.values()))
        elif deed == "stop":
            steps = steps[:1]
        self.slap(player)
        player.advance_until("answering", most_ms=3_000)
        fails_before = self.rng.randrange(len(steps) + 1)
        for at, step in enumerate(steps):
            if at == fails_before:
                for each in self.players:
                    catch_up(each.page)
                self.server.stall()
                # Bob writes into a silence longer than his writing clock allows. Ann is heard.
                self.server.advance(self.rng.choice([1_000, 6_000] if seat else [1_000, 3_000]))
            (self.tap_step if seat else self.type_step)(step)
        if self.server.stalled:
            self.mend_link()
        if deed == "stop":
            self.write_on_after_the_clock(player)
        self.both_read(REASONS[deed])
        winner = seat if deed == "solve" else 1 - seat
        assert self.ann.held()[winner] == self.bob.held()[winner] == held[winner] - 2

    def write_on_after_the_clock(self, player):
        times = player.aim(player.button("Times"))
        with player.exact_time():
            self.ann.advance_until("result|paused|over")
            player.await_phase("result|paused|over")
            player.spend(500)
            if player is self.bob:
                player.touch(times)
            else:
                player.page.keyboard.press("Enter")
        catch_up(player.page)
        assert "Waiting…" not in player.page.locator(".near .main").inner_text()

    def await_cards(self):
        self.ann.advance_until("thinking")
        self.bob.await_phase("thinking")


# Between them, these have each player solve, miss and stop, and each kind of silence.
@pytest.mark.parametrize("seed", [1, 11, 12, 16])
def test_every_lost_round_has_a_reason_that_both_players_see(open_page, server, seed):
    rng, relay = Random(seed), server.open_relay()

    def open_relayed(path="/", **options):
        return open_page(path.replace(server.url, relay), **options)

    game = RoughGame(Pair(open_relayed, server, exactly="4", gentle="easy"), rng)
    favourite = seed % 2
    for _ in range(MOST_ROUNDS):
        if rng.random() < 0.3:
            game.slap_into_a_silence()
            game.await_cards()
        winner = favourite if rng.random() < 0.8 else 1 - favourite
        deed = rng.choice(["solve", "solve", "miss", "stop"])
        game.play_round(winner if deed == "solve" else 1 - winner, deed)
        if 0 in game.ann.held():
            break
        game.await_cards()
    for each in game.players:
        each.page.clock.fast_forward(9_000)
        each.await_phase("over")
