from contextlib import suppress
from random import Random

import pytest

from tests.game.table import Table, every_card
from tests.options import options_for
from twentyfour.base.refusal import Refusal
from twentyfour.game import events as e
from twentyfour.game import rules
from twentyfour.game.cards import deck
from twentyfour.game.fold import replay
from twentyfour.game.hidden_cards import with_hidden_cards, without_hidden_cards
from twentyfour.game.review import review


def played(seed, gentle):
    rng = Random(seed)
    options = options_for("same-screen", cards_each=rng.choice((4, 6, 20)), gentle=gentle)
    table = Table(options, None, seed)
    for _ in range(40):
        if table.state.winner is not None:
            table.commit(rules.rematch(table.state, rng))
        table.deal()
        if rng.random() < 0.1:
            table.commit(rules._deal_again(table.state, 0, True, rng))
        elif rng.random() < 0.75:
            with suppress(Refusal):
                table.swap((rng.randrange(2), 2 + rng.randrange(2)))
        else:
            table.wait(1000)
            table.slap(seat := rng.randrange(2))
            table.wait(1000)
            table.give_up(seat)
    return table.log


@pytest.mark.parametrize("gentle", [None, "easy"])
def test_a_log_with_its_piles_made_up_again_tells_the_same_game(gentle):
    kinds = set()
    for seed in range(12):
        log = played(seed, gentle)
        again = with_hidden_cards([without_hidden_cards(each) for each in log], Random(seed))
        assert review(again) == review(log)
        assert sorted(every_card(replay(again).layout)) == sorted(deck(face_cards=False))
        kinds |= {type(each) for each in log}
    assert kinds >= {e.Reshuffled, e.Redealt, e.Judged, e.Ended}
    assert (e.Rearranged in kinds) == bool(gentle)
