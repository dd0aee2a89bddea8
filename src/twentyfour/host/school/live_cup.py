"""A cup outside school: a lesson whose pupils are players from anywhere."""

from msgspec.structs import replace

from twentyfour.classroom.cup.door import require_room
from twentyfour.classroom.lesson import Lesson, let_in
from twentyfour.game.speed import Speed
from twentyfour.host.school.live_lesson import LiveLesson
from twentyfour.storage.people.seats import Entrant
from twentyfour.storage.school import cups

# The sign-in that all the players of a cup on one screen share. No token's hash looks like it.
ONE_SCREEN = "one screen"


def sign_in_of(player: int) -> str:
    """A player shows a device that has them, and so needs no token of their own."""
    return f"player {player}"


class LiveCup(LiveLesson):
    async def join(self, who: Entrant) -> None:
        assert who.player
        async with self._changing():
            require_room(self.state, who.player)
            await self._write(cups.add_player, self.id, who.player)
            await self._follow_class()
            # They may have been deleted in the meantime.
            self.school_class.pupil(who.player)
            self._usher.speeds[who.player] = who.speed or Speed()
            await self._save(_with_player(self.state, who.player))

    async def _look_around(self) -> None:
        """Its players are renamed and deleted by requests that know nothing of cups."""
        await self._follow_class()


def _with_player(lesson: Lesson, player: int) -> Lesson:
    if lesson.cup and lesson.cup.venue == "one_screen":
        sign_ins = {**lesson.sign_ins, player: ONE_SCREEN}
        return replace(lesson, sign_ins=sign_ins, came=lesson.came | {player})
    return let_in(lesson, player, sign_in_of(player))
