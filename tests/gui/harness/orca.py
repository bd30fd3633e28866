"""The real screen reader, read from its log. It is Debian 12's Orca on GTK 4.8, and on the newest
GTK Debian 13's, which knows of announcements."""

import fcntl
import os
import re
import tempfile
import time
from pathlib import Path
from typing import Callable

from .bus import Call
from .desktop import Desktop, libexec
from .home import DEBIAN_13, IS_NEWEST, debian_13
from .waiting import wait_for

CUSTOMIZATIONS = """import orca.debug, orca.settings
orca.settings.enableKeyEcho = False
orca.debug.debugFile.reconfigure(line_buffering=True)
"""
SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{|\[|None|$)", re.MULTILINE)
SILENCE = 0.4  # seconds in which Orca logs nothing, after which an answer is taken as whole


class SpeakingDesktop(Desktop):
    def start_services(self, address: str = "") -> None:
        """Orca asks the session bus where the accessibility bus is."""
        self.spawn(libexec("at-spi-bus-launcher"), "--launch-immediately",
                   env={"GSETTINGS_BACKEND": "memory"})
        wait_for(lambda: self.bus.has_owner("org.a11y.Bus"), "the accessibility bus")
        super().start_services(self.bus.call(
            Call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")))

    def __enter__(self) -> "SpeakingDesktop":
        # A user can run only one Orca, so runs of the tests take turns.
        self._turn = Path(tempfile.gettempdir(), f"cornerstone-orca-{os.getuid()}").open("w")
        fcntl.flock(self._turn, fcntl.LOCK_EX)
        self._log = self.folder / "orca.log"
        self._log.touch()
        self._heard = 0
        (self.folder / "orca-customizations.py").write_text(CUSTOMIZATIONS)
        command, env = ["orca"], {"SPEECHD_CMD": "/bin/false", "GSETTINGS_BACKEND": "memory"}
        if IS_NEWEST:
            usr = DEBIAN_13 / "usr"
            command = [*debian_13("python3"), str(usr / "bin/orca")]
            env |= {"PYTHONHOME": str(usr), "XDG_DATA_DIRS": str(usr / "share"),
                    "GI_TYPELIB_PATH": str(next(usr.glob("lib/*/girepository-1.0")))}
        self._orca = self.spawn(*command, "-u", str(self.folder), "--debug-file", str(self._log),
                                "--disable", "braille", env=env)
        try:
            self.hear(lambda: None, "Screen reader on")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self._orca.kill()
        self.close()
        self._turn.close()

    def _unheard(self) -> list[str]:
        return SPOKEN.findall(self._log.read_text(errors="replace"))[self._heard:]

    def _is_silent(self) -> bool:
        size = self._log.stat().st_size
        time.sleep(SILENCE)
        return size == self._log.stat().st_size

    def hear(self, action: Callable[[], object], last: str = "") -> str:
        """All that Orca says from the action on, until it has said `last` and fallen silent."""
        action()
        try:
            wait_for(lambda: last in " ".join(self._unheard()))
        except AssertionError:
            raise AssertionError(f"Orca said {self._unheard()}, but not {last!r}") from None
        wait_for(self._is_silent, "Orca to fall silent")
        said = self._unheard()
        self._heard += len(said)
        return " ".join(said)
