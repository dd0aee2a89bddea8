"""What a cup's screens say."""

from twentyfour.base.text import Text, listed, t, tn
from twentyfour.classroom.cup.cup import Best, Cup, CupGame, CupRules
from twentyfour.classroom.cup.form import MOST_FOR_ALL_PLAY_ALL, Plan
from twentyfour.classroom.cup.order import Test

# Not numbered, so that no division is plainly the bottom one.
DIVISIONS = t("Diamonds"), t("Spades"), t("Hearts"), t("Clubs")
_WORTH_TELLING = 3


def describe(plan: Plan, rules: CupRules) -> list[str]:
    """The last sentence is the time."""
    said: list[str] = []
    if len(plan.sizes) > 1:
        said.append(t("Divisions of {sizes} players.", sizes=listed(map(str, plan.sizes))))
    if max(plan.sizes) <= MOST_FOR_ALL_PLAY_ALL:
        said.append(t("Everyone plays everyone."))
    else:
        said.append(
            tn("Everyone plays {count} round.", "Everyone plays {count} rounds.", plan.rounds)
        )
    if rules.final:
        said.append(t("Then the top two play a final."))
    return [
        *said,
        tn("About {count} minute in all.", "About {count} minutes in all.", plan.minutes),
    ]


def title(cup: Cup) -> Text:
    """Of the round that is being played, or in a break of the next."""
    if cup.stage == "over":
        return t("The results")
    if not cup.round:
        return t("Get ready…") if cup.stage == "break" else t("Waiting to start")
    number, rounds = cup.round + (cup.stage == "break"), max(it.rounds for it in cup.divisions)
    latest = [game for game in cup.games if game.round == number]
    if number > rounds or (latest and all(game.is_final for game in latest)):
        return t("The final")
    return t("Round {number} of {rounds}", number=number, rounds=rounds)


def last_game(game: CupGame, player: int, rival: str) -> Text:
    if len(game.players) == 1:
        return t("You have no partner this round, which counts as a win.")
    if game.winner is None:
        return t("Nobody won your game with {name}.", name=rival)
    if game.winner == player:
        return t("You beat {name}.", name=rival)
    return t("{name} won your game.", name=rival)


def unseen_win(name: str, rival: str | None) -> Text:
    if rival is None:
        return t("{name} has no partner this round, which counts as a win.", name=name)
    return t("{name} beat {rival}.", name=name, rival=rival)


def wins(count: int) -> Text:
    return tn("{count} win", "{count} wins", count)


def why(test: Test | None, is_above: bool, name: str) -> Text | None:
    """What sets a player apart from the one next to them, when wins do not."""
    match test:
        case None:
            return t("You share your place with {name}.", name=name)
        case "final" if is_above:
            return t("The final put you ahead of {name}.", name=name)
        case "final":
            return t("The final put {name} ahead of you.", name=name)
        case "opponents" if is_above:
            return t("You are ahead of {name}, as your opponents won more games.", name=name)
        case "opponents":
            return t("{name} is ahead of you, as their opponents won more games.", name=name)
        case "between" if is_above:
            return t("You are ahead of {name}, as you won when you met.", name=name)
        case "between":
            return t("{name} is ahead of you, as they won when you met.", name=name)
        case "lead" if is_above:
            return t("You are ahead of {name} on hands won and lost.", name=name)
        case "lead":
            return t("{name} is ahead of you on hands won and lost.", name=name)
    return None


def why_behind_someone(test: Test | None) -> Text | None:
    """The same, of a neighbour who is not to be named."""
    match test:
        case None:
            return t("You share your place.")
        case "opponents":
            return t("Someone with as many wins is ahead, as their opponents won more games.")
        case "between":
            return t("Someone with as many wins is ahead, as they won when you met.")
        case "lead":
            return t("Someone with as many wins is ahead on hands won and lost.")
    return None


def best_moment(best: Best, games: int) -> Text:
    """One true and good thing, the rarest first."""
    if best.comeback >= _WORTH_TELLING - 1:
        return tn(
            "Came back from {count} hand behind, and won",
            "Came back from {count} hands behind, and won",
            best.comeback,
        )
    if best.run >= _WORTH_TELLING:
        return tn("Made 24 {count} time running", "Made 24 {count} times running", best.run)
    if find := best.quickest:
        cards, seconds = listed(map(str, find.hand)), max(1, round(find.reaction_ms / 1000))
        return t("Made 24 from {cards} in {seconds}\u00a0s", cards=cards, seconds=seconds)
    if games:
        return tn("Took on {count} opponent", "Took on {count} opponents", games)
    return t("Took part")
