"""A desktop that says no, ends the session, and lends files one at a time."""

import os
import signal

import pytest
from gi.repository import GLib

from boards import answer, read_boards, start_edited, start_with, wait_for_board, write_collection
from harness.home import IS_NEWEST
from harness.portal import FAIL, REFUSE
from harness.session_manager import SessionManager


def test_a_refused_file_dialog_leaves_a_way_out(app, portal):
    app.start(portals=True)
    app.cell(0, 0).click()
    portal.answer(FAIL, REFUSE)
    app.press("ctrl+s")
    app.wait(lambda: portal.requests[-1].method == "SaveFile", "the first dialog")
    app.activate("app.quit")
    app.wait_for_text("Save Changes?")
    app.find("dialog").find("push button", "Save").click()
    if IS_NEWEST:
        app.wait_for_text("Not allowed here")
        answer(app, "Could Not Show the File Dialog", "Close")
    else:  # older GTK falls back on a dialog of its own
        app.find(None, "Save As")
        app.wait(lambda: app.desktop.active_window() != app.window.x_window()[0], "its focus")
        app.press("Escape")
        app.wait_until_gone(None, "Save As")
    app.press("ctrl+q")
    app.wait_for_text("Save Changes?")
    app.find("dialog").find("push button", "Discard").click()
    assert app.wait_for_exit() == 0


def test_the_sandbox_writes_only_to_a_name_that_was_confirmed(app, portal, tmp_path):
    app.start(portals=True, env={"FLATPAK_ID": app.app_id})
    (tmp_path / "granted").mkdir()
    portal.answer(tmp_path / "Week 1.2", tmp_path / "granted" / "Week 1.2.curling")
    app.press("ctrl+s")
    app.window.wait_for_name("Week 1.2.curling – Cornerstone")
    assert portal.requests[-1].options["current_name"] == "Week 1.2.curling"
    assert [path.name for path in tmp_path.iterdir()] == ["granted"]
    assert len(read_boards(tmp_path / "granted" / "Week 1.2.curling")) == 1


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_keeps_the_last_edit_and_the_size(app, tmp_path, ending):
    app.command = ["env", "--default-signal", *app.command]  # the tests may run under nohup
    start_with(app, write_collection(tmp_path / "a.curling", "S..G"), size=(800, 600))
    app.cell(0, 2).click()
    app.wait_for_text("(unsaved)")
    app.process.send_signal(ending)
    assert app.wait_for_exit() == -ending
    app.start()
    wait_for_board(app, "S.#G")
    assert app.window.extents[2:] == (800, 600)


def test_a_logout_is_answered_once_the_draft_is_written(app, portal, tmp_path):
    start_edited(app, tmp_path / "a.curling", portals=True)
    portal.begin_logout()
    app.wait(lambda: portal.requests[-1].method == "QueryEndResponse", "the answer")
    app.kill()
    app.start()
    wait_for_board(app, "S.#G")


@pytest.mark.skipif(IS_NEWEST, reason="the newest GTK hears of a logout only from the portal")
def test_so_is_the_session_manager(app, tmp_path):
    with SessionManager(app.desktop) as manager:
        start_edited(app, tmp_path / "a.curling")
        manager.signal("QueryEndSession", GLib.Variant("(u)", (0,)))
        app.wait(lambda: "EndSessionResponse" in manager.calls, "the answer")
        app.kill()
        assert "Inhibit" not in manager.calls
    app.start()
    wait_for_board(app, "S.#G")


def test_work_that_no_draft_has_holds_off_a_logout(app, portal, tmp_path):
    (tmp_path / "data").write_text("not a folder")
    app.start(portals=True, env={"XDG_DATA_HOME": str(tmp_path / "data")})
    answer(app, "Could Not Keep a Draft", "Close")
    assert "Inhibit" not in [request.method for request in portal.requests]
    app.cell(0, 0).click()
    app.wait(lambda: portal.requests[-1].method == "Inhibit", "the inhibitor")
    assert portal.requests[-1].options["reason"] == "There is unsaved work"
    assert not app.find_all("dialog")


def test_the_window_comes_back_maximized_on_its_last_tab(app):
    app.start()
    usual = app.window.extents[2:]
    app.activate("win.tab", "checkers")
    app.desktop.xdotool("mousemove", *app.window.point()[:1], app.window.x_window()[1].y + 3,
                        "click", "--repeat", 2, "--delay", 60, 1)
    app.wait(lambda: app.window.extents[2:] != usual, "the window to grow")
    app.restart()
    app.wait(lambda: app.window.extents[2] > usual[0], "a maximized window")
    assert app.state("win.tab") == "checkers"


@pytest.mark.parametrize("press", ["click", "mousedown"])
def test_quitting_after_a_press_beside_a_tab_s_icon(app, press):
    app.start(size=(360, 640))
    app.desktop.xdotool("mousemove", *app.find("page tab", "Checkers").point(0.3), press, 1,
                        "sleep", 0.2)
    try:
        app.quit()
    finally:
        app.desktop.xdotool("mouseup", 1)


def test_long_work_shows_below_the_page_and_can_be_cancelled(app, tmp_path):
    os.mkfifo(tmp_path / "slow")
    app.start()
    app.activate("win.open-uri", (tmp_path / "slow").as_uri())
    app.find("progress bar", "Opening…")
    app.click("push button", "Cancel")
    app.wait_until_gone("progress bar")
    assert not app.find_all("dialog")
