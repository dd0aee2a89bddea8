"""What players read about each idea."""

from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.base.text import Text, t

NAMES: dict[Idea, Text] = {
    "sums": t("Add them up"),
    "spares": t("Spare cards"),
    "keep-one": t("Keep one card"),
    "two-and-two": t("Two and two"),
    "top-up": t("Top up"),
    "overshoot": t("Go past, come back"),
    "share": t("Make it big, share it"),
    "fractions": t("Fractions"),
}

THOUGHTS: dict[Idea, Text] = {
    "sums": t("Add the cards up. Too much? Take one away instead."),
    "spares": t("Two cards make 24. Turn the other two into 1 or 0."),
    "keep-one": t("Keep one card. Make its partner from the rest. Then multiply."),
    "two-and-two": t("Make a number from each pair of cards. Then multiply them."),
    "top-up": t("Multiply to get near 24. Then add the rest."),
    "overshoot": t("Go past 24. Then take away to come back."),
    "share": t("Make 48, 72 or 96. Then divide."),
    "fractions": t("Whole numbers will not do. Divide to make a fraction."),
}

# A hand that shows each idea well. `plan_for` works out the way.
EXAMPLES: dict[Idea, Hand] = {
    "sums": (1, 7, 9, 9),
    "spares": (3, 4, 5, 8),
    "keep-one": (1, 1, 5, 8),
    "two-and-two": (1, 1, 5, 7),
    "top-up": (4, 4, 4, 4),
    "overshoot": (3, 3, 5, 5),
    "share": (1, 2, 7, 7),
    "fractions": (1, 5, 5, 5),
}
