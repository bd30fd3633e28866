"""Seeded random input: clicks, drags, shortcuts and typing, as nobody would plan them."""

import random
import re
import shutil
from pathlib import Path
from typing import Union
from xml.etree import ElementTree

from gi.repository import GLib

from . import portal
from .app import App
from .complaints import TRACING
from .desktop import Point, Rectangle
from .home import IS_NEWEST, ROOT

Words = list[Union[str, int, float]]

BATCH = 80
# A drag on a header must not take its window off the screen, where GTK can't place a menu.
HEADER_HEIGHT = 50
LONGEST_DRAG = 150
MOST_WINDOWS = 5
SIZES = [(360, 640), (620, 480), (900, 640), (1100, 700)]
MOVING_KEYS = ["Left", "Right", "Up", "Down"] * 3 + [
    "Tab", "shift+Tab", "space", "Return", "Escape", "Escape", "Home", "End", "BackSpace", "Menu",
    "KP_Enter", "KP_1", "shift+Down", "F10"]
TEXTS = ["1", "2", "7", "64", "0", "999", "-3", "a&b", "<i>", "%s%n"]
PASTES = ["S..#\n..G.", "4 1\n2 0 1 3\n0 0", "{", "words", "#" * 70, "##\n#.", ""]
CONTROLS = re.compile("button|item|box|tab$|switch|slider|text|entry")


def shortcut_keys() -> list[str]:
    """Every key of the shortcuts table, by xdotool's names."""
    table = ElementTree.parse(ROOT / "ui/shortcuts.ui").iterfind(".//attribute[@name='keys']")
    keys = {key for entry in table for key in re.split(r"[&| ]", entry.text or "")}
    return sorted(re.sub(r"<(\w+)>", r"\1+", key) for key in keys)


class Monkey:
    def __init__(self, app: App, dialogs: portal.Portal, seed: int) -> None:
        self.app = app
        self.random = random.Random(seed)
        self.sent = 0
        self.starts = 0
        self.trail: list[Words] = []  # the latest batches, to show after a crash
        self._keys = shortcut_keys()
        self._chooser = random.Random(seed)  # the portal's thread must not disturb the sequence
        self._files = app.home / "files"
        shutil.copytree(ROOT / "tests/samples", self._files)
        shutil.copytree(ROOT / "data/puzzles", self._files, dirs_exist_ok=True)
        dialogs.default = self._answer

    def run(self, events: int) -> None:
        """Fails if the program crashes, warns or stops answering."""
        while self.sent < events:
            if not self.app.is_running:
                self.start()
            try:
                self._send_batch()
                self.app.is_enabled("app.quit")
            except (GLib.Error, AssertionError):
                if not self.app.is_leaving() and not self._is_minimized(self.app.desktop.windows()):
                    raise
            if self.app.is_running:
                self.app.check_log()

    def _is_minimized(self, windows: dict[int, Rectangle]) -> bool:
        """The header's own menu can do that, and it takes effect some time later."""
        return not windows and bool(self.app.root.children)

    def _end(self) -> None:
        """A kill leaves drafts to come back, and an exit runs the leak check."""
        self.random.choice([self.app.kill, self.app.leave])()

    def _answer(self, request: portal.Request) -> portal.Answer:
        if self._chooser.random() < 0.3:
            # Refused, GTK 4.8 shows a file dialog of its own, from which any folder can be reached.
            may_refuse = IS_NEWEST or request.method == "PreparePrint"
            return self._chooser.choice([portal.CANCEL, portal.FAIL] + [portal.REFUSE] * may_refuse)
        if request.method == "OpenFile":
            return self._chooser.choice(sorted(self._files.iterdir()))
        if request.method == "SaveFile":
            ending = Path(request.options.get("current_name", "")).suffix
            folder = self._chooser.choice([self._files] * 5 + [self._files / "missing"])
            return folder / f"saved-{self._chooser.randrange(3)}{ending}"
        return portal.ACCEPT

    def start(self) -> None:
        if self.app.process:
            status = self.app.wait_for_exit()
            assert status == 0, f"exit status {status}, and:\n{self.app.log}"
        # Each crash leaves drafts, which come back as windows, and those would only pile up.
        if self.starts % 3 == 2:
            shutil.rmtree(self.app.home / ".local", ignore_errors=True)
        self.starts += 1
        self.app.start(portals=True, env=TRACING, dark=self.random.random() < 0.3,
                       language=self.random.choice(["", "", "", "ru", "es", "zh_CN"]))

    def _send_batch(self) -> None:
        desktop = self.app.desktop
        windows = desktop.windows()
        if self._is_minimized(windows) or len(windows) > MOST_WINDOWS:
            self._end()
            return
        windows = windows or self.app.wait(desktop.windows, "a window")
        box = windows.get(desktop.active_window()) or list(windows.values())[-1]
        # Reading the widgets costs more than a batch does.
        clicks = self._aimed_clicks(2) if self.sent % (2 * BATCH) == 0 else []
        words = self._rare_event() + [word for click in clicks for word in click]
        for _ in range(BATCH - len(clicks)):
            words += self._event(box) + ["sleep", self.random.choice([0, 0, 0, 0.005, 0.02])]
        self.trail = self.trail[-2:] + [words]
        self.sent += BATCH
        desktop.run("xdotool", *words, check=False)

    def _rare_event(self) -> Words:
        luck = self.random.random()
        if luck < 0.1:
            self.app.desktop.clipboard = self.random.choice(PASTES)
        elif luck < 0.2:
            return ["getactivewindow", "windowmove", 20, 20,
                    "windowsize", *self.random.choice(SIZES)]
        return []

    def _aimed_clicks(self, count: int) -> list[Words]:
        """Chance alone would seldom hit a menu's item, or a dialog's button."""
        top = self.app.root.children[-1:]
        controls = [seen.element for window in top for _, seen in window.walk().flatten()
                    if CONTROLS.search(seen.role)]
        picks = [int(self.random.random() * len(controls)) for _ in range(count)]
        spots = [controls[pick].rough_point() for pick in picks if controls]
        return [["mousemove", *spot, "click", "--delay", 0, 1, "sleep", 0.1]
                for spot in spots if spot]

    def _point(self, box: Rectangle) -> Point:
        return (max(0, box.x + int(self.random.random() * box.width)),
                max(0, box.y + int(self.random.random() * box.height)))

    def _event(self, box: Rectangle) -> Words:
        luck = self.random.random()
        if luck < 0.33:
            button = self.random.choice([1] * 12 + [2, 3, 3, 4, 5])
            return ["mousemove", *self._point(box), "click", "--delay", 0, button]
        if luck < 0.43:
            during: Words = self._key(self._keys) if self.random.random() < 0.3 else []
            x, y = self._point(box)
            near = Rectangle(x - LONGEST_DRAG, y - LONGEST_DRAG, 2 * LONGEST_DRAG, 2 * LONGEST_DRAG)
            return ["mousemove", x, max(y, box.y + HEADER_HEIGHT), "mousedown", 1,
                    "mousemove", *self._point(near), *during, "sleep", 0.01,
                    "mousemove", *self._point(near), "mouseup", 1]
        if luck < 0.48:
            return ["type", "--delay", 0, "--args", 1, "--", self.random.choice(TEXTS)]
        return self._key(MOVING_KEYS if luck < 0.75 else self._keys)

    def _key(self, keys: list[str]) -> Words:
        return ["key", "--delay", 0, self.random.choice(keys)]
