"""How the time and memory to read and write puzzles grow with their number.

Usage: files.py BUILD
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COUNTS = (1_000, 10_000, 100_000)
SIDE = 20
REPEATS = 3


def write_judge_text(path: Path, count: int) -> None:
    rng = random.Random(1)
    rows = [" ".join(rng.choices("0001", k=SIDE)) for _ in range(1000)]
    with path.open("w") as file:
        for _ in range(count):
            cells = "\n".join(rng.choices(rows, k=SIDE))
            file.write(f"{SIDE} {SIDE}\n2{cells[1:-1]}3\n")


def measure(command: list[str]) -> tuple[float, float]:
    """The least seconds, and the peak of resident MiB, of a few runs."""
    seconds, kibibytes = [], []
    for _ in range(REPEATS):
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds.append(time.perf_counter() - start)
        kibibytes.append(usage.ru_maxrss)
        if status != 0:
            sys.exit(f"failed: {command}")
    return min(seconds), max(kibibytes) / 1024


def main() -> None:
    convert = [str(Path(sys.argv[1], "src", "cli", "cornerstone-cli")), "convert"]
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
                seconds, memory = measure(convert + arguments)
                each = seconds / count * 1e6
                print(f"{work:<28}{count:>9}{seconds:>9.3f}{memory:>7.0f}{each:>19.1f}", flush=True)


if __name__ == "__main__":
    main()
