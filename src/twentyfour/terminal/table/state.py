"""This terminal's place at a match: the host's last view, and what the players have half done."""

from collections.abc import Callable
from math import ceil
from typing import Literal

from msgspec.structs import replace

from twentyfour.base.refusal import Refusal
from twentyfour.game.commands import CommandName
from twentyfour.game.narrator import table_words
from twentyfour.game.view import TableWords, TimeLeft, View
from twentyfour.host.clock import Clock
from twentyfour.storage.errors import StorageError
from twentyfour.terminal.draw.canvas import shorten
from twentyfour.terminal.table.editor import Editor
from twentyfour.terminal.table.keys import seat_keys
from twentyfour.terminal.table.way_out import lasts_ms

Question = Literal["give_up", "resign"]

# The key was pressed just as the table changed, and the player can see that it has.
_NOT_WORTH_SAYING = ("too_late", "old_deal", "out_of_turn")
_NOTICE_MS = 3_000
_DECIDING_MS = 9_000
_WIDEST_NAME = 15
SLAP_FLASH_MS = 600


class TableState:
    """The host's `Screen`. It has a view from the moment that `Host.sit` returns."""

    # There is no network, so there is no delay to allow for.
    allowance_ms = delay_ms = 0
    view: View
    words: TableWords

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.on_change: Callable[[], None] = lambda: None
        self.editor = Editor()
        # The seats that have said stuck and have yet to pick a card.
        self.picking: set[int] = set()
        self.question: Question | None = None
        # Why the host took the seat away.
        self.dismissal: Refusal | None = None
        # Whether "keep it close" moved a head start or a pace after the last round.
        self.adjusted = False
        self._deciding = False
        self._notice = ""
        self._notice_ends_at: int | None = None
        self._shown_at = self._phase_began_at = clock.now()

    def probe(self) -> bool:
        return False

    def show(self, view: View) -> None:
        before = getattr(self, "view", view)
        self.view, self._shown_at = _with_short_names(view), self.clock.now()
        self.words = table_words(self.view)
        if (view.phase, view.deal) != (before.phase, before.deal):
            self._phase_began_at = self._shown_at
            self.editor, self.picking, self.question = Editor(), set(), None
            self._deciding = before.phase == "answering" and view.phase == "over"
            self.adjusted = _handicap(view) != _handicap(before)
            self.notify("")
        self.on_change()

    def refuse(self, refusal: Refusal) -> None:
        if refusal.code == "unfinished":
            self.editor.next_line()
        if refusal.code not in _NOT_WORTH_SAYING:
            self.notify(refusal.message, briefly=refusal.code == "head_start")
        self.on_change()

    def dismiss(self, refusal: Refusal) -> None:
        self.dismissal = refusal
        self.on_change()

    def come_back(self) -> None:
        self.dismissal = None
        self.on_change()

    @property
    def is_in_outage(self) -> bool:
        """Whether the seat was lost only until the database is back."""
        return self.dismissal is not None and self.dismissal.code == StorageError.code

    def notify(self, notice: str, briefly: bool = False) -> None:
        self._notice = notice
        self._notice_ends_at = self.clock.now() + _NOTICE_MS if briefly else None

    @property
    def notice(self) -> str:
        if self.dismissal:
            return self.dismissal.message
        stale = self._notice_ends_at is not None and self.clock.now() >= self._notice_ends_at
        return "" if stale else self._notice

    @property
    def is_deciding(self) -> bool:
        """Whether the last round's verdict is showing, ahead of the winner."""
        return self._deciding and bool(self.words.last_verdict) and self.phase_ms < _DECIDING_MS

    def show_winner(self) -> None:
        self._deciding, self._phase_began_at = False, self.clock.now()

    def may(self, name: CommandName) -> bool:
        """Whether anyone at this keyboard may give this command."""
        return any(name in self.view.may[seat] for seat in seat_keys(self.view))

    @property
    def is_writing(self) -> bool:
        return self.may("answer")

    @property
    def is_moving(self) -> bool:
        """Whether what is drawn changes with time alone."""
        clocks = self.view.clocks
        running = any(map(self.left_ms, (clocks.countdown, clocks.head_start, clocks.answer)))
        fading = self._notice_ends_at is not None and bool(self.notice)
        playing = self.phase_ms < max(SLAP_FLASH_MS, lasts_ms(self.way_out))
        return running or fading or self.is_deciding or playing

    @property
    def way_out(self) -> tuple[str, ...]:
        """The steps to play with the cards. After a swap, the table shows which ones go back."""
        view = self.view
        shown = (view.phase == "result" and not view.clocks.countdown) or self.is_deciding
        return view.way_out if shown and view.result and view.result.winner is not None else ()

    @property
    def phase_ms(self) -> int:
        return self.clock.now() - self._phase_began_at

    @property
    def reaction_ms(self) -> int:
        return self.view.elapsed_ms + self.clock.now() - self._shown_at

    def left_ms(self, countdown: TimeLeft | None) -> int:
        """What one of the view's clocks reads by now; 0 if it is not running."""
        passed_ms = 0 if self.dismissal else self.clock.now() - self._shown_at
        return max(0, countdown.remaining_ms - passed_ms) if countdown else 0


def whole_seconds(ms: int) -> int:
    """Rounded up, so that a clock reads 0 only when it has run out."""
    return ceil(ms / 1000)


def _with_short_names(view: View) -> View:
    """Shorten long names, to leave room for the rest of each sentence."""
    players = (replace(p, name=p.name and shorten(p.name, _WIDEST_NAME)) for p in view.players)
    return replace(view, players=tuple(players))


def _handicap(view: View) -> list[tuple[int, str]]:
    return [(player.head_start, player.pace) for player in view.players]
