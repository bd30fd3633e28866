"""Debian's Chromium without a window, for the tests and the benchmark of the exported page."""

import time
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator

from selenium.webdriver import Chrome, ChromeOptions, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains

ARROWS = {"U": Keys.UP, "D": Keys.DOWN, "L": Keys.LEFT, "R": Keys.RIGHT}


class Browser(Chrome):
    def __init__(self) -> None:
        options = ChromeOptions()
        # The sandbox refuses root, and guards nothing here: no name resolves.
        for argument in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--disable-gpu",
                         "--disable-background-networking", "--disable-component-update",
                         "--host-resolver-rules=MAP * ~NOTFOUND"):
            options.add_argument(argument)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        super().__init__(service=Service("/usr/bin/chromedriver"), options=options)
        self.set_script_timeout(300)
        self.clock = 0.0

    def emulate(self, width: int = 360, height: int = 640, scripts: bool = True, dark: bool = False,
                still: bool = False) -> None:
        """A phone's screen and settings."""
        self.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": True})
        self.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": not scripts})
        self.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "reduce" if still else "no-preference"}]})

    def visit(self, page: Path, fragment: str = "") -> None:
        self.get("about:blank")
        self.get(page.as_uri() + fragment)

    def begin(self, page: Path) -> None:
        """Opens the first puzzle, and puts the rules away."""
        self.visit(page, "#1")
        self.press(Keys.ENTER)

    @contextmanager
    def days_later(self, days: int) -> Iterator[None]:
        """Moves the clock of the pages that are opened meanwhile."""
        script = self.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": f"""
            const RealDate = Date;
            Date = class extends RealDate {{
              static now() {{ return RealDate.now() + {days} * 86400000; }}
              constructor(time = Date.now()) {{ super(time); }}
            }};"""})
        try:
            yield
        finally:
            self.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)

    def one(self, selector: str) -> Any:
        return self.find_element("css selector", selector)

    def text(self, selector: str) -> str:
        return self.one(selector).get_attribute("textContent")

    def press(self, *keys: str) -> None:
        ActionChains(self).send_keys(*keys).perform()

    def throw(self, path: str) -> None:
        """Capitals are throws, and small letters themselves."""
        self.press(*(ARROWS.get(letter, letter) for letter in path))

    def touch(self, *points: tuple[float, float], after: float | None = None) -> None:
        """A finger comes down on the first point and lifts from the last: so many seconds after the
        last touch, or else too long after it for a double tap. The events carry their own times,
        so a busy machine changes nothing."""
        self.clock = self.clock + after if after else max(self.clock + 0.5, time.time())
        for i, (x, y) in enumerate(points):
            self._dispatch("touchMove" if i else "touchStart", [{"x": x, "y": y}])
        self._dispatch("touchEnd", [])
        self._wait_for_frame()

    def pinch(self, centre: tuple[float, float]) -> None:
        """Two fingers part, to zoom in."""
        x, y = centre
        self.clock = max(self.clock + 0.5, time.time())
        for reach in range(30, 121, 15):
            self._dispatch("touchMove" if reach > 30 else "touchStart",
                           [{"x": x - reach, "y": y, "id": 0}, {"x": x + reach, "y": y, "id": 1}])
        self._dispatch("touchEnd", [])
        self._wait_for_frame()

    def _wait_for_frame(self) -> None:
        self.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")

    def _dispatch(self, kind: str, points: list[dict[str, float]]) -> None:
        self.clock += 0.01
        time.sleep(max(0, self.clock + 0.05 - time.time()))  # the future crashes Chromium
        self.execute_cdp_cmd("Input.dispatchTouchEvent",
                             {"type": kind, "touchPoints": points, "timestamp": self.clock})

    def centre(self, selector: str) -> tuple[float, float]:
        x, y = self.execute_script("""
            const box = document.querySelector(arguments[0]).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];""", selector)
        return x, y

    def tap(self, selector: str, after: float | None = None) -> None:
        self.touch(self.centre(selector), after=after)

    def complaints(self) -> list[str]:
        """The console since the last call: errors, and whatever the policy refused."""
        return [entry["message"] for entry in self.get_log("browser")]
