"""Desktops with a real compositor and no X server, whose one screen the window fills."""

import contextlib
import io
import subprocess
import time
from typing import Any, Optional

from gi.repository import GLib
from PIL import Image

from .accessible import Element
from .bus import Call
from .desktop import Desktop, Point, Rectangle
from .home import debian_13
from .waiting import TIMEOUT, wait_for

REMOTE = "org.gnome.Mutter.RemoteDesktop"
CAST = "org.gnome.Mutter.ScreenCast"
FRAME = 0.02


class Wayland(Desktop):
    def windows(self) -> dict[int, Rectangle]:
        return {1: Rectangle(0, 0, *self.screen)}

    def active_window(self) -> int:
        return 1

    def park_pointer(self) -> None:
        pass


class Touchscreen(Wayland):
    """Mutter, which turns the calls of a remote session into real touch events."""

    def start_display(self) -> None:
        self.spawn("pipewire")
        wait_for((self.folder / "pipewire-0").exists, "PipeWire")
        self._mutter = self.spawn(
            "mutter", "--wayland", "--headless", "--no-x11", "--sm-disable", "--virtual-monitor",
            "{}x{}".format(*self.screen), "--wayland-display", "touch",
            # While it zooms a new window in, a touch lands beside its mark.
            env={"MUTTER_DEBUG_DISABLE_ANIMATIONS": "1", "GSETTINGS_BACKEND": "memory",
                 "LIBGL_ALWAYS_SOFTWARE": "1"})
        wait_for(lambda: (self.folder / "touch").exists() and self.bus.has_owner(REMOTE)
                 and self.bus.has_owner(CAST), "Mutter")
        self.env |= {"WAYLAND_DISPLAY": "touch", "GDK_BACKEND": "wayland"}
        self._session = self._call(REMOTE, "", "CreateSession")
        identity = self.bus.call(Call(REMOTE, self._session, "org.freedesktop.DBus.Properties",
                                      "GetAll", GLib.Variant("(s)", (REMOTE + ".Session",))))
        cast = self._call(CAST, "", "CreateSession", "(a{sv})",
                          {"remote-desktop-session-id": GLib.Variant("s", identity["SessionId"])})
        self._stream = self._call(CAST, cast, "RecordMonitor", "(sa{sv})", "", {})
        self._call(REMOTE, self._session, "Start")
        # The screen is plugged in at its first touch, which a program would miss.
        self.stroke([(1, 1)])

    def close(self) -> None:
        with contextlib.suppress(AttributeError):
            self._mutter.kill()  # it can hang on SIGTERM
        super().close()

    def _call(self, service: str, session: str, method: str, signature: str = "()",
              *arguments: Any) -> Any:
        return self.bus.call(Call(service, session or "/" + service.replace(".", "/"),
                                  service + ".Session" * bool(session), method,
                                  GLib.Variant(signature, arguments)))

    def put(self, finger: int, point: Point, method: str = "NotifyTouchDown") -> None:
        self._call(REMOTE, self._session, method, "(sudd)", self._stream, finger, *point)

    def move(self, finger: int, point: Point) -> None:
        self.put(finger, point, "NotifyTouchMotion")
        time.sleep(FRAME)

    def lift(self, finger: int) -> None:
        self._call(REMOTE, self._session, "NotifyTouchUp", "(u)", finger)

    def stroke(self, *fingers: list[Point]) -> None:
        """Each finger comes down at its first point, and moves to its last in a few steps."""
        for finger, path in enumerate(fingers):
            self.put(finger, path[0])
        for step in range(1, 6):
            for finger, path in enumerate(fingers):
                (x, y), (far_x, far_y) = path[0], path[-1]
                if len(path) > 1:
                    self.move(finger, (x + (far_x - x) * step // 5, y + (far_y - y) * step // 5))
        for finger in range(len(fingers)):
            self.lift(finger)

    def tap(self, element: Element) -> None:
        self.stroke([element.point()])


class ScaledScreen(Wayland):
    """Debian 13's sway, which has fractional scales."""

    def start_display(self) -> None:
        config = self.folder / "sway.conf"
        config.write_text("xwayland disable\ndefault_border none\nswaybg_command -\n"
                          "output HEADLESS-1 resolution {}x{}\n".format(*self.screen))
        self.spawn(*debian_13("sway"), "--config", str(config),
                   env={"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman"})
        socket = wait_for(lambda: next(self.folder.glob("sway-ipc.*"), None), "sway")
        self.env |= {"WAYLAND_DISPLAY": "wayland-1", "GDK_BACKEND": "wayland",
                     "SWAYSOCK": str(socket)}

    def set_scale(self, scale: float) -> None:
        self.run(*debian_13("swaymsg"), "output", "HEADLESS-1", "scale", scale)

    def image(self) -> Image.Image:
        """In the screen's own pixels, once it has stopped changing."""
        shots: list[bytes] = []

        def still() -> Optional[bytes]:
            shots.append(subprocess.check_output([*debian_13("grim"), "-t", "ppm", "-"],
                                                 env=self.env, timeout=TIMEOUT))
            return shots[-1] if shots[-3:] == [shots[-1]] * 3 else None

        return Image.open(io.BytesIO(wait_for(still, "a still picture")))
