"""A private desktop: an X server, a window manager, a session bus and the AT-SPI registry."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Iterator, NamedTuple, Optional

from .bus import Bus
from .overview import REGISTRY, Overview
from .waiting import TIMEOUT, wait_for

# No service folders, so that no portal or other daemon of the real desktop can start.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <limit name="max_replies_per_connection">50000</limit>
  <policy context="default">
    <allow own="*"/> <allow send_destination="*"/> <allow receive_sender="*"/>
  </policy>
</busconfig>"""

# No bindings, so that every key and click reaches the program.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <theme><keepBorder>no</keepBorder><animateIconify>no</animateIconify></theme>
  <desktops><number>1</number></desktops>
  <applications><application name="weston*"><decor>no</decor></application>
  </applications>
  <keyboard/> <mouse/>
</openbox_config>"""

Point = tuple[int, int]


class Rectangle(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Desktop:
    def __init__(self, screen: tuple[int, int] = (1600, 1200)) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="cornerstone-desktop-"))
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "LC_ALL": "C.UTF-8",
                    "XDG_RUNTIME_DIR": str(self.folder)}
        self._daemons: list[subprocess.Popen] = []
        self._clipboard_owner: Optional[subprocess.Popen] = None
        self._has_compositor = False
        self.screen = screen
        self.scale = 1  # device pixels to one of GTK's
        try:
            self._start_session_bus()
            self.start_display()
            self.start_services()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "Desktop":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        for daemon in reversed(self._daemons):
            daemon.terminate()
            daemon.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def spawn(self, *command: str, env: Optional[dict[str, str]] = None,
              stdout: int = subprocess.DEVNULL) -> subprocess.Popen:
        """Starts a program that lasts as long as the desktop."""
        daemon = subprocess.Popen(command, env=self.env | (env or {}), text=True, stdout=stdout,
                                  stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self._daemons.append(daemon)
        return daemon

    def _spawn_for_line(self, *command: str) -> str:
        output = self.spawn(*command, stdout=subprocess.PIPE).stdout
        line = output.readline().strip() if output else ""
        assert line, f"{command[0]} did not start"
        return line

    def start_display(self) -> None:
        # Without -r a key held for a moment on a loaded machine would repeat.
        number = self._spawn_for_line("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                      "-r", "-screen", "0", "{}x{}x24".format(*self.screen))
        self.env |= {"DISPLAY": f":{number}", "GDK_BACKEND": "x11"}
        config, ready = self.folder / "openbox.xml", self.folder / "openbox-ready"
        config.write_text(OPENBOX_CONFIG)
        self.spawn("openbox", "--sm-disable", "--config-file", str(config),
                   "--startup", f"touch '{ready}'")
        wait_for(ready.exists, "the window manager")

    def _start_session_bus(self) -> None:
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG)
        address = self._spawn_for_line("dbus-daemon", f"--config-file={config}", "--print-address")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = address
        self.bus = Bus(address)

    def start_services(self, address: str = "") -> None:
        """With no address, the session bus doubles as the accessibility bus."""
        self.env["AT_SPI_BUS_ADDRESS"] = address or self.env["DBUS_SESSION_BUS_ADDRESS"]
        self.accessibility_bus = Bus(address) if address else self.bus
        self.spawn(libexec("at-spi2-registryd"))
        wait_for(lambda: self.accessibility_bus.has_owner(REGISTRY), "AT-SPI")
        self.overview = Overview(self.accessibility_bus)

    def run(self, *command: Any, check: bool = True) -> str:
        return subprocess.run([str(word) for word in command], env=self.env, check=check,
                              capture_output=True, text=True, timeout=TIMEOUT).stdout

    def xdotool(self, *arguments: Any) -> str:
        return self.run("xdotool", *arguments)

    @contextlib.contextmanager
    def holding(self, key: str) -> Iterator[None]:
        self.xdotool("keydown", key)
        try:
            yield
        finally:
            self.xdotool("keyup", key)

    @contextlib.contextmanager
    def keyboard_layout(self, layouts: str) -> Iterator[None]:
        """As setxkbmap names them, such as "ru,us". Send key codes while they hold."""
        self.xdotool("key", "Shift_L")  # xdotool's keyboard replaces the layout when first used
        self.run("setxkbmap", "-layout", layouts)
        try:
            yield
        finally:
            self.run("setxkbmap", "-layout", "us")

    def park_pointer(self) -> None:
        """Moves it off the windows. That ends any tooltip, which would swallow a click."""
        self.xdotool("mousemove", 0, 0)

    def windows(self) -> dict[int, Rectangle]:
        """The visible windows and popovers, lowest first."""
        lines = self.run("xdotool", "search", "--onlyvisible", "--class", ".",
                         "getwindowgeometry", "--shell", "%@", check=False).split()
        values = [int(line.partition("=")[2]) for line in lines]
        return {values[i]: Rectangle(*values[i + 1:i + 5]) for i in range(0, len(values) - 5, 6)}

    def active_window(self) -> int:
        return int(self.run("xdotool", "getactivewindow", check=False) or 0)

    def active_title(self) -> str:
        return self.run("xdotool", "getactivewindow", "getwindowname", check=False)

    @property
    def clipboard(self) -> str:
        return self.run("xclip", "-selection", "clipboard", "-out", check=False)

    @clipboard.setter
    def clipboard(self, text: str) -> None:
        source = self.folder / "clipboard"
        source.write_text(text, encoding="utf-8")
        self.clear_clipboard()
        self._clipboard_owner = self.spawn("xclip", "-selection", "clipboard", "-quiet", "-in",
                                           str(source))
        wait_for(lambda: self.clipboard == text, "the clipboard")

    def clear_clipboard(self) -> bool:
        """Withdraws what a test put there. Returns whether there was anything."""
        owner, self._clipboard_owner = self._clipboard_owner, None
        if owner:
            owner.terminate()
            owner.wait()
        return owner is not None

    def clipboard_bytes(self, content_type: str) -> bytes:
        return subprocess.run(["xclip", "-selection", "clipboard", "-out", "-target", content_type],
                              env=self.env, capture_output=True, timeout=TIMEOUT).stdout

    def start_compositor(self) -> None:
        """Without one, popovers have black frames."""
        if not self._has_compositor:
            self.spawn("xcompmgr", "-n")
            self._has_compositor = True


def libexec(name: str) -> str:
    path = shutil.which(name, path="/usr/libexec:/usr/lib:/usr/lib/at-spi2-core")
    assert path, f"{name} is not installed"
    return path
