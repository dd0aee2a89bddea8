"""Options, said briefly."""

from twentyfour.game.options import Options
from twentyfour.game.published import occupants_for
from twentyfour.game.seats import both


def options_for(opponent, level="learner", pace="standard", **others):
    paces = both(pace) if isinstance(pace, str) else pace
    return Options(occupants_for(opponent, level), pace=paces, **others)
