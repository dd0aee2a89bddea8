"""One pupil's tile on the desk: how they are doing, and whether they need the teacher."""

from twentyfour.base.text import t
from twentyfour.classroom.pupil import Pupil
from twentyfour.classroom.record import Record
from twentyfour.classroom.report import Need, need
from twentyfour.classroom.screens import PupilNow, PupilStatus

_STATUS_WORDS = {
    "absent": t("Not here"),
    "waiting": t("Waiting"),
    "own_pace": t("Own pace"),
    "at_work": t("Homework"),
    "removed": t("Removed from this lesson"),
}
# The most urgent need, since no other can be met without a connection.
_NOT_CONNECTED = Need(5, t("Not connected"))
_STUCK = Need(2, t("A long time on one hand"))


def tile(
    pupil: Pupil, status: PupilStatus, record: Record, stuck: bool, signed_in: bool, rival: str
) -> tuple[float, PupilNow]:
    """How urgently the pupil needs her, and their tile. All who are fine are equal, at 0."""
    urgency, why = _need(status, record, stuck)
    return urgency if why else 0, PupilNow(
        pupil.id,
        pupil.name,
        pupil.face,
        status,
        signed_in,
        now=why or _STATUS_WORDS.get(status) or t("Playing {name}", name=rival),
        needs_you=why is not None,
        right=record.count("solved"),
    )


def _need(status: PupilStatus, record: Record, stuck: bool) -> Need:
    if status in ("absent", "removed"):
        return Need(0, None)
    if status == "away":
        return _NOT_CONNECTED
    found = need(record)
    return _STUCK if stuck and found.urgency < _STUCK.urgency else found
