"""Tests wait for a state, never for a time."""

import time
from typing import Callable, Optional, TypeVar

from gi.repository import GLib

T = TypeVar("T")

# Only a failing test waits this long, so it can allow for sanitizers on a loaded machine.
TIMEOUT = 30.0


def wait_for(probe: Callable[[], Optional[T]], what: str = "", timeout: float = TIMEOUT) -> T:
    """Calls `probe` until it returns something true, and returns that."""
    deadline = time.monotonic() + timeout
    pause = 0.02
    while True:
        last_error = None
        try:
            if value := probe():
                return value
        except GLib.Error as error:  # a widget went away while it was being read
            last_error = error
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what or 'a condition'}") from last_error
        time.sleep(pause)
        pause = min(pause * 1.5, 0.2)
