"""The animal that each level is, and what it says.

A mood or a remark goes only by the phase, the deal's number and a verdict that both players have
seen. So neither can tell of the cards, or of a slap to come.
"""

from typing import NamedTuple

from twentyfour.base.text import Text, t
from twentyfour.game.occupants import Level
from twentyfour.game.view import Demeanour, Mood, View

Remarks = tuple[Text, ...]


class Character(NamedTuple):
    face: str
    name: Text
    about: Text
    greeting: Remarks
    thinking: Remarks
    slapping: Remarks
    # After its own right answer and its own miss; then after the player's.
    right: Remarks
    slipped: Remarks
    praise: Remarks
    comfort: Remarks
    # When the game is over.
    won: Remarks
    lost: Remarks


CHARACTERS: dict[Level, Character] = {
    "beginner": Character(
        "frog",
        t("Frog"),
        t("Cheerful, slow, and sometimes wrong"),
        greeting=(t("Ribbit! I am new at this too."),),
        thinking=(t("Counting on my toes…"), t("Ribbit… ribbit…"), t("One hop at a time…")),
        slapping=(t("Splash!"), t("Ooh, let me try!")),
        right=(t("Hoppy day!"), t("I did it! Ribbit!")),
        slipped=(t("Oops, I ran out of toes."), t("Plop. Silly me!")),
        praise=(t("What a leap!"), t("Wow, you are good at this!")),
        comfort=(t("That happens to me all the time."), t("Hop back up!")),
        won=(t("That was fun. Thank you for playing!"),),
        lost=(t("Hooray for you! Ribbit!"),),
    ),
    "learner": Character(
        "rabbit",
        t("Rabbit"),
        t("Eager, and finds the easy ones"),
        greeting=(t("Hello, hello! I can't wait!"),),
        thinking=(t("Ears up, eyes open!"), t("Nibble, nibble…"), t("Numbers, numbers…")),
        slapping=(t("Thump!"), t("Me, me, me!")),
        right=(t("Yippee!"), t("A carrot for me!")),
        slipped=(t("Oh dear, I rushed it."), t("I tripped on my ears!")),
        praise=(t("Quick as a bunny!"), t("Ooh, clever, clever!")),
        comfort=(t("Never mind, never mind!"), t("You will bounce back!")),
        won=(t("Phew! What a race!"),),
        lost=(t("You outran a rabbit!"),),
    ),
    "regular": Character(
        "bear",
        t("Bear"),
        t("Steady, and never in a hurry"),
        greeting=(t("Come and sit down, friend."),),
        thinking=(t("Hum, hum, hum…"), t("No hurry."), t("Slow and steady…")),
        slapping=(t("Paw down."), t("I will have a go.")),
        right=(t("Sweet as honey."), t("There we are.")),
        slipped=(t("I must have dozed off."), t("Clumsy paws.")),
        praise=(t("Nicely done, friend."), t("That earns a bear hug.")),
        comfort=(t("It is only one round."), t("Take a deep breath, friend.")),
        won=(t("A good game. Time for a nap."),),
        lost=(t("You won fair and square."),),
    ),
    "sharp": Character(
        "fox",
        t("Fox"),
        t("Playful, and misses little"),
        greeting=(t("Catch me if you can!"),),
        thinking=(t("Sniff, sniff…"), t("Tiptoe, tiptoe…"), t("I do love a puzzle.")),
        slapping=(t("Pounce!"), t("Watch this!")),
        right=(t("Ta-da!"), t("Neat, isn't it?")),
        slipped=(t("I outfoxed myself."), t("I was chasing my tail.")),
        praise=(t("Ooh, crafty!"), t("I must learn that trick.")),
        comfort=(t("A bold try. I like that."), t("Even foxes slip.")),
        won=(t("What a merry chase!"),),
        lost=(t("You outfoxed me!"),),
    ),
    "champion": Character(
        "owl",
        t("Owl"),
        t("Wise and very quick, but can be beaten"),
        greeting=(t("Welcome. Shall we begin?"),),
        thinking=(t("Let us consider."), t("Hoo, hoo…"), t("Patience…")),
        slapping=(t("Allow me."), t("Swoop!")),
        right=(t("Most satisfying."), t("Twenty-four, precisely.")),
        slipped=(t("I still have things to learn."), t("My mistake entirely.")),
        praise=(t("Splendid work."), t("Wisely played.")),
        comfort=(t("Every miss teaches something."), t("I have missed many myself.")),
        won=(t("Thank you. It was an honour."),),
        lost=(t("I bow to the new champion."),),
    ),
}


def demeanour(view: View) -> Demeanour | None:
    """How the computer looks and what it says, if it is playing."""
    if (computer := view.options.computer) is None:
        return None
    character = CHARACTERS[computer.level]
    mood, remarks = _mood_and_remarks(view, computer.seat, character)
    remark = remarks[view.deal % len(remarks)] if remarks else ""
    return Demeanour(computer.level, character.face, mood, remark)


def _mood_and_remarks(view: View, seat: int, says: Character) -> tuple[Mood, Remarks]:
    if view.phase == "waiting":
        return "calm", says.greeting
    if view.phase == "thinking":
        return "thinking", says.thinking
    if view.answering == seat:
        return "slapping", says.slapping
    if view.phase == "over":
        return "pleased", says.won if view.winner == seat else says.lost
    if view.phase != "result" or not view.slap or not view.result or view.result.winner is None:
        return "calm", ()
    its_own = view.slap.seat == seat
    if view.result.outcome == "correct":
        return "pleased", says.right if its_own else says.praise
    return "sorry", says.slipped if its_own else says.comfort
