"""The privacy page. It sums up docs/hosts/privacy.md, so change the two together.

The words are here, and not in the page, so that only those who open it download them.
"""

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.base.text import t


class PrivacySection(Struct):
    title: str
    points: list[str]


class Privacy(Struct):
    summary: str
    sections: list[PrivacySection]


_PLAYER = PrivacySection(
    t("What is kept about a player"),
    [
        t("A cartoon face, and a name if you give one. A nickname will do."),
        t("Your games, with the cards, the times and your answers as you wrote them."),
        t(
            "Your practice, course, album, stars and streak, when you played, and an estimate of"
            " your speed."
        ),
    ],
)
_PUPIL = PrivacySection(
    t("If you are in a class"),
    [
        t(
            "*Your teacher sees your lessons, homework and checks:* your results, mistakes and"
            " hints, and when you finished. In a lesson, your teacher can watch as you write."
        ),
        t(
            "*Your teacher does not see the rest:* your own games, practice, course, daily set"
            " and album. Playing on your own can still change your speed, which decides who you"
            " play in a lesson."
        ),
        t(
            "The class also keeps your name as your teacher wrote it, whether your card has been"
            " used, and your teacher’s choices for you, such as your pace."
        ),
        t("Homework is kept as you write it, so that you can carry on from any device."),
        t(
            "So is a check: ten hands with no hints. Your teacher sees how many you solve, how long"
            " you take, and whether that has changed since another check."
        ),
        t(
            "Your teacher can see your card until you first use it, and can replace it. Then the"
            " old card stops working, and you need the new one on every device."
        ),
        t(
            "Your card opens everything. So a teacher who kept a copy, or made a new one, could use"
            " it to see the rest too."
        ),
        t(
            "A lesson’s code signs you in for that lesson only. It opens nothing else, except"
            " work that your teacher gives you time for."
        ),
    ],
)
_CUP = PrivacySection(
    t("If you play in a cup"),
    [
        t(
            "A cup keeps its name, who played whom, who won, and each player’s best moment. It is"
            " deleted with its games after 30 days without use, or with its lesson."
        ),
        t("For a cup in a lesson, your place and best moment stay in your teacher’s report."),
        t(
            "For each cup that you win, the date and the number of players are kept with your"
            " player."
        ),
    ],
)
_OTHERS = PrivacySection(
    t("Who else can see it"),
    [
        t(
            "Anyone who has your card, or a device that you are on, can play as you and see"
            " everything. On a shared device, finish with *Forget on this device*."
        ),
        t("Someone you play sees your name, your face and the games between you."),
        t(
            "Anyone with a cup’s code sees your name, face and best moment, and may see your place"
            " and watch your game. Its organiser can download the results."
        ),
        t(
            "Anyone with a lesson’s code sees the class’s name and its pupils’ given names. The"
            " projector shows faces, and names only if the teacher chooses."
        ),
        t(
            "Anyone with the code can also tap your name before you do. They then play as you in"
            " that lesson, and can open your homework while the class is doing it."
        ),
        t(
            "Whoever runs this server can read all that it keeps. If its address does not begin"
            " with https, others on the same network could listen in."
        ),
    ],
)
_DELETING = PrivacySection(
    t("Downloading and deleting"),
    [
        t(
            "Tap your face to download your player as one file, or to delete it. A player is kept"
            " until then, unless this server deletes unused ones."
        ),
        t(
            "Only the teacher can rename or delete a pupil. Deleting removes what they did at"
            " home too. A class is deleted, with its pupils, when its teacher has not opened it"
            " for a year."
        ),
        t(
            "Deleting does not reach downloaded files, players made from them, or the server’s"
            " backups. Someone you played keeps that game, without your name."
        ),
    ],
)
_BROWSER = PrivacySection(
    t("In your browser"),
    [
        t(
            "The browser keeps your settings, unfinished work and a random key. One cookie holds"
            " that key, for 400 days from your last visit. Another holds your language, if you"
            " choose one."
        ),
        t("The game counts network addresses to limit abuse, and never saves them."),
    ],
)
_ON_SITE = PrivacySection(
    t("Who can see it"),
    [
        t("Anyone who uses this browser, and anyone you give your downloaded file to."),
        t(
            "Whoever hosts this site can see that your network address fetched the game, but"
            " nothing of how you play."
        ),
        t(
            "Tap your face to download your player or to delete it. Clearing this site’s data in"
            " the browser deletes every player."
        ),
    ],
)


async def describe_server(caller: Caller) -> Privacy:
    return Privacy(
        t(
            "The game keeps what you do on this server, and sends it to nobody else. It has no"
            " adverts, trackers, e-mail addresses, passwords or chat."
        ),
        [_PLAYER, _PUPIL, _CUP, _OTHERS, _DELETING, _BROWSER],
    )


async def describe_site(caller: Caller) -> Privacy:
    return Privacy(
        t(
            "The game keeps what you do in this browser, and sends it to nobody. It has no"
            " adverts, trackers, e-mail addresses, passwords or chat."
        ),
        [_PLAYER, _CUP, _ON_SITE],
    )
