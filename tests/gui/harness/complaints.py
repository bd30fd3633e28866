"""The libraries' known complaints about random input. The program carries on after each."""

import re

from .home import BUILD

# With these, a complaint isn't fatal, and is followed in the log by its stack.
TRACING = {"G_DEBUG": "", "LD_PRELOAD": str(BUILD / "tests/support/tracer.so")}
TRACED = re.compile(r"(?P<message>.*(?:WARNING|CRITICAL) \*\*.*)\n+(?P<stack>(?:.*\[0x\w+\]\n)+)")
OURS = "/cornerstone("

KNOWN = [
    # A dialog opens while a button is held down.
    "Broken accounting of active state",
    # GTK 4.8: a list's scroll bar is dragged.
    "GtkListView failed to scroll to given position",
    # GTK 4.8: a menu's button lies off the screen.
    "gdk_monitor_get_geometry: assertion",
    "attempt to allocate GtkPopoverContent",
    "attempt to allocate GtkScrolledWindow .* width -2 and height -2",
    # GTK 4.8: AT-SPI is asked for the extents of a widget that has just left its window.
    r"gtk_widget_compute_point: assertion 'GTK_IS_WIDGET \(target\)'",
    # One of GTK's own timers fires for a widget that has left its window.
    "gdk_frame_clock_get_frame_time: assertion",
    # GTK 4.22: Enter comes to a popover while nothing has the focus.
    "gtk_widget_is_ancestor: assertion",
    # libadwaita 1.9: Credits is activated twice in About.
    "'credits' is already in navigation stack",
]


def without_known_complaints(log: str) -> str:
    """One passes only if no code of ours lies between it and the main loop."""
    def sift(found: re.Match) -> str:
        # A sanitizer's backtrace() is in our program, and comes before the tracer.
        stack = found["stack"].rpartition("/tracer.so(")[2]
        calls = stack.partition("(g_main_")[0]
        is_known = any(re.search(pattern, found["message"]) for pattern in KNOWN)
        return "" if is_known and OURS not in calls else found[0]

    return TRACED.sub(sift, log)
