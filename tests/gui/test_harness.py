"""The harness fails a test when the program misbehaves."""

import pytest

from harness import App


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
