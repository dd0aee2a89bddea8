"""The sheet of pupils' key cards.

A card's key is stored as it is until the card is first used, and from then on only as a hash. So
printing again, on any of the teacher's devices, gives the same cards and cancels none; and a card
that a pupil has used is never shown again.
"""

import asyncio
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.caller import Caller
from twentyfour.app.people.key_cards import PrintedKeyCard, replace_key_card, to_print
from twentyfour.app.school.access import Secret, TeacherRequest
from twentyfour.classroom.pupil import Pupil
from twentyfour.classroom.roster.limits import MOST_PUPILS
from twentyfour.host import keys
from twentyfour.host.school.classes import require_class
from twentyfour.storage import epochs, key_cards
from twentyfour.storage.connection import Connection
from twentyfour.storage.key_cards import Owner
from twentyfour.storage.people import players
from twentyfour.storage.school import lessons, pupils


class ReplaceCardsRequest(TeacherRequest):
    once: Secret
    pupils: Annotated[list[int], Meta(max_length=MOST_PUPILS)]


class PupilCard(Struct):
    pupil: Pupil
    # None once it has been used.
    card: PrintedKeyCard | None


async def show_cards(caller: Caller, class_id: str, request: TeacherRequest) -> list[PupilCard]:
    """One for each pupil. Any who has never had a card is given one."""

    def write(db: Connection) -> list[tuple[Pupil, str | None]]:
        school_class = require_class(db, class_id)
        for pupil in pupils.without_card(db, class_id):
            _give_card(db, pupil, keys.printed_key_for(keys.new_token()))
        unused = pupils.unused_keys(db, class_id)
        return [(pupil, unused.get(pupil.id)) for pupil in school_class.pupils]

    sheet = []
    for pupil, key in await caller.database.write(write):
        sheet.append(PupilCard(pupil, to_print(caller, "/card", key) if key else None))
        # A whole class's QR codes at once would hold up live play.
        await asyncio.sleep(0)
    return sheet


async def replace_cards(caller: Caller, class_id: str, request: ReplaceCardsRequest) -> None:
    """The old cards stop working, and every device that they opened loses its pupil."""

    def write(db: Connection) -> list[str]:
        school_class, shut = require_class(db, class_id), dict[int, str]()
        for pupil in request.pupils:
            school_class.pupil(pupil)
            key = keys.printed_key_for(f"{request.token} {pupil} {request.once}")
            # Sent again, it must not shut out a device that the new card has opened.
            if key_cards.owner(db, keys.stored_key_card(key).key) != Owner(pupil):
                _give_card(db, pupil, key)
                pupils.take_off_devices(db, pupil)
                shut.update(players.matches(db, pupil))
        own = shut.keys() - lessons.matches_of_class(db, class_id).keys()
        epochs.disown(db, own)
        return [shut[match] for match in own]

    # A device that is at a table has to show its key again.
    await caller.host.unload(await caller.database.write(write))


def _give_card(db: Connection, pupil: int, key: str) -> None:
    replace_key_card(db, Owner(pupil), keys.stored_key_card(key))
    pupils.set_unused_key(db, pupil, key)
