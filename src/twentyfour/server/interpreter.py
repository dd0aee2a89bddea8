"""Python's own settings, for a process in which thousands of games wait on one thread."""

import gc
import sys
from collections.abc import Callable

from twentyfour.host.clock import Clock

SPARE_OBJECTS = 50_000
# About 1.5 times the objects that one socket, with its share of a match or lesson, keeps alive.
OBJECTS_A_SOCKET = 350
_PACE_EVERY_MS = 1_000


def tune(clock: Clock, open_sockets: Callable[[], int]) -> None:
    # What is loaded by now stays for good, so there is no need to walk it again.
    gc.freeze()
    # While another thread computes, the loop waits this long after every send. The default is 5 ms.
    sys.setswitchinterval(0.0002)
    pace_collections(clock, open_sockets)


def pace_collections(clock: Clock, open_sockets: Callable[[], int]) -> None:
    """Collect garbage only when memory has grown by more than the players account for.

    A collection stops every game while it walks their objects, and play leaves it nothing to
    find. With any fixed threshold, a server that is filling up would set it off for nothing.
    """
    gc.set_threshold(SPARE_OBJECTS + OBJECTS_A_SOCKET * open_sockets(), 0, 0)
    clock.call_at(clock.now() + _PACE_EVERY_MS, lambda: pace_collections(clock, open_sockets))
