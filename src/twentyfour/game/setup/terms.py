"""What an invited friend is told of the game before joining it."""

from twentyfour.base.text import Text, t, tn
from twentyfour.game.options import TIME_ALLOWED, USUAL_PACE, Options
from twentyfour.game.seats import other


def guest_terms(options: Options) -> list[Text]:
    """Each way in which the game differs from the classic one, for the guest."""
    guest = options.occupants.index("remote")
    terms = [_time_limit(options), _head_start(options, guest), _pace(options, guest)]
    if options.gentle == "sums":
        terms.append(t("Every hand can be done with only + and −."))
    if options.face_cards:
        terms.append(t("J, Q and K count 11, 12 and 13."))
    return [each for each in terms if each]


def _time_limit(options: Options) -> Text | None:
    if options.minutes is None:
        return None
    return tn(
        "After {count} minute, whoever has fewer cards wins.",
        "After {count} minutes, whoever has fewer cards wins.",
        options.minutes,
    )


def _head_start(options: Options, guest: int) -> Text | None:
    own, theirs = options.head_start[guest], options.head_start[other(guest)]
    if options.keep_close:
        # No seconds are given, since the two players' speeds set them.
        if own:
            return t("You get a head start, which changes to keep the game close.")
        if theirs:
            return t("The other player gets a head start, which changes to keep the game close.")
        return t("The slower player gets a head start, to keep the game close.")
    if own:
        return t("You have a head start of {seconds}\u00a0s.", seconds=own)
    if theirs:
        return t(
            "You must wait {seconds}\u00a0s after each deal before you can slap.", seconds=theirs
        )
    return None


def _pace(options: Options, guest: int) -> Text | None:
    if options.pace_by_speed[guest]:
        return t("Your time to answer after a slap is set to suit your speed.")
    paces = options.pace
    own, theirs = TIME_ALLOWED[paces[guest]], TIME_ALLOWED[paces[other(guest)]]
    if own is None or theirs is None or paces[guest] == paces[other(guest)] == USUAL_PACE:
        return None
    seconds = own.answer_ms // 1000
    if own == theirs or options.pace_by_speed[other(guest)]:
        return t("After a slap you have {seconds}\u00a0s to answer.", seconds=seconds)
    return t(
        "After a slap you have {seconds}\u00a0s to answer,"
        " and the other player has {theirs}\u00a0s.",
        seconds=seconds,
        theirs=theirs.answer_ms // 1000,
    )
