"""Finding a stored class and adding pupils to it, for a teacher's request or a live lesson.

Each function runs inside a transaction.
"""

import secrets
from collections.abc import Sequence

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.pupil import SchoolClass, next_face
from twentyfour.classroom.roster.limits import MOST_PUPILS, too_many_pupils
from twentyfour.host.erasure import erase_player
from twentyfour.storage.connection import Connection
from twentyfour.storage.school import classes


def require_class(db: Connection, class_id: str) -> SchoolClass:
    if found := classes.find(db, class_id):
        return found
    raise wrong_key()


def enrol(
    db: Connection, class_id: str, request: str, names: Sequence[str], now: int, draft: int = 0
) -> tuple[list[int], SchoolClass]:
    """Returns the pupils that this request added, now or when it was first sent, and the class.

    A form may be edited and sent again after a lost reply. `draft` counts its sendings, and the
    names of the highest draft replace the others, in whichever order they arrive.
    """
    school_class, earlier = require_class(db, class_id), classes.added_by(db, class_id, request)
    if earlier and draft <= earlier[0].draft:
        return [pupil.id for pupil in earlier], school_class
    new, added = list(names), []
    for pupil in earlier:
        # One who has played, or may have signed in, stays for the teacher to delete.
        if school_class.lesson or pupil.has_played:
            added.append(pupil.id)
            if pupil.name in new:
                new.remove(pupil.name)
        else:
            erase_player(db, pupil.id)
    faces = [pupil.face for pupil in require_class(db, class_id).pupils]
    if len(faces) + len(new) > MOST_PUPILS:
        raise too_many_pupils(len(faces) + len(new))
    for name in new:
        faces.append(next_face(faces))
        added.append(classes.add_pupil(db, class_id, request, name, faces[-1], now))
    classes.set_pupils_draft(db, class_id, request, draft)
    return added, require_class(db, class_id)


def new_projector_key() -> str:
    return secrets.token_hex(16)


def wrong_key() -> Refusal:
    return Refusal(
        "bad_token", t("That key does not open this class. Only a class's newest card works.")
    )
