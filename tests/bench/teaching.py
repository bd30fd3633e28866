"""How long `suite` and `check` take, whether wrong programs get through, how many are given their
true cause, and what it costs to watch a search of about a million positions."""

import argparse
import collections
import json
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from programs import CLI, require, wall_seconds
from sets import fresh_changes, held_out_changes

TESTS = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(TESTS / "cli"), str(TESTS / "gui")]
import lightness  # noqa: E402
import students  # noqa: E402
from harness import Desktop, home  # noqa: E402


def measure_checking(cli: str, seed_count: int) -> None:
    seeds = [f"--seed={seed}" for seed in range(seed_count)]

    def row(name: str, times: list[float]) -> None:
        print(f"{name:<36}{len(times):>6}{statistics.median(times):>9.2f}{max(times):>9.2f}")

    def python_row(name: str, source: str, status: int, count: int) -> None:
        row(name, [wall_seconds([cli, "check", seed, sys.executable, "-c", source], status)
                   for seed in seeds[:count]])

    print(f"{'whole process, seconds':<36}{'runs':>6}{'median':>9}{'longest':>9}")
    row("make the suite", [wall_seconds([cli, "suite", seed]) for seed in seeds])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        right = str(students.build(folder, students.DEPTH_FIRST))
        row("check a right program in C", [wall_seconds([cli, "check", s, right]) for s in seeds])
        python_row("check a right program in Python", students.PYTHON, 0, len(seeds))
        limit_of_nine = students.PYTHON.replace(">= 10", ">= 9")
        python_row("explain a wrong program in Python", limit_of_nine, 4, 3)
        python_row("explain a hang in Python", students.PYTHON.replace(">= 10", ">= 99"), 4, 1)

        suites = [subprocess.check_output([cli, "suite", seed]) for seed in seeds]
        answers = [subprocess.check_output([right], input=text) for text in suites]
        times, passes = [], 0
        for slip in students.SLIPS:
            wrong = str(students.build_slip(folder, slip))
            times.append(wall_seconds([cli, "check", wrong], 4))
            for text, expected in zip(suites, answers):
                given = subprocess.run([wrong], input=text, capture_output=True).stdout
                passes += given == expected
        row("explain a wrong program in C", times)
    print(f"{len(times)} wrong programs on {len(seeds)} seeds: {passes} runs passed")


def prepare(file: Path, source: str) -> list[str]:
    """Compiles a program if need be, and returns the command that runs it."""
    file.write_text(source)
    if file.suffix == ".java":
        subprocess.run(["javac", file], check=True)
        return ["java", "-cp", str(file.parent), file.stem]
    if file.suffix in (".c", ".cpp"):
        program = str(file.with_suffix(""))
        subprocess.run(["cc" if file.suffix == ".c" else "c++", "-w", "-O1", "-o", program, file],
                       check=True)
        return [program]
    return [sys.executable if file.suffix == ".py" else "node", str(file)]


def measure_diagnosis(cli: str, title: str,
                      programs: dict[str, tuple[str, list[held_out_changes.Change]]]) -> None:
    outcomes: collections.Counter[str] = collections.Counter()

    def check(file: Path, source: str) -> dict:
        command = [cli, "check", "--json", "--", *prepare(file, source)]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, cwd=file.parent).stdout)

    with tempfile.TemporaryDirectory() as folder:
        for name, (source, changes) in programs.items():
            require(check(Path(folder, name), source)["verdict"] == "right", f"{name} is wrong")
            for old, new, causes in changes:
                require(old in source, f"{name} has no “{old}”")
                report = check(Path(folder, name), source.replace(old, new, 1))
                outcome = ("passed" if report["verdict"] == "right" else
                           "not named" if report["cause"] is None else
                           "named rightly" if report["cause"] in causes.split() else
                           "named wrongly")
                outcomes[outcome] += 1
                if outcome != "named rightly":
                    print(f"  {name}: {old!r} to {new!r}: {outcome} "
                          f"({report['verdict']}, {report['cause']})", flush=True)
    print(f"{outcomes.total()} {title} changes:", ", ".join(
        f"{outcomes[outcome]} {outcome}"
        for outcome in ("named rightly", "named wrongly", "not named", "passed")))


def measure_watching(side: int, limit: int) -> None:
    dice = random.Random(3)
    cells = [["#" if dice.random() < 0.27 else "." for _ in range(side)] for _ in range(side)]
    cells[side // 2][side // 2], cells[2][3] = "S", "G"
    puzzle = {"limit": limit, "rows": ["".join(row) for row in cells]}

    with Desktop(lightness.SCREEN) as desktop, lightness.metered_app(desktop) as app:
        path = app.home / "wide.curling"
        path.write_text(json.dumps({"format": "cornerstone-curling", "version": 1,
                                    "puzzles": [puzzle]}))
        app.start(path, size=(1200, 900)).wait_for_text("throws")
        lightness.settle(app)
        memory = lightness.memory_mib(app)
        app.press("F5")
        app.click("slider", "Speed")
        app.press("End")
        lightness.settle(app)
        play = app.find("button", "Run the Search").point()
        lightness.read_meter(app)
        desktop.xdotool("mousemove", *play, "click", 1)
        lightness.settle(app)
        reading = lightness.read_meter(app)
        print(f"Watching {side} x {side}, limit {limit}. {app.wait_for_text('Positions so far')}\n"
              f"  {reading.cpu_seconds * 1000 / reading.frames:.1f} ms of CPU time a frame over "
              f"{reading.frames} frames, longest stall {reading.longest_stall * 1000:.0f} ms, "
              f"{lightness.memory_mib(app, 'VmHWM') - memory:.0f} MiB more at the peak")
        app.kill()


def main() -> None:
    parts = ["checking", "held-out", "fresh", "watching"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("seeds", type=int, nargs="?", default=10)
    parser.add_argument("--part", action="append", choices=parts)
    options = parser.parse_args()
    parts = options.part or parts

    home.BUILD = options.build.resolve()
    if "checking" in parts:
        measure_checking(str(home.BUILD / CLI), options.seeds)
    if "held-out" in parts:
        measure_diagnosis(str(home.BUILD / CLI), "held-out", held_out_changes.PROGRAMS)
    if "fresh" in parts:
        measure_diagnosis(str(home.BUILD / CLI), "fresh", fresh_changes.PROGRAMS)
    if "watching" in parts:
        measure_watching(20, 14)
        measure_watching(64, 60)


if __name__ == "__main__":
    main()
