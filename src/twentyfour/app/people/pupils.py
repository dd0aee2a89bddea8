"""A player who is a pupil, on a device that their key card has opened.

Each function runs inside a transaction. A sign-in to a lesson puts nobody on a device.
"""

from twentyfour.app.devices import PlayerRequest
from twentyfour.app.people import device_players
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.storage.connection import Connection
from twentyfour.storage.school import pupils
from twentyfour.storage.school.pupils import InClass


def class_of(db: Connection, request: PlayerRequest) -> InClass | None:
    """Refuses a player who is not on the device. None for one who is no pupil."""
    return pupils.class_of(db, device_players.require(db, request.device, request.player))


def require_no_pupil(db: Connection, request: PlayerRequest) -> int:
    """For changing a player's name, face or card, or deleting them. A pupil's are the class's."""
    if class_of(db, request):
        raise Refusal("teacher_only", t("Only your teacher can do that."))
    return request.player
