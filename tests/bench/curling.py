"""Times the curling solver, the analysis and the generator against their targets.

Whole processes run side by side, and every answer that is timed is also checked. The public sets
and yardsticks are used if they are in CS_SHARED_DIR, or in `shared` beside the project. If not,
the boards are seeded and the tests' oracle stands in for both yardsticks, so no target applies.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import curling_boards as boards
from curling_boards import Board

ROOT = Path(__file__).resolve().parents[2]
OUT_OF_TIME = 3
REPEATS = 3
SEEDS = 20
SLOW_SECONDS = 0.2
# Of a sparse board that the solver can neither solve nor prove impossible.
ENDLESS_SEED = 998
# The oracle takes days over boards like the public deep set, so its own are shallower.
DEEP_LIMIT = {True: 99, False: 15}

Command = Sequence[object]


class Run(NamedTuple):
    seconds: float
    output: str

    def objects(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines()]


def require(condition: bool, failure: str) -> None:
    if not condition:
        sys.exit(f"curling benchmark: {failure}")


def run(command: Command, source: Path = Path(os.devnull)) -> Run:
    # To a file, so that nothing of ours runs beside the process to read a pipe.
    with source.open() as stdin, tempfile.TemporaryFile("w+") as stdout:
        began = time.perf_counter()
        status = subprocess.call([str(word) for word in command], stdin=stdin, stdout=stdout)
        seconds = time.perf_counter() - began
        require(status in (0, OUT_OF_TIME), f"{command[0]} exited with {status}")
        stdout.seek(0)
        return Run(seconds, stdout.read())


def median_run(runs: Sequence[Run]) -> Run:
    return sorted(runs)[len(runs) // 2]


def race(ours: Command, theirs: Command, source: Path) -> tuple[Run, Run]:
    """The median run of each, taking turns so that a change in load falls on both."""
    rounds = [(run(ours, source), run(theirs, source)) for _ in range(REPEATS)]
    require(len({each.output for both in rounds for each in both}) == 1, "the answers differ")
    return median_run([both[0] for both in rounds]), median_run([both[1] for both in rounds])


class Bench:
    def __init__(self, build: Path, shared: Path, scratch: Path) -> None:
        self.cli = build / "src/cli/cornerstone-cli"
        self.oracle = build / "tests/bench/curling-oracle"
        self.shared = shared
        self.is_public = shared.is_dir()
        self.scratch = scratch

    def yardstick(self, name: str) -> Path:
        if not self.is_public:
            return self.oracle
        run(["cc", "-O2", self.shared / f"{name}.c", "-o", self.scratch / name])
        return self.scratch / name

    def load(self, name: str, stand_in: Callable[[], list[Board]]) -> list[Board]:
        return boards.read(self.shared / f"{name}.txt") if self.is_public else stand_in()

    def file(self, contents: Sequence[Board]) -> Path:
        return boards.write(self.scratch / "boards.txt", contents)

    def solve(self, contents: Sequence[Board], *options: object) -> list[dict[str, Any]]:
        """Solves with no limit to speak of, and replays every path."""
        command = [self.cli, "solve", "--json", "--limit", 255, *options]
        answers = run(command, self.file(contents)).objects()
        for board, answer in zip(contents, answers, strict=True):
            require(not answer["path"] or board.is_solved_by(answer["path"]), "a path is wrong")
        return answers

    def report(self, work: str, result: str, target: str, is_met: bool) -> None:
        verdict = f"; target {target}: {'met' if is_met else 'MISSED'}" if self.is_public else ""
        print(f"{work}\n    {result}{verdict}", flush=True)

    def report_ratio(self, work: str, ours: float, theirs: float, name: str, target: int) -> None:
        name = f"{name}.c" if self.is_public else "the oracle"
        result = f"{theirs / ours:.1f} times as fast as {name} ({ours:.3f} s, {theirs:.3f} s)"
        self.report(work, result, str(target), theirs / ours >= target)

    @cached_property
    def hard_boards(self) -> list[Board]:
        return self.load("hard", lambda: boards.scatter(1, 1000, 20, 0.45))

    @cached_property
    def frontier_boards(self) -> list[Board]:
        return self.load("frontier", lambda: boards.scatter(3, 12, 64, 0.6, corners=True))

    @cached_property
    def deep_race(self) -> tuple[Run, Run]:
        deep = self.load("deep", lambda: boards.scatter(2, 48, 20, 0.5, corners=True))
        limit = DEEP_LIMIT[self.is_public]
        ours = [self.cli, "solve", "--threads", 1, "--limit", limit]
        return race(ours, [self.yardstick("reference"), limit], self.file(deep))

    @cached_property
    def slow_boards(self) -> list[Board]:
        """No board of the public sets takes long enough, so this sifts thousands of the two kinds
        that can: nearly solid, and large and nearly empty."""
        candidates = [*boards.scatter(4, 12000, 24, 0.88), *boards.scatter(5, 6000, 30, 0.92),
                      *boards.scatter(6, 3000, 64, 0.025)]
        answers = self.solve(candidates, "--threads", 1, "--time-limit", 1.5)
        return [
            board
            for board, answer in zip(candidates, answers)
            if answer["seconds"] >= SLOW_SECONDS and answer["status"] != "timeout"
        ]

    def hard(self) -> None:
        ours, theirs = race(
            [self.cli, "solve", "--threads", 1],
            [self.yardstick("plain")],
            self.file(self.hard_boards * 10),
        )
        self.report_ratio("hard ten times, one thread", ours.seconds, theirs.seconds, "plain", 8)

    def deep(self) -> None:
        ours, theirs = self.deep_race
        self.report_ratio("deep, one thread", ours.seconds, theirs.seconds, "reference", 5)

    def threads(self) -> None:
        ratios = []
        for board in self.slow_boards:
            runs = [self.solve([board], "--threads", 1 + i % 2)[0] for i in range(2 * REPEATS)]
            require(len({(each["status"], each["path"]) for each in runs}) == 1, "paths differ")
            one, two = (statistics.median(each["seconds"] for each in runs[i::2]) for i in (0, 1))
            if one >= SLOW_SECONDS:
                ratios.append(one / two)
        require(len(ratios) > 0, f"no board took one thread {SLOW_SECONDS} s")
        median = statistics.median(ratios)
        self.report(
            f"one board on two threads, {len(ratios)} seeded boards",
            f"{median:.2f} times as fast as one (median; {min(ratios):.2f} to {max(ratios):.2f})",
            "1.6",
            median >= 1.6,
        )

    def frontier(self) -> None:
        answers = self.solve(self.frontier_boards, "--time-limit", 1)
        lengths = [len(answer["path"]) for answer in answers if answer["path"]]
        result = f"{len(lengths)} of {len(answers)} solved, in {' '.join(map(str, lengths))} throws"
        is_met = len(lengths) == len(answers)
        if self.is_public and is_met:
            known = map(int, (self.shared / "frontier.best").read_text().split())
            excess = [length - best for length, best in zip(lengths, known, strict=True)]
            result += f"; {sum(each < 0 for each in excess)} shorter than the best known"
            is_met = max(excess) <= 0
        self.report("frontier, 1 s a board", result, "all, none longer", is_met)

    def proofs(self) -> None:
        answers = self.solve(self.frontier_boards, "--time-limit", 60)
        proven = sum(answer["status"] != "timeout" for answer in answers)
        slowest = max(answer["seconds"] for answer in answers)
        print("frontier, 60 s a board")
        print(f"    {proven} of {len(answers)} proven; the slowest took {slowest:.4f} s")

    def analyze(self) -> None:
        command = [self.cli, "analyze", "--threads", 1]
        # The toggled boards of all 1,000 would take plain.c over a minute, so it gets a sample.
        sample = self.hard_boards[::4]
        source = self.file(sample)
        ours = median_run([run(command, source) for _ in range(REPEATS)])
        plain = self.yardstick("plain")
        seconds = 0.0
        for board, analysis in zip(sample, ours.objects(), strict=True):
            theirs = run([plain], self.file(list(board.toggled())))
            toggles = [cell for row in analysis["toggle"] for cell in row if cell is not None]
            require(toggles == list(map(int, theirs.output.split())), "the toggles differ")
            seconds += theirs.seconds
        work = f"analyze on {len(sample)} of the hard boards, one thread"
        self.report_ratio(work, ours.seconds, seconds, "plain", 20)

    def generate(self) -> None:
        whole = self.deep_race[1].seconds
        for size, throws, divisor in (("8x8", 10, 50), ("20x20", 10, 50), ("20x20", 25, 2)):
            order = [self.cli, "generate", "--size", size, "--throws", throws, "--unique"]
            runs = [run([*order, "--threads", 1, "--seed", seed]) for seed in range(SEEDS)]
            for each in runs:
                made = self.scratch / "made.curling"
                made.write_text(each.output)
                counted = run([self.cli, "solve", "--count"], made).output
                require(counted == f"{throws} 1\n", "a generated puzzle is wrong")
            median = statistics.median(each.seconds for each in runs)
            self.report(
                f"generate {size} in {throws} throws, unique, median of {SEEDS} seeds",
                f"1/{whole / median:.0f} of the yardstick's time on deep ({median:.3f} s)",
                f"1/{divisor}",
                median <= whole / divisor,
            )

    def peak_mebibytes(self, contents: Sequence[Board], *options: object) -> float:
        """The process's own high-water mark, which unlike ru_maxrss leaves out what Python had
        when it forked. It is read until the process ends, so the last millisecond may be missed."""
        command = [self.cli, "solve", *options, self.file(contents)]
        peak = 0
        with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                    if line.startswith("VmHWM:"):
                        peak = max(peak, int(line.split()[1]))
                time.sleep(0.0002)
        require(process.returncode in (0, OUT_OF_TIME), "solve failed")
        return peak / 1024

    def memory(self) -> None:
        contest = self.load("judge", lambda: self.hard_boards)
        small = self.peak_mebibytes(contest)
        self.report("memory, 1,000 contest boards", f"{small:.1f} MiB", "under 16", small < 16)
        endless = boards.scatter(ENDLESS_SEED, 1, 64, 0.04)
        large = self.peak_mebibytes(endless, "--limit", 255, "--time-limit", 15)
        self.report("memory, a search stopped after 15 s", f"{large:.1f} MiB", "256", large <= 256)


ROWS = ("hard", "deep", "threads", "frontier", "proofs", "analyze", "generate", "memory")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}")
    arguments = parser.parse_args()
    for row in arguments.rows:
        if row not in ROWS:
            parser.error(f"{row} is not one of {', '.join(ROWS)}")
    shared = Path(os.environ.get("CS_SHARED_DIR", ROOT.parent / "shared")) / "curling"
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.build.resolve(), shared, Path(scratch))
        print("Curling, on", "the public sets" if bench.is_public else "seeded boards", flush=True)
        for row in arguments.rows or ROWS:
            getattr(bench, row)()


if __name__ == "__main__":
    main()
