from twentyfour.game.events import Judged
from twentyfour.host.erasure import without_words


def test_a_word_that_a_verdict_quoted_goes_with_the_player_who_wrote_it():
    why = "not_arithmetic.word", {"word": "ada"}
    judged = Judged("wrong", "3 x 4 by Ada", ("3 × 4 = 12",), None, 0, (), *why)
    erased = without_words(0, judged)
    assert (erased.text, erased.values) == ("3 × 4 = 12", {})
    assert erased.why.startswith("I cannot read part of that.")
    assert without_words(1, judged) == judged
