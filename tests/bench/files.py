"""How the time and memory to read and write puzzles grow with their number, and how long an
exported web page takes to open.

Usage: files.py BUILD
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

from programs import peak_mebibytes, wall_seconds

sys.path.append(str(Path(__file__).resolve().parent.parent / "web"))
from browser import Browser  # noqa: E402

COUNTS = (1_000, 10_000, 100_000)
SIDE = 20
REPEATS = 3
PAGE_COUNTS = (20, 1_000)
# Milliseconds from the start of the navigation until a frame with the working page is drawn.
UNTIL_DRAWN = "requestAnimationFrame(() => setTimeout(() => arguments[0](performance.now())))"


def write_judge_text(path: Path, count: int) -> None:
    rng = random.Random(1)
    rows = [" ".join(rng.choices("0001", k=SIDE)) for _ in range(1000)]
    with path.open("w") as file:
        for _ in range(count):
            cells = "\n".join(rng.choices(rows, k=SIDE))
            file.write(f"{SIDE} {SIDE}\n2{cells[1:-1]}3\n")


def least_seconds(command: list[str]) -> float:
    return min(wall_seconds(command, stderr=subprocess.DEVNULL) for _ in range(REPEATS))


def measure_pages(convert: list[str], folder: Path) -> None:
    print(f"\nWeb pages of {SIDE} x {SIDE} boards, in Chromium at 360 x 640, best of {REPEATS}")
    print(f"{'puzzles':>9}{'kB':>9}{'export, s':>12}{'open, s':>10}")
    with Browser() as browser:
        browser.emulate()
        for count in PAGE_COUNTS:
            text, page = folder / "in.txt", folder / "out.html"
            write_judge_text(text, count)
            export = least_seconds([*convert, str(text), str(page)])
            opening = []
            for _ in range(REPEATS):
                browser.visit(page)
                opening.append(browser.execute_async_script(UNTIL_DRAWN) / 1000)
                if str(count) not in browser.text("#tally"):
                    sys.exit("the page did not start")
            size = page.stat().st_size / 1000
            print(f"{count:>9}{size:>9.0f}{export:>12.2f}{min(opening):>10.2f}")


def main() -> None:
    convert = [str(Path(sys.argv[1], "src", "cli", "cornerstone-cli")), "convert", "--force"]
    print(f"Files of {SIDE} x {SIDE} boards, whole process, best of {REPEATS}")
    print(f"{'work':<28}{'puzzles':>9}{'seconds':>9}{'MiB':>7}{'microseconds each':>19}")

    with tempfile.TemporaryDirectory() as folder:
        for count in COUNTS:
            text, collection = Path(folder, "in.txt"), Path(folder, "in.curling")
            write_judge_text(text, count)
            subprocess.run([*convert, text, collection], check=True)
            for work, arguments in {
                "read judge text": [str(text), "-", "--puzzle=1"],
                "read it, write a collection": [str(text), "-"],
                "read a collection": [str(collection), "-", "--puzzle=1"],
            }.items():
                seconds = least_seconds(convert + arguments)
                memory = peak_mebibytes(convert + arguments)
                each = seconds / count * 1e6
                print(f"{work:<28}{count:>9}{seconds:>9.3f}{memory:>7.0f}{each:>19.1f}", flush=True)
        measure_pages(convert, Path(folder))


if __name__ == "__main__":
    main()
