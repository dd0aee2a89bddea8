"""Pupils at home, set work, cups, and what several processes need to share one database."""

from twentyfour.storage.migrations import cups, epochs, portable, pupil_settings, pupils, set_work
from twentyfour.storage.migrations.version_3 import Step

STEPS: list[Step] = [
    *portable.STEPS,
    *pupil_settings.STEPS,
    *pupils.STEPS,
    *set_work.STEPS,
    *epochs.STEPS,
    *cups.STEPS,
]
