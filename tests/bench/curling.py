"""Measures the curling solver and the analysis. docs/internals/performance.md has the method.

Whole processes take turns on the same boards, and every answer that is timed is also checked.
"""

import argparse
import json
import statistics
import tempfile
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Optional

from programs import CLI, Command, Run, build_earlier_cli, peak_mebibytes, require, run, spread
from sets import boards, drawings
from sets.boards import Board

ROWS = ("hard", "deep", "analyze", "drawn", "threads", "generate", "memory")
SETS = ("hard", "deep", "drawn")
PARTS = 5
REPEATS = 3
DEEP_LIMIT = 99
# Of the seeded deep boards, only those count that IDA* finishes within this many positions.
IDA_NODES = 1_000_000
IDA_NODES_FOR_FILES = 1_000_000_000
FRAME_SECONDS = 0.016
# A board for two threads takes one at least this long, in some build.
SLOW_SECONDS = 0.05
GENERATED = 40
IDEAS = ("clearing", "return", "retreat", "decoy")
# Of the drawn boards, the one whose bounds stay farthest apart.
ENDLESS_DRAWING = 54

Answer = dict[str, Any]


def objects(result: Run) -> list[Answer]:
    return [json.loads(line) for line in result.output.splitlines()]


def report(work: str, *results: str) -> None:
    print(work, *results, sep="\n    ", flush=True)


class Bench:
    def __init__(self, build: Path, against: Optional[str], files: dict[str, Path],
                 scratch: Path) -> None:
        self.cli = build / CLI
        self.baseline = build / "tests/bench/curling-baseline"
        self.earlier = {against: build_earlier_cli(against, build)} if against else {}
        self.builds = {"this build": self.cli, **self.earlier}
        self.files = files
        self.scratch = scratch

    def file(self, contents: Sequence[Board]) -> Path:
        return boards.write(self.scratch / "boards.txt", contents)

    def parts(self, name: str, make: Callable[[int], list[Board]]) -> list[list[Board]]:
        """Each part has a seed of its own. A file is measured whole, as many times."""
        if name in self.files:
            return [boards.read(self.files[name])] * PARTS
        return [make(seed) for seed in range(PARTS)]

    def solve(self, cli: Path, contents: Sequence[Board], *options: object) -> list[Answer]:
        """Solves with no limit to speak of, and replays every path."""
        answers = objects(run([cli, "solve", "--json", "--limit", 255, *options],
                              self.file(contents)))
        for board, answer in zip(contents, answers, strict=True):
            require(not answer["path"] or board.is_solved_by(answer["path"]), "a path is wrong")
        return answers

    def race(self, arguments: Command, contents: Sequence[Board], copies: int) -> dict[str, Run]:
        """The median run of this build, named "", and of the earlier one, for one copy of the
        boards. They take turns, so that a change in load falls on both."""
        source = self.file([*contents] * copies)
        runs: dict[str, list[Run]] = {}
        for _ in range(REPEATS):
            for name, cli in {"": self.cli, **self.earlier}.items():
                seconds, output = run([cli, *arguments, "--threads", 1], source)
                first_copy = "\n".join(output.splitlines()[:len(contents)])
                runs.setdefault(name, []).append(Run(seconds / copies, first_copy))
        return {name: sorted(each)[REPEATS // 2] for name, each in runs.items()}

    def report_races(self, work: str, races: Sequence[dict[str, Run]]) -> None:
        require(all(len({each.output for each in race.values()}) == 1 for race in races),
                f"the answers differ on {work}")
        ratios = {name: [race[name].seconds / race[""].seconds for race in races]
                  for name in races[0] if name}
        report(work, *(f"{spread(each, 1 if min(each) > 5 else 2)} times as fast as {name}"
                       for name, each in ratios.items()))

    def make_hard(self, seed: int) -> list[Board]:
        candidates = [board for step in range(5) for board in
                      boards.scatter(100 + 5 * seed + step, 600, 20, 0.3 + 0.05 * step, True)]
        answers = run([self.cli, "solve", "--limit", 14], self.file(candidates)).output.split()
        hard = [board for board, answer in zip(candidates, answers) if int(answer) >= 9]
        return [hard[index * len(hard) // 1000] for index in range(1000)]

    @cached_property
    def hard_parts(self) -> list[list[Board]]:
        return self.parts("hard", self.make_hard)

    def hard(self) -> None:
        races = []
        for part in self.hard_parts:
            race = self.race(["solve"], part, 20)
            seconds, output = run([self.baseline, "plain", 10], self.file(part))
            races.append({**race, "the plain search": Run(seconds, output.strip())})
        self.report_races("hard boards", races)

    @staticmethod
    def make_deep(seed: int) -> list[Board]:
        kinds = ((20, 0.7), (20, 0.9), (24, 0.88), (32, 0.5), (40, 0.3), (64, 0.05))
        return [board for index, (side, density) in enumerate(kinds)
                for board in boards.scatter(200 + 10 * seed + index, 20, side, density, True)]

    def deep(self) -> None:
        nodes = IDA_NODES_FOR_FILES if "deep" in self.files else IDA_NODES
        parts = self.parts("deep", self.make_deep)
        races = []
        finished: set[Board] = set()
        for index, part in enumerate(parts):
            if index == 0 or part is not parts[0]:
                ida = run([self.baseline, "ida", DEEP_LIMIT, nodes], self.file(part)).output.split()
            kept = [each for each in zip(part, ida[::2], ida[1::2]) if each[1] != "?"]
            finished.update(board for board, _, _ in kept)
            race = self.race(["solve", "--limit", DEEP_LIMIT], [board for board, _, _ in kept], 5)
            race["IDA*"] = Run(sum(float(seconds) for _, _, seconds in kept),
                               "\n".join(answer for _, answer, _ in kept))
            races.append(race)
        self.report_races(f"{len(finished)} deep boards", races)
        if left_out := [board for part in parts for board in part if board not in finished]:
            self.report_decided(f"{len(left_out)} deep boards on which IDA* gave up",
                                self.give_a_second(left_out))

    def analyze(self) -> None:
        races = []
        for index, part in enumerate(self.hard_parts):
            sample = part[index::25]
            race = self.race(["analyze"], sample, 10)
            grids = {name: [(each["toggle"], each["goal"]) for each in objects(result)]
                     for name, result in race.items()}
            plain = run([self.baseline, "toggles", 10], self.file(sample))
            toggles = [cell for grid, _ in grids[""] for row in grid for cell in row]
            require([str(cell) for cell in toggles if cell is not None] == plain.output.split(),
                    "the toggles differ")
            # Of the output, only the grids must agree: the rating's formula may have changed.
            race = {name: Run(each.seconds, str(grids[name])) for name, each in race.items()}
            race["the plain search on each toggled board"] = Run(plain.seconds, race[""].output)
            races.append(race)
        self.report_races("analyze on hard boards", races)

    def give_a_second(self, contents: Sequence[Board]) -> dict[str, list[Answer]]:
        return {name: self.solve(cli, contents, "--threads", 1, "--time-limit", 1)
                for name, cli in self.builds.items()}

    @staticmethod
    def report_decided(work: str, results: dict[str, list[Answer]]) -> None:
        lines = []
        for name, answers in results.items():
            undecided = [each for each in answers if each["status"] == "timeout"]
            bounds = ", ".join(f"{each['lower_bound']} to {each['throws'] or '?'}"
                               for each in undecided)
            seconds = [each["seconds"] for each in answers]
            lines.append(f"{name}: {sum(each > FRAME_SECONDS for each in seconds)} over "
                         f"{1000 * FRAME_SECONDS:.0f} ms, {sum(seconds):.2f} s in all, "
                         f"{len(undecided)} undecided after 1 s"
                         + (f"; their bounds are {bounds}" if undecided else ""))
        for both in zip(*results.values()):
            shortest = min((len(each["path"]) for each in both if each["path"]), default=256)
            require(all(each["lower_bound"] <= shortest for each in both), "the answers differ")
        report(work, *lines)

    @cached_property
    def drawings(self) -> list[Board]:
        path = self.files.get("drawn")
        return boards.read(path) if path else drawings.draw(1, 2800)

    @cached_property
    def drawings_solved(self) -> dict[str, list[Answer]]:
        return self.give_a_second(self.drawings)

    def drawn(self) -> None:
        self.report_decided(f"{len(self.drawings)} drawn boards", self.drawings_solved)
        answers = self.drawings_solved["this build"]
        pathless = [board for board, answer in zip(self.drawings, answers)
                    if answer["status"] == "timeout" and not answer["path"]]
        later = (self.solve(self.cli, [board], "--threads", 1, "--time-limit", 10)[0]
                 for board in pathless)
        print("    with neither a path nor a proof after 10 s:",
              sum(each["status"] == "timeout" and not each["path"] for each in later))
        path = self.files.get("drawn")
        if path and path.with_suffix(".ans").exists():
            check_known(answers, path.with_suffix(".ans").read_text().split())

    def speedup(self, cli: Path, board: Board) -> float:
        runs = [self.solve(cli, [board], "--threads", 1 + i % 2)[0] for i in range(2 * REPEATS)]
        require(len({(each["status"], each["path"]) for each in runs}) == 1, "paths differ")
        one, two = (statistics.median(each["seconds"] for each in runs[i::2]) for i in (0, 1))
        return one / two

    def threads(self) -> None:
        is_slow = [any(each["seconds"] > SLOW_SECONDS for each in answers)
                   for answers in zip(*self.drawings_solved.values())]
        lines = []
        for name, answers in self.drawings_solved.items():
            ratios = [self.speedup(self.builds[name], board)
                      for board, answer, slow in zip(self.drawings, answers, is_slow)
                      if slow and answer["status"] != "timeout"]
            lines.append(f"{name}: {spread(ratios, 2)} times as fast as on one, "
                         f"{len(ratios)} boards" if ratios else f"{name}: no such board")
        report("the slow drawn boards that are decided, each on two threads", *lines)

    def describe_packs(self, packs: Sequence[Run]) -> str:
        """By this build's analysis, whichever made them."""
        analyses = []
        for pack in packs:
            (self.scratch / "pack.curling").write_text(pack.output)
            analyses += objects(run([self.cli, "analyze", self.scratch / "pack.curling"]))
        kinds = [idea["kind"] for each in analyses for idea in each["ideas"]]
        return (f"rating {statistics.mean(each['difficulty'] for each in analyses):.0f}, "
                + ", ".join(f"{kinds.count(kind) / len(analyses):.2f} {kind}s" for kind in IDEAS))

    def generate(self) -> None:
        packs: dict[str, list[Run]] = {name: [] for name in self.builds}
        for part in range(PARTS):
            for name, cli in self.builds.items():
                packs[name].append(run([cli, "generate", "--size", "20x20", "--throws", 10,
                                        "--count", GENERATED, "--seed", 1000 * part,
                                        "--threads", 1]))
        lines = [f"{name}: {spread([1000 * pack.seconds / GENERATED for pack in each])} ms, "
                 f"{self.describe_packs(each)}" for name, each in packs.items()]
        for name in self.earlier:
            ratios = [old.seconds / new.seconds
                      for old, new in zip(packs[name], packs["this build"])]
            lines.append(f"{spread(ratios, 2)} times as fast as {name}")
        report(f"generate 20 x 20 in 10 throws, for each of {PARTS * GENERATED} puzzles", *lines)

    def memory(self) -> None:
        small = peak_mebibytes([self.cli, "solve", self.file(self.hard_parts[0])])
        report(f"memory, {len(self.hard_parts[0])} hard boards", f"{small:.1f} MiB")
        endless = self.file(drawings.draw(1, ENDLESS_DRAWING + 1)[-1:])
        large = peak_mebibytes([self.cli, "solve", "--limit", 255, "--time-limit", 10, endless])
        report("memory, a search stopped after 10 s", f"{large:.1f} MiB")


def check_known(answers: Sequence[Answer], known: Sequence[str]) -> None:
    """Each word is an answer, -1, <=N for the length of a path that is known, or ?."""
    excess = []
    for answer, word in zip(answers, known, strict=True):
        if word == "?":
            continue
        length = int(word.removeprefix("<="))
        shortest = len(answer["path"]) if answer["path"] else 256
        least = 0 if word[0] == "<" else 256 if length < 0 else length
        most = 256 if length < 0 else length
        require(answer["lower_bound"] <= most and shortest >= least, f"an answer is not {word}")
        if answer["status"] == "timeout" and length > 0:
            excess.append(f"{shortest - length:+}" if answer["path"] else "no path")
    print("    no answer differs from those known; the undecided boards' paths against theirs:",
          *excess)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}")
    parser.add_argument("--against", metavar="REV", help="compare with this commit too")
    for name in SETS:
        parser.add_argument(f"--{name}", type=Path, metavar="FILE",
                            help=f"judge text to use in place of the seeded {name} boards")
    arguments = parser.parse_intermixed_args()
    for row in arguments.rows:
        if row not in ROWS:
            parser.error(f"{row} is not one of {', '.join(ROWS)}")
    files = {name: getattr(arguments, name) for name in SETS if getattr(arguments, name)}
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.build.resolve(), arguments.against, files, Path(scratch))
        print("Curling: each figure is a median, with its range", flush=True)
        for row in arguments.rows or ROWS:
            getattr(bench, row)()


if __name__ == "__main__":
    main()
