"""How light the window is: start-up beside GNOME Chess, idling, the cost of a frame, and how
opening and saving grow with a collection. docs/internals/performance.md gives the method."""

import argparse
import ctypes
import json
import os
import random
import shutil
import statistics
import sys
import time
from pathlib import Path
from typing import Callable, NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "gui"))
from harness import App, Desktop, home  # noqa: E402

SCREEN = (1600, 1200)
STARTS = 21
DRAGS = 3
IDLE_SECONDS = 5
SHELF = f"resource:///{home.APP_ID.replace('.', '/')}/puzzles/4-bonspiel.curling"


class Reading(NamedTuple):
    frames: int
    cpu_seconds: float
    longest_stall: float


class Screen:
    """Reads the middle pixel cheaply enough to do so every few milliseconds."""

    def __init__(self, desktop: Desktop) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xlib.XOpenDisplay.restype = self.xlib.XGetImage.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(desktop.env["DISPLAY"].encode()))
        self.root = ctypes.c_ulong(self.xlib.XDefaultRootWindow(self.display))

    def pixel(self) -> int:
        all_planes, z_pixmap = ctypes.c_ulong(-1), 2
        image = ctypes.c_void_p(self.xlib.XGetImage(self.display, self.root, SCREEN[0] // 2,
                                                    SCREEN[1] // 2, 1, 1, all_planes, z_pixmap))
        pixel = self.xlib.XGetPixel(image, 0, 0)
        self.xlib.XDestroyImage(image)
        return pixel

    def is_painted(self) -> bool:
        return self.pixel() != 0  # the bare desktop is black


def seconds_until(condition: Callable[[], object]) -> float:
    started = time.monotonic()
    while not condition():
        if time.monotonic() - started > 60:
            sys.exit("lightness: gave up waiting for the window")
        time.sleep(0.002)
    return time.monotonic() - started


def process_folder(app: App) -> Path:
    assert app.process
    return Path("/proc", str(app.process.pid))


def memory_mib(app: App, field: str = "VmRSS") -> float:
    lines = (process_folder(app) / "status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def cpu_seconds(app: App) -> float:
    """Of all its threads, to the nanosecond."""
    clock = ctypes.c_int()
    ctypes.CDLL(None).clock_getcpuclockid(int(process_folder(app).name), ctypes.byref(clock))
    return time.clock_gettime(clock.value)


def settle(app: App) -> None:
    """Waits until the program has done nothing for a moment."""
    def is_resting() -> bool:
        before = cpu_seconds(app)
        time.sleep(0.25)
        return cpu_seconds(app) - before < 0.001

    seconds_until(is_resting)


def start_once(app: App, screen: Screen) -> tuple[float, float, float]:
    """Milliseconds to the first window, and to the middle of it as it stays; then memory."""
    seconds_until(lambda: not screen.is_painted())
    started = time.monotonic()
    app.process = app.launch()
    seconds_until(screen.is_painted)
    changes = [(time.monotonic(), screen.pixel())]
    while time.monotonic() - changes[-1][0] < 0.3:
        time.sleep(0.002)
        if (pixel := screen.pixel()) != changes[-1][1]:
            changes.append((time.monotonic(), pixel))
    settle(app)
    memory = memory_mib(app)
    app.kill()
    for draft in app.home.glob(".local/share/cornerstone/drafts/*"):  # as if it had quit
        draft.unlink()
    return (changes[0][0] - started) * 1000, (changes[-1][0] - started) * 1000, memory


def measure_start(desktop: Desktop) -> None:
    chess = shutil.which("gnome-chess", path=f"{os.environ['PATH']}:/usr/games")
    if not chess:
        sys.exit("lightness: gnome-chess is not installed")
    screen = Screen(desktop)
    with App(desktop) as player, App(desktop) as newcomer, \
            App(desktop, [chess], "org.gnome.Chess") as theirs:
        player.start().activate("win.open-uri", SHELF)
        player.wait_for_text("Throws: 0")
        player.quit()
        for app in (newcomer, theirs):  # warms the caches, and sets the environment
            app.start().kill()
        rounds = [[start_once(app, screen) for app in (player, newcomer, theirs)]
                  for _ in range(STARTS)]

    print(f"Start, median of {STARTS}       gnome-chess  back on a shelf  very first start")
    for index, title in enumerate(["first window, ms", "its board, ms", "resident memory, MiB"]):
        back, first, other = (statistics.median(each[side][index] for each in rounds)
                              for side in range(3))
        print(f"  {title:<22} {other:11.1f}  {back:8.1f} ({back / other:.2f})"
              f"  {first:9.1f} ({first / other:.2f})")


def measure_idle(desktop: Desktop) -> None:
    print(f"Idle for {IDLE_SECONDS} s")
    with App(desktop) as app:
        app.start(animations=True)
        for tab in ("curling", "checkers"):
            app.activate("win.tab", tab)
            settle(app)
            before = cpu_seconds(app)
            time.sleep(IDLE_SECONDS)
            print(f"  {tab + ' tab':<22} {(cpu_seconds(app) - before) * 1000:.2f} ms of CPU time")


def write_collection(path: Path, count: int, size: int, density: float) -> Path:
    """Seeded boards, with the start and the goal towards opposite corners."""
    dice = random.Random(count * size)
    puzzles = []
    for number in range(count):
        cells = dice.choices(".#", [1 - density, density], k=size * size)
        corner = size // 8 * (size + 1)
        cells[corner], cells[-corner - 1] = "S", "G"
        rows = ["".join(cells[row * size:(row + 1) * size]) for row in range(size)]
        puzzles.append({"title": f"Puzzle {number + 1}", "limit": 10, "rows": rows})
    path.write_text(json.dumps({"format": "cornerstone-curling", "version": 1, "puzzles": puzzles}))
    return path


def metered_app(desktop: Desktop) -> App:
    return App(desktop, [home.BUILD / "tests" / "bench" / "metered-window"])


def read_meter(app: App) -> Reading:
    app.activate("app.meter")
    return Reading(*app.state("app.meter"))


def frame_cost(app: App, stops: list[tuple[int, int]]) -> tuple[float, Reading]:
    """Drags through the stops at a frame's interval. Returns milliseconds a frame."""
    moves = [word for stop in stops[1:] for word in ("mousemove", *stop, "sleep", 1 / 60)]
    app.desktop.xdotool("mousemove", *stops[0], "sleep", 0.1)
    read_meter(app)
    app.desktop.xdotool("mousedown", 1, *moves, "mouseup", 1)
    reading = read_meter(app)
    return reading.cpu_seconds * 1000 / reading.frames, reading


def measure_frames(desktop: Desktop) -> None:
    for renderer in ("cairo", "gl"):
        measure_frame(desktop, renderer)


def measure_frame(desktop: Desktop, renderer: str) -> None:
    with metered_app(desktop) as app:
        app.start(write_collection(app.home / "large.curling", 1, 64, 0.2), size=(1200, 900),
                  renderer=renderer)
        app.wait(lambda: len(app.find("grid").children) == 64, "the board")
        grid = app.find("grid")
        left, top = grid.point(0, 0)
        _, _, width, height = grid.extents
        # Each stop is a new cell: along one row, and back along another.
        drags = [[(left + width * (2 * column + 1) // 128, top + height * (2 * row + 1) // 128)
                  for row, columns in ((first, range(2, 62)), (first + 2, range(61, 1, -1)))
                  for column in columns] for first in range(16, 16 + 10 * DRAGS, 10)]

        with_board = sorted(frame_cost(app, stops) for stops in drags)[DRAGS // 2]
        assert app.is_enabled("win.undo"), "the drags painted nothing"
        while app.is_enabled("win.undo"):
            app.activate("win.undo")
        app.activate("app.empty-board")
        time.sleep(2)
        without = sorted(frame_cost(app, stops) for stops in drags)[DRAGS // 2]
        app.kill()

    print(f"Dragging on 64 x 64 with {renderer}, median of {DRAGS}: main thread's CPU time a frame")
    for title, (cost, reading) in (("board", with_board), ("empty drawing area", without)):
        print(f"  {title:<22} {cost:6.2f} ms over {reading.frames} frames, "
              f"longest stall {reading.longest_stall * 1000:.0f} ms")
    print(f"  {'ratio':<22} {with_board[0] / without[0]:6.2f}")


def open_and_save(app: App, count: int) -> str:
    path = write_collection(app.home / f"set-{count}.curling", count, 12, 0.25)
    window = app.start(size=(1200, 900)).window
    settle(app)
    memory_before = memory_mib(app)
    read_meter(app)
    readings = []

    def is_shown() -> bool:
        is_open = path.stem in window.name
        readings.append(read_meter(app))
        return is_open and readings[-1].frames > 0

    home.mark_as_own(app.home, path)
    app.activate("win.open-uri", path.as_uri())
    opening = seconds_until(is_shown)
    time.sleep(1)  # while the sidebar's answers and thumbnails come in
    stall = max(reading.longest_stall for reading in [*readings, read_meter(app)])

    cell = app.cell(5, 5).point()
    read_meter(app)  # reading the widget tree is not the program's own work
    app.desktop.xdotool("mousemove", *cell, "click", 1)
    seconds_until(lambda: window.name.startswith("•"))
    app.activate("win.save")
    saving = seconds_until(lambda: not window.name.startswith("•"))
    stall = max(stall, read_meter(app).longest_stall)
    memory = memory_mib(app, "VmHWM") - memory_before
    app.kill()
    return f"{count:9,} {opening * 1000:12.0f} {saving * 1000:9.0f} {memory:14.1f} " \
        f"{stall * 1000:18.0f}"


def measure_scaling(desktop: Desktop) -> None:
    print("Collections of 12 x 12 boards")
    print("  puzzles  to show, ms  save, ms  more MiB, peak  longest stall, ms")
    for count in (1_000, 10_000, 100_000):
        with metered_app(desktop) as app:
            print(open_and_save(app, count))


def main() -> None:
    parts = {"start": measure_start, "idle": measure_idle, "frame": measure_frames,
             "scaling": measure_scaling}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all)")
    options = parser.parse_args()
    home.BUILD = options.build.resolve()
    if set(options.parts) - set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    for name in options.parts or parts:
        with Desktop(SCREEN) as desktop:
            parts[name](desktop)
        print(flush=True)


if __name__ == "__main__":
    main()
