"""The program under test, on a desktop, with a home folder that outlives restarts."""

import contextlib
import gettext
import itertools
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Callable, Optional, Sequence, TypeVar, Union

from gi.repository import GLib
from PIL import Image, ImageGrab

from . import home
from .accessible import ATSPI, ROOT_PATH, Element, Name, state_names
from .bus import Call, take_signals
from .complaints import without_known_complaints
from .desktop import Desktop, Point, Rectangle
from .leaks import without_known_leaks
from .overview import REGISTRY
from .waiting import TIMEOUT, wait_for

T = TypeVar("T")
File = Union[str, Path]

COMPLAINT = re.compile(r"-(WARNING|CRITICAL|ERROR) \*\*|\*\* \(.*(WARNING|CRITICAL|ERROR)"
                       r"|Sanitizer|runtime error:")
UNWINDER = home.BUILD / "tests/support/unwinder.so"


class App:
    def __init__(self, desktop: Desktop, command: Sequence[File] = (),
                 app_id: str = home.APP_ID) -> None:
        self.desktop = desktop
        self.command = [str(word) for word in command or [home.BUILD / "src/app/cornerstone"]]
        self.app_id = app_id
        self.home = Path(tempfile.mkdtemp(prefix="home-", dir=desktop.folder))
        self.env: dict[str, str] = {}
        self.process: Optional[subprocess.Popen] = None
        self._log = self.home.with_suffix(".log")
        self._log.touch()
        self._traces_leaks = False
        self._expected_warnings: list[str] = []
        self._announcements: list[str] = []
        # Before GTK 4.14, the description of what has the focus stands in for announcements.
        event = ("Announcement", None, None) if home.IS_NEWEST else (
            "PropertyChange", None, "accessible-description")
        self._subscription = desktop.accessibility_bus.connection.signal_subscribe(
            None, ATSPI + "Event.Object", *event, 0,
            lambda *signal: self._announcements.append(signal[-1].unpack()[3]))

    def __enter__(self) -> "App":
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        self.close(gently=failure is None)

    # Starting and stopping

    def start(self, *files: File, size: Optional[tuple[int, int]] = None,
              env: Optional[dict[str, str]] = None, own: bool = True, **look: Any) -> "App":
        """Starts the program and waits for its window. `look` takes the fields of home.Look.
        The files count as the user's own work, and so open in Edit, unless `own` is false."""
        self._prepare(home.Look(**look), env or {})
        for file in files if own else ():
            home.mark_as_own(self.home, self.home / file)
        known = self._applications()
        self.process = self.launch(*files)
        self.root = self.wait(lambda: [root for root in self._applications()
                                       if root not in known and root.children], "the window")[0]
        self.wait(lambda: self.desktop.active_window() in self.desktop.windows(), "the focus")
        if size:
            self.resize(*size)
        return self

    def start_unread(self, *files: File) -> None:
        """Starts it with no accessibility bus. Only actions, titles and pixels can be read."""
        self.expect_warning("Unable to acquire the address of the accessibility bus")
        self._prepare(home.Look(), {})
        del self.env["AT_SPI_BUS_ADDRESS"]
        self.root = Element(self.desktop, REGISTRY, ROOT_PATH)  # which stays empty
        self.process = self.launch(*files)
        self.wait(lambda: self.desktop.active_window() in self.desktop.windows(), "the focus")

    def _prepare(self, look: home.Look, env: dict[str, str]) -> None:
        assert not self.is_running
        self.desktop.scale = look.scale
        self.env = self.desktop.env | home.prepare(self.home, look) | env
        if (self._traces_leaks or look.portals) and UNWINDER.exists():
            self.env["ASAN_OPTIONS"] += ":fast_unwind_on_malloc=0"
            self.env["LD_PRELOAD"] = f"{UNWINDER} {self.env.get('LD_PRELOAD', '')}"
        if self._expected_warnings:
            self.env["G_DEBUG"] = "fatal-criticals"
        self.desktop.park_pointer()

    def launch(self, *files: File) -> subprocess.Popen:
        """Runs the command again, as a file manager does to open a file in the running program."""
        with self._log.open("ab") as log:
            return subprocess.Popen([*self.command, *map(str, files)], env=self.env, cwd=self.home,
                                    stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    def _applications(self) -> list[Element]:
        registry = Element(self.desktop, REGISTRY, ROOT_PATH)
        return [Element(self.desktop, child.peer, child.path) for child in registry.children]

    @property
    def is_running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def is_leaving(self, within: float = 5) -> bool:
        """Whether it has ended, or does within so many seconds."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            return self.process is None or self.process.wait(within) is not None
        return False

    def expect_warning(self, text: str) -> None:
        """Before starting: a library rightly warns of this. Any other warning still fails."""
        self._expected_warnings.append(text)

    def trace_leaks(self) -> None:
        """Before starting, if GTK's file chooser, print dialog or pasting will be used. They leak,
        and only whole stacks tell their leaks from ours. It costs a second; portals imply it."""
        self._traces_leaks = True

    def wait_for_exit(self) -> int:
        assert self.process
        status = self.process.wait(TIMEOUT)
        self.process = None
        wait_for(lambda: not self.desktop.bus.has_owner(self.app_id), "the bus name to be freed")
        return status

    def _ask_to_quit(self) -> None:
        with contextlib.suppress(GLib.Error):  # it may be gone before its reply is sent
            self.activate("app.quit")

    def quit(self) -> None:
        """Quits as a user would. There must be nothing unsaved to ask about."""
        self._ask_to_quit()
        assert self.wait_for_exit() == 0, self.log

    def _ways_out(self) -> list[Element]:
        """The buttons of its dialogs that give up what they ask about, the most final first."""
        catalog = gettext.translation("cornerstone", home.BUILD / "po",
                                      [self.env.get("LANGUAGE", "C")], fallback=True)
        dialogs = self.find_all("dialog")
        for label in "_Discard", "_Close", "_Cancel":
            name = catalog.gettext(label).replace("_", "")
            if buttons := [each for dialog in dialogs for each in dialog.find_all("button", name)]:
                return buttons
        return []

    def leave(self) -> None:
        """Quits, discarding unsaved work. Only a real exit runs the leak check."""
        pressed: list[Element] = []

        def has_left() -> bool:
            self._ask_to_quit()
            for button in self._ways_out():
                if button not in pressed:
                    pressed.append(button)
                    button.do("click")
            return self.is_leaving(within=1)

        self._ask_to_quit()
        wait_for(lambda: self.is_leaving(within=0.2) or has_left(), "it to quit", 2 * TIMEOUT)

    def kill(self) -> None:
        """Sends SIGKILL. start() then runs the program again with the same home."""
        assert self.process and self.is_running, f"the program had already ended:\n{self.log}"
        self.process.kill()
        self.wait_for_exit()

    def restart(self, *files: File, **options: Any) -> "App":
        self.quit()
        return self.start(*files, **options)

    def close(self, gently: bool = True) -> None:
        """Ends the program, and fails if it crashed, warned or upset a sanitizer."""
        try:
            if gently and self.is_running:
                self.leave()
        finally:
            if self.is_running:
                self.kill()
            self.desktop.accessibility_bus.connection.signal_unsubscribe(self._subscription)
            self.desktop.clear_clipboard()
            shutil.rmtree(self.home, ignore_errors=True)
        status = self.wait_for_exit() if self.process else 0
        assert status == 0, f"exit status {status}, and:\n{self.log}"
        self.check_log()

    def check_log(self) -> None:
        log = without_known_complaints(without_known_leaks(self.log))
        for text in self._expected_warnings:
            log = re.sub(f".*-WARNING .*{re.escape(text)}.*", "", log)
        assert not COMPLAINT.search(log), f"the program complained:\n{log}"

    @property
    def log(self) -> str:
        return self._log.read_text(errors="replace")

    # Looking

    def wait(self, probe: Callable[[], Optional[T]], what: str = "", timeout: float = TIMEOUT) -> T:
        """Waits until `probe` returns something true. Fails at once if the program dies."""
        def watched() -> Optional[T]:
            assert self.is_running, f"the program has ended:\n{self.log}"
            return probe()

        return wait_for(watched, what, timeout)

    def find_all(self, role: Optional[str] = None, name: Name = None) -> list[Element]:
        return self.root.find_all(role, name)

    def find(self, role: Optional[str] = None, name: Name = None,
             timeout: float = TIMEOUT) -> Element:
        return self.wait(lambda: self.find_all(role, name), f"{role} {name!r}", timeout)[0]

    def wait_until_gone(self, role: Optional[str] = None, name: Name = None) -> None:
        self.wait(lambda: not self.find_all(role, name), f"{role} {name!r} to go")

    def texts(self) -> list[str]:
        return self.root.texts()

    def wait_for_text(self, part: Union[str, re.Pattern], timeout: float = TIMEOUT) -> str:
        """Waits until some widget's name contains `part`, and returns the whole name."""
        pattern = re.compile(re.escape(part)) if isinstance(part, str) else part
        return self.wait(lambda: self.root.texts(pattern), f"the text {part!r}", timeout)[0]

    @property
    def window(self) -> Element:
        """The oldest window. Its name is its title."""
        return self.wait(lambda: self.root.children, "a window")[0]

    def cell(self, row: int, column: int) -> Element:
        """A cell of the board on show. For many cells, keep find("grid") and ask that."""
        return self.find("grid").cell(row, column)

    def focused(self) -> Optional[Element]:
        focused = [seen.element for _, seen in self.root.walk(into_grids=True).flatten()
                   if "focused" in state_names(seen.state_words)]
        return focused[-1] if focused else None

    @property
    def focused_name(self) -> str:
        """Empty while the focus is on its way."""
        focused = self.focused()
        return focused.name if focused else ""

    @property
    def announcements(self) -> list[str]:
        """Everything that the program has asked a screen reader to say."""
        take_signals()
        return self._announcements

    def wait_to_hear(self, text: str) -> None:
        self.wait(lambda: any(text in said for said in self.announcements), f"{text!r} to be said")

    def _grab(self, boxes: list[Rectangle]) -> Image.Image:
        """The part of the screen that holds the boxes, once it has stopped changing."""
        self.desktop.start_compositor()
        bounds = (min(box.x for box in boxes), min(box.y for box in boxes),
                  max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes))
        shots: list[Image.Image] = []

        def is_still() -> bool:
            shots.append(ImageGrab.grab(bounds, xdisplay=self.desktop.env["DISPLAY"]))
            return len(shots) > 20 or shots[-6:] == [shots[-1]] * 6  # a spinner never stops

        self.wait(is_still, "a still picture")
        return shots[-1]

    def image(self, dialog: Optional[Element] = None) -> Image.Image:
        """The window's pixels, in the coordinates of Element.extents times the scale."""
        return self._grab([(dialog or self.window).x_window()[1]])

    def screenshot(self, path: File) -> None:
        """Saves a picture of all the windows and popovers."""
        self._grab(list(self.wait(self.desktop.windows, "a window").values())).save(path)

    # Acting

    def click(self, role: Optional[str], name: Name = None) -> None:
        self.find(role, name).click()

    def drag(self, *stops: Union[Element, Point], button: int = 1, release: bool = True) -> None:
        """Presses at the first stop, moves through the others, and lets go."""
        points = [stop.point() if isinstance(stop, Element) else stop for stop in stops]
        moves = [word for point in points[1:] for word in ("mousemove", *point, "sleep", 0.03)]
        self.desktop.xdotool("mousemove", *points[0], "mousedown", button, "sleep", 0.03, *moves,
                             *(["mouseup", button] if release else []))

    def drag_and_drop(self, source: Element, target: Element) -> None:
        """Unlike drag(), waits for GTK to lift the source, and for the target to notice."""
        self.desktop.park_pointer()
        (x, y), end, before = source.point(), target.point(), self.desktop.windows()
        wiggle = itertools.cycle((20, 24))

        def is_lifted() -> bool:
            self.desktop.xdotool("mousemove", x + next(wiggle), y)
            return len(self.desktop.windows()) > len(before)  # the drag's icon is a window

        self.desktop.xdotool("mousemove", x, y, "mousedown", 1)
        try:
            self.wait(is_lifted, "the drag to begin")
            for offset in range(3, -1, -1):
                self.desktop.xdotool("mousemove", end[0] + offset, end[1])
                target.point()  # a round trip to the program
        finally:
            self.desktop.xdotool("mouseup", 1)

    def press(self, *keys: str) -> None:
        """Keys by their X names: "ctrl+s", "Return", "space", "Left", "F10"."""
        self.desktop.xdotool("key", "--delay", 8, *keys)

    def type(self, text: str, delay_ms: int = 8) -> None:
        for number, line in enumerate(text.split("\n")):
            if number > 0:
                self.press("Return")  # xdotool would send Linefeed
            self.desktop.xdotool("type", "--delay", delay_ms, "--", line)

    def resize(self, width: int, height: int) -> None:
        """Fails if the window can't be made that small."""
        window, scale = self.window, self.desktop.scale
        self.desktop.xdotool("windowmove", window.x_window()[0], 20, 20,
                             "windowsize", window.x_window()[0], width * scale, height * scale)
        self.wait(lambda: window.extents[2:] == (width, height), f"a size of {width} x {height}")

    def enter_path(self, path: str) -> bool:
        """Types into the file chooser, and returns whether the path arrived whole."""
        self.press("ctrl+l", "ctrl+a")
        self.type(path)
        self.press("shift+End", "Delete")  # drops what the chooser completed
        return path in [entry.text for entry in self.find_all("entry")]

    def choose_file(self, path: File) -> None:
        """Answers the Open or Save dialog, waiting for it to appear and to go."""
        main = self.window.x_window()[0]
        chooser = self.wait(lambda: (active := self.desktop.active_window()) != main and active,
                            "the file chooser")

        def has_closed() -> bool:
            if self.desktop.active_window() == chooser:
                self.press("Return")
            return wait_briefly(lambda: chooser not in self.desktop.windows())

        self.wait(lambda: self.enter_path(str(path)), "the file chooser to take the path")
        wait_for(has_closed, "the file chooser to close")

    def _action_call(self, action: str, method: str, signature: str, *arguments: Any) -> Any:
        scope, name = action.split(".", 1)
        path = "/" + self.app_id.replace(".", "/") + {"app": "", "win": "/window/1"}[scope]
        parameters = GLib.Variant(signature, (name, *arguments))
        return self.desktop.bus.call(Call(self.app_id, path, "org.gtk.Actions", method, parameters))

    def activate(self, action: str, parameter: Union[str, GLib.Variant, None] = None) -> None:
        """Activates "app.NAME" or "win.NAME" through org.gtk.Actions."""
        if isinstance(parameter, str):
            parameter = GLib.Variant("s", parameter)
        self._action_call(action, "Activate", "(sava{sv})",
                          [] if parameter is None else [parameter], {})

    def is_enabled(self, action: str) -> bool:
        return self._action_call(action, "Describe", "(s)")[0]

    def state(self, action: str) -> Any:
        return self._action_call(action, "Describe", "(s)")[2][0]


def wait_briefly(probe: Callable[[], bool]) -> bool:
    try:
        return wait_for(probe, timeout=1)
    except AssertionError:
        return False
