"""The harness fails a test when the program misbehaves."""

import pytest

from harness import App
from harness.complaints import without_known_complaints
from harness.leaks import without_known_leaks


@pytest.mark.parametrize("script, complaint", [
    ("exit 3", "exit status 3"),
    ("echo '(cornerstone:1): Gtk-WARNING **: 09:00:00.000: trouble'", "trouble"),
    ("echo '** (cornerstone:1): CRITICAL **: 09:00:00.000: trouble'", "trouble"),
    ("echo 'board.c:1:1: runtime error: signed integer overflow'", "overflow"),
    ("echo '==1==ERROR: LeakSanitizer: detected memory leaks'", "leaks"),
])
def test_closing_reports(desktop, script, complaint):
    app = App(desktop, ["/bin/sh", "-c", script])
    app.process = app.launch()
    app.process.wait()
    with pytest.raises(AssertionError, match=complaint):
        app.close()


def leak(kind, *functions):
    places = {"ours": "in ours ../src/app/window.c:9:1", "gtk": " (/lib/libgtk-4.so.1+0x1)"}
    frames = [places.get(name, f"in {name} (/lib/libglib-2.0.so.0+0x1)") for name in functions]
    return (f"{kind} leak of 8 byte(s) in 1 object(s) allocated from:\n"
            + "".join(f"    #{i} 0x1 {frame}\n" for i, frame in enumerate(frames)) + "\n")


KNOWN = leak("Direct", "g_malloc", "g_variant_lookup", "gtk")


@pytest.mark.parametrize("leaks, passes", [
    (KNOWN + leak("Indirect", "g_malloc", "gtk"), True),
    (KNOWN + leak("Direct", "g_malloc", "gtk"), False),
    (KNOWN + leak("Direct", "g_malloc", "ours", "g_variant_lookup", "gtk"), False),
    (KNOWN + leak("Indirect", "g_malloc", "ours"), False),
    (leak("Indirect", "g_malloc", "gtk"), False),
], ids=["known", "unknown", "ours below a known one", "our circle", "any circle"])
def test_only_known_leaks_pass(leaks, passes):
    report = f"==1==ERROR: LeakSanitizer: detected\n\n{leaks}SUMMARY: in 2 allocation(s).\n"
    assert ("Sanitizer" not in without_known_leaks(report)) == passes


@pytest.mark.parametrize("message, caller, passes", [
    ("gtk_widget_is_ancestor: assertion", "libgtk-4.so.1", True),
    ("gtk_widget_is_ancestor: assertion", "cornerstone", False),
    ("gtk_widget_show: assertion", "libgtk-4.so.1", False),
])
def test_only_a_library_s_known_complaints_pass(message, caller, passes):
    log = (f"Gtk-CRITICAL **: {message}\n/cornerstone(__interceptor_backtrace+0x1)[0x1]\n"
           f"/tests/tracer.so(+0x1)[0x1]\n/lib/{caller}(+0x1)[0x1]\n"
           "/lib/libglib-2.0.so.0(g_main_context_iteration+0x1)[0x1]\n/cornerstone(+0x1)[0x1]\n")
    assert without_known_complaints(log) == ("" if passes else log)
