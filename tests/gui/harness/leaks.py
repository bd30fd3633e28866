"""Tells the libraries' known leaks from all others in LeakSanitizer's report. Its own suppressions
can't: they match any one frame of a stack, and the libraries' inner functions have no names."""

import itertools
import re
from typing import NamedTuple

REPORT = re.compile(r"==\d+==ERROR: LeakSanitizer.*?allocation\(s\)\.\n", re.DOTALL)
RECORD = re.compile(r"(Direct|Indirect) leak of (\d+) byte\(s\) in (\d+) .*\n((?: +#\d+ .*\n)+)")
FRAME = re.compile(r" +#\d+ \w+ +(?:in (\S+) )?(.*)")
LIBRARY = re.compile(r"/(lib[a-z]+)[^/]*\.so")
OUR_SOURCE = re.compile(r"(^|/)src/.*\.[ch]:\d")

# On Debian 12. Each is looked for in a leak's size and its calls, innermost first, up to our code.
KNOWN = re.compile("|".join([
    # GLib's first table of quarks, once it is outgrown.
    r"^16384 malloc g_malloc( libglib libglib|$)",
    # The file chooser, which GTK builds even where the portal shows its own.
    r"g_date_time_new_now_utc libgtk",
    r"libgtk( libgio){2,3} g_main_context_dispatch",  # as it hears of a folder's files
    r"g_object_new( libgio){4} libglib libglib start_thread",
    r"libcloudproviders",
    r"g_dbus_message_new_from_blob",
    # The portal's answer to it.
    r"g_variant_lookup libgtk",
    # The stream from X's clipboard.
    r"^176 .* g_object_new libgtk libgtk",
    # GDK's task for a paste that the clipboard's owner fails.
    r"g_task_new libgtk gdk_clipboard_read_text_async",
    # The empty list into which it converts a text that X's clipboard can't give.
    r"^8 malloc g_malloc libgtk libgtk( libgio){3} libglib libglib start_thread",
    # A text view's line, if an arrow key is pressed while there is no text.
    r"^176 calloc g_malloc0 libglib libgtk libgtk",
    # The layout of a popover that could not be shown.
    r"g_malloc0 gdk_popup_layout_new libgtk",
    # Printing, whose p11-kit makes glibc lose its copy of LOCPATH.
    r"libprintbackend",
    r"argz_add_sep __newlocale .* gtk_print_backend_load_modules",
    r"gtk_page_setup_(to|new_from)_gvariant libgtk",
]))
# What a known leak points to may have been made during one of these calls of ours.
LEAKY_CALLS = ("gtk_init", "gtk_print_operation_run", "gdk_clipboard_read_text_async")
# That line holds its view's Pango context.
HELD_BY_A_LINE = "gtk_widget_create_pango_context"


class Leak(NamedTuple):
    text: str
    is_direct: bool  # or else only another leak points to it
    calls: str
    our_function: str

    @property
    def is_known(self) -> bool:
        if self.is_direct:
            return bool(KNOWN.search(self.calls))
        return (self.our_function in ("", "main") or self.calls.endswith(LEAKY_CALLS)
                or HELD_BY_A_LINE in self.calls)


def read_leak(record: re.Match) -> Leak:
    frames = FRAME.findall(record[4])
    foreign = list(itertools.takewhile(lambda frame: not OUR_SOURCE.search(frame[1]), frames))
    # A function with no name goes by its library's.
    names = [name or "".join(LIBRARY.findall(place)) for name, place in foreign]
    ours = frames[len(foreign)][0] if frames != foreign else ""
    size = str(int(record[2]) // int(record[3]))
    return Leak(record[0], record[1] == "Direct", " ".join([size, *names]).strip(), ours)


def without_known_leaks(log: str) -> str:
    def sift(report: re.Match) -> str:
        leaks = [read_leak(record) for record in RECORD.finditer(report[0])]
        if not any(leak.is_direct for leak in leaks):  # a circle of references
            return report[0]
        others = [leak.text for leak in leaks if not leak.is_known]
        return "\n".join(["LeakSanitizer (see App.trace_leaks):", *others]) if others else ""

    return REPORT.sub(sift, log)
