"""Desktops that are less kind than the usual one: other keyboards, and missing services."""

import re

import pytest

from boards import start_with, wait_for_board, write_collection
from harness.home import IS_NEWEST
from harness.portal import REFUSE

pytestmark = pytest.mark.newest

# Key codes, named for what a US keyboard has there.
KEY = {"1": 10, "2": 11, "3": 12, "w": 25, "r": 27, "p": 33, "a": 38, "h": 43, "z": 52, "m": 58,
       "KP_End": 87, "KP_Right": 85, "KP_Next": 89, "Num_Lock": 77}
MODIFIER = {"ctrl": 37, "shift": 50, "alt": 64}


def press_by_place(app, *strokes):
    for stroke in strokes:
        app.press("+".join(str((KEY | MODIFIER)[part]) for part in stroke.split("+")))


@pytest.mark.parametrize("layouts", ["ru,us", "ru", "gr"])
def test_shortcuts_work_in_another_alphabet(app, desktop, tmp_path, layouts):
    with desktop.keyboard_layout(layouts):
        start_with(app, write_collection(tmp_path / "one.curling", "G#S.#/....."))
        press_by_place(app, "ctrl+shift+m")
        wait_for_board(app, "...../G#S.#")
        press_by_place(app, "ctrl+z")
        wait_for_board(app, "G#S.#/.....")
        press_by_place(app, "ctrl+shift+z")
        wait_for_board(app, "...../G#S.#")
        press_by_place(app, "ctrl+z", "p")
        app.wait_for_text("Best possible: 3")
        press_by_place(app, "h")
        app.wait_for_text("Next throw: right")

        app.activate("win.shortcuts")
        app.find("dialog")
        app.wait(lambda: desktop.active_window() != app.window.x_window()[0], "the dialog")
        press_by_place(app, "ctrl+w")
        app.wait_until_gone("dialog")


def test_the_digits_of_azerty_and_the_keypad_work(app, desktop, tmp_path):
    with desktop.keyboard_layout("fr"):
        start_with(app, write_collection(tmp_path / "two.curling", "S..G", "G..S"))
        press_by_place(app, "KP_Next")
        wait_for_board(app, "G..S")
        press_by_place(app, "3")
        app.cell(0, 1).click()
        wait_for_board(app, "GS..")
        press_by_place(app, "Num_Lock", "KP_End", "Num_Lock")
        app.cell(0, 3).click()
        wait_for_board(app, "GS.#")
        press_by_place(app, "alt+2")
        app.wait(lambda: app.state("win.tab") == "checkers", "the other tab")


def test_the_mirror_key_opens_no_tool_for_developers(app, tmp_path):
    start_with(app, write_collection(tmp_path / "a.curling", "S#./..G"))
    for board in "..G/S#.", "S#./..G":
        app.press("ctrl+shift+m")
        wait_for_board(app, board)
    app.press("alt+2")
    app.wait_for_text("Your Move")
    app.press("ctrl+shift+m", "alt+1")
    app.wait_until_gone("label", "Your Move")
    app.press("ctrl+shift+m", "ctrl+w")
    app.wait_for_text("Save Changes?")
    app.press("ctrl+shift+m", "Escape")
    app.wait_until_gone("button", "Discard")
    assert "Adaptive Preview" not in app.texts()


def test_the_first_press_shows_the_shortcuts(app):
    app.start()
    app.press("ctrl+question")
    app.wait_for_text("Checkers Tab")


def test_arrows_that_come_before_a_dialog_is_laid_out(app):
    app.start()
    app.activate("win.tab", "checkers")
    app.wait_for_text("Your Move")
    app.desktop.xdotool("key", "--delay", 0, "F1", "Tab", "Down", "Up", "Down")
    app.find("dialog")
    assert app.is_enabled("app.quit")


def test_it_runs_with_no_accessibility_bus(app, tmp_path):
    app.start_unread(write_collection(tmp_path / "one.curling", "G#S.#"))
    app.wait(lambda: "one.curling" in app.desktop.active_title(), "the file to open")
    # A verdict and a toast are both announced.
    app.press("p", "ctrl+m", "ctrl+c")
    app.wait(lambda: app.desktop.clipboard.strip() == "#.S#G", "the board to be copied")
    app.press("ctrl+shift+c")
    app.wait(lambda: app.desktop.clipboard_bytes("image/png"), "the picture to be copied")
    app.press("ctrl+z")
    app.wait(lambda: not app.is_enabled("win.undo"), "the edit to be undone")
    app.quit()


def test_toasts_in_quick_succession(app, tmp_path):
    start_with(app, write_collection(tmp_path / "many.curling", *["S.G"] * 9, "S.#G"))
    app.press(*["ctrl+shift+c", "ctrl+Delete"] * 9)
    wait_for_board(app, "S.#G")

    # Undo and Escape each end the toast, and the next one comes while the last is still leaving.
    for _ in range(4):
        app.press("ctrl+z", "ctrl+Delete", "Escape", "ctrl+z", "ctrl+Delete")
        app.wait(lambda: app.is_enabled("win.undo"), "the program to answer")
    app.press("ctrl+z")
    app.wait_until_gone("label", re.compile("deleted", re.IGNORECASE))


if IS_NEWEST:
    def test_a_toast_is_spoken_once_and_as_it_reads(app, tmp_path):
        start_with(app, write_collection(tmp_path / "two.curling", "SG", "S.G", title="Tom & Jo"))
        app.press("ctrl+Delete")
        app.wait(lambda: any("2 throws" in text or "1 throw" in text for text in app.announcements)
                 and any("Tom &" in text for text in app.announcements), "the announcements")
        app.is_enabled("win.undo")
        spoken = [text for text in app.announcements if "Tom &" in text]
        assert len(spoken) == 1 and "Tom & Jo" in spoken[0]

    def test_each_of_two_refused_dialogs_is_answered(app, portal):
        app.start(portals=True)
        app.cell(0, 0).click()
        portal.answer(REFUSE, REFUSE)
        app.activate("win.save")
        app.activate("win.open")
        reason = re.compile("Not allowed here")
        for alerts in 2, 1:
            app.wait(lambda: len(app.find_all("label", reason)) == alerts, f"{alerts} alerts")
            app.press("Escape")
        app.wait_until_gone("label", reason)
        app.press("ctrl+q")
        app.wait_for_text("Save Changes?")
        app.click("button", "Discard")
        assert app.wait_for_exit() == 0
