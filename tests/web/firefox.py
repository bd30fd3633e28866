"""Debian's Firefox without a window. Debian has no geckodriver, so this speaks Marionette, the
protocol behind it: each message is JSON after its length and a colon."""

import json
import socket
import subprocess
import time
from pathlib import Path
from typing import Any

PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "extensions.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "browser.newtabpage.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.w3c_touch_events.enabled": 1,
}


class Firefox:
    def __init__(self, home: Path) -> None:
        (home / "user.js").write_text("".join(
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
            for name, value in PREFERENCES.items()))
        self.process = subprocess.Popen(
            ["firefox-esr", "--headless", "--no-remote", "--marionette", "--profile", home],
            env={"HOME": str(home), "PATH": "/usr/bin:/bin"},
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            port = self._wait_for_port(home / "MarionetteActivePort")
            self.stream = socket.create_connection(("127.0.0.1", port), 300).makefile("rwb")
            self._receive()
            self.call("NewSession")
        except BaseException:
            self.quit()
            raise

    def _wait_for_port(self, note: Path) -> int:
        deadline = time.monotonic() + 300
        while not (note.exists() and note.read_text()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError("Firefox did not start")
            time.sleep(0.1)
        return int(note.read_text())

    def _receive(self) -> Any:
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        return json.loads(self.stream.read(int(length)))

    def call(self, command: str, **parameters: Any) -> Any:
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise RuntimeError(error["message"])
        return result.get("value") if isinstance(result, dict) else result

    def run(self, script: str, *arguments: Any) -> Any:
        return self.call("ExecuteScript", script=script, args=arguments)

    def text(self, selector: str) -> str:
        return str(self.run("return document.querySelector(arguments[0]).textContent", selector))

    def press(self, *keys: str) -> None:
        self.call("PerformActions", actions=[{"type": "key", "id": "keys", "actions": [
            {"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]}])

    def touch(self, selector: str, across: int = 0) -> None:
        """A tap on the middle of an element, or a swipe from there."""
        element = self.call("FindElement", using="css selector", value=selector)
        steps = [{"type": "pointerMove", "origin": element, "x": 0, "y": 0},
                 {"type": "pointerDown", "button": 0}]
        if across:
            steps.append({"type": "pointerMove", "origin": element, "x": across, "y": 0})
        self.call("PerformActions", actions=[{
            "type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"},
            "actions": [*steps, {"type": "pointerUp", "button": 0}]}])

    def quit(self) -> None:
        self.process.terminate()
        self.process.wait()
