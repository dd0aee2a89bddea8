"""What each screen is shown of a cup. One is made whenever the lesson changes."""

import re
from functools import cached_property

from msgspec.structs import replace

from twentyfour.base.names import isolated
from twentyfour.base.text import t
from twentyfour.classroom import screens as s
from twentyfour.classroom.cup import words
from twentyfour.classroom.cup.animals import level_of
from twentyfour.classroom.cup.cup import FEWEST_PLAYERS, Cup, Division
from twentyfour.classroom.cup.form import plan
from twentyfour.classroom.cup.order import Place, deciding_test, standings
from twentyfour.classroom.lesson import Lesson, LessonTable
from twentyfour.classroom.pupil import SchoolClass
from twentyfour.game import wording
from twentyfour.game.computer.characters import CHARACTERS
from twentyfour.game.seats import by_seat
from twentyfour.game.view import View

PODIUM, _MOST_LEADERS = 3, 6
# Working can be typed, and a room of children must not be shown whatever one of them likes.
_NOT_ARITHMETIC = re.compile(r"[^0-9+\-−*×x/÷:=() \n]")
_NOBODYS_SEAT = -1


class Board:
    def __init__(self, lesson: Lesson, cup: Cup, school_class: SchoolClass) -> None:
        self._lesson, self._cup = lesson, cup
        self._pupils = {pupil.id: pupil for pupil in school_class.pupils}
        self._known = {*self._pupils, *cup.animals}
        self._at_own_pace = school_class.at_own_pace
        self._views: dict[bool, s.CupView] = {}
        self._own: dict[int, s.CupView] = {}

    def view(self, named: bool) -> s.CupView:
        """For everyone to see."""
        if named not in self._views:
            self._views[named] = self._view(named)
        return self._views[named]

    def for_player(self, player: int) -> s.CupView:
        if player not in self._own:
            cup, view = self._cup, self.view(True)
            own = self._own_place(player) if cup.venue != "one_screen" else None
            is_late = own is None and cup.stage == "round" and cup.venue != "one_screen"
            if is_late and cup.has_rounds_to_come:
                view = replace(view, news=[t("You join at the next round.")])
            self._own[player] = replace(view, you=own, is_practising=player in self._cup.practising)
        return self._own[player]

    def results(self) -> list[s.DivisionView]:
        """Whole, for the organiser."""
        return [
            s.DivisionView(name, [self._row(division, each, True) for each in places])
            for name, division, places in self._divisions
        ]

    @cached_property
    def top(self) -> LessonTable | None:
        """The first of the cup's tables that is still open."""
        tables = {table.match: table for table in self._lesson.tables}
        if self._cup.venue == "one_screen":
            return None
        return next((tables[game.match] for game in self._cup.games if game.match in tables), None)

    def top_table(self, view: View, named: bool) -> s.TopTable:
        assert self.top
        sitters = [self._who(player, named) for player in self.top.pupils]
        names = [self._called(player, named) for player in self.top.pupils]
        players = by_seat(lambda seat: replace(view.players[seat], name=names[seat]))
        view, says, lines = replace(view, seat=_NOBODYS_SEAT, players=players), "", []
        if view.winner is not None:
            says = wording.wins(view, view.winner)
        elif view.slap and view.phase == "answering":
            says = wording.slapped(view, view.slap)
            lines = _NOT_ARITHMETIC.sub("", view.working).split("\n")[-3:]
        elif view.result and view.phase == "result":
            says = wording.headline(view, view.result)
            lines = [*view.result.steps] if view.result.outcome == "correct" else []
        cards = view.result.cards if view.result and view.phase != "paused" else ()
        cards = view.table if view.phase in ("thinking", "answering") else cards
        held = [player.cards for player in view.players]
        return s.TopTable(self.top.match, sitters, held, cards, view.answering, says, lines)

    @cached_property
    def _divisions(self) -> list[tuple[str, Division, list[Place]]]:
        """With each one's name, and the places of those who have not been deleted."""
        divisions = self._cup.divisions
        names = words.DIVISIONS if len(divisions) > 1 else ("",)
        return [
            (name, division, [each for each in standings(division) if each.player in self._known])
            for name, division in zip(names, divisions, strict=False)
        ]

    def _view(self, named: bool) -> s.CupView:
        cup, lesson = self._cup, self._lesson
        left_out = lesson.removed | self._at_own_pace
        waiting = [] if cup.round else [each for each in lesson.sign_ins if each not in left_out]
        enough = len(waiting) >= FEWEST_PLAYERS
        unopened = (game for game in cup.undecided if game.match is None and max(game.players) > 0)
        up_next = next(unopened, None)
        rows = [
            self._row(division, each, named)
            for _, division, places in self._divisions
            for each in (places if cup.stage == "over" else ())
        ]
        return s.CupView(
            cup.venue,
            cup.stage,
            cup.step,
            words.title(cup),
            is_timed=cup.due_at is not None,
            plan=words.describe(plan(len(waiting), cup.rules), cup.rules) if enough else [],
            waiting=[self._who(player, named) for player in waiting],
            divisions=[
                s.DivisionView(name, [self._row(division, it, named) for it in self._shown(places)])
                for name, division, places in self._divisions
            ],
            leaders_only=cup.rules.leaders_only,
            top=self.top.match if self.top else None,
            up_next=[self._who(player, named) for player in up_next.players] if up_next else [],
            news=[*self._unseen_wins(), *self._latecomers()] if cup.venue == "one_screen" else [],
            # By face, since the order of the table would give away the bottom.
            moments=[
                s.BestMoment(row.who, row.moment)
                for row in sorted(rows, key=lambda row: row.who.face)
                if row.moment
            ],
        )

    def _unseen_wins(self) -> list[str]:
        said: list[str] = []
        for game in self._cup.games:
            if game.round == self._cup.round and game.winner and game.match is None:
                name, rival = self._called(game.winner), game.rival_of(game.winner)
                said.append(words.unseen_win(name, self._called(rival) if rival else None))
        return said

    def _latecomers(self) -> list[str]:
        drawn = {each.player for division in self._cup.divisions for each in division.contenders}
        late = sorted(self._lesson.came - self._lesson.removed - drawn) if drawn else []
        return [t("{name} joins at the next round.", name=self._called(each)) for each in late]

    def _shown(self, places: list[Place]) -> list[Place]:
        if not self._cup.rules.leaders_only:
            return places
        leaders = [each for each in places if each.score.wins or each.score.final]
        above_last = [each for each in leaders if each.place == 1 or each.place < places[-1].place]
        most = None if self._cup.stage == "over" else _MOST_LEADERS
        return [each for each in above_last if each.place <= PODIUM][:most]

    def _row(self, division: Division, place: Place, named: bool) -> s.Placed:
        player, score, moment = place.player, place.score, ""
        if self._cup.stage == "over" and player > 0:
            moment = words.best_moment(division.best_of(player), division.met_by(player))
        who = self._who(player, named)
        return s.Placed(place.place, who, score.wins, score.opponents, score.lead, moment)

    def _own_place(self, player: int) -> s.OwnPlace | None:
        for name, division, places in self._divisions:
            for at in (at for at, each in enumerate(places) if each.player == player):
                row, why = self._row(division, places[at], True), self._why(places, at)
                return s.OwnPlace(name, row, why, self._news(division, player))
        return None

    def _why(self, places: list[Place], at: int) -> list[str]:
        own, shown, said = places[at], self._shown(places), []
        for other in (*places[max(0, at - 1) : at], *places[at + 1 : at + 2]):
            test, is_above = deciding_test(own.score, other.score), own.score > other.score
            # Naming any but a leader would tell a child who is at the bottom.
            if other in shown:
                said.append(words.why(test, is_above, self._called(other.player)))
            elif not is_above:
                said.append(words.why_behind_someone(test))
        return [words.wins(own.score.wins), *filter(None, dict.fromkeys(said))]

    def _news(self, division: Division, player: int) -> str:
        for game in division.games:
            if game.round == self._cup.round and game.decided and player in game.players:
                rival = game.rival_of(player) or player
                if rival not in self._known:
                    return t("Your opponent has left the cup.")
                return words.last_game(game, player, self._called(rival))
        return ""

    def _called(self, player: int, named: bool = True) -> str:
        """Their name, for a sentence."""
        return isolated(self._who(player, named).name)

    def _who(self, player: int, named: bool) -> s.Sitter:
        if level := level_of(player):
            return s.Sitter(CHARACTERS[level].face, CHARACTERS[level].name)
        if player not in self._known:
            return s.Sitter("", t("A deleted player"))
        return s.sitter(self._pupils[player], named)
