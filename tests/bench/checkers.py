"""Measures the checkers AI's strength by matches under the shared referee.

table   Expert against each sparring partner, in every variant, at 20 ms a move
hard    Hard against the searching partner, likewise
ladder  each level against the one below it, at their own budgets; repeats under any load
"""

import argparse
import math
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

PARTS = ("table", "hard", "ladder")
VARIANTS = ("classic", "ugolki-3x3", "ugolki-3x4", "ugolki-triangle")
LEVELS = ("simple", "easy", "medium", "hard", "expert")
# The least score in percent, in classic and in Ugolki.
PARTNER_TARGETS = {"search": (75, 75), "camper": (100, 100), "greedy": (95, 99)}
LADDER_TARGETS = {"classic": 60, "ugolki-3x3": 70}
TABLE_GAMES = 100
LADDER_GAMES = 40
TIMED = "movetime 20"
# With no limit, a level spends its own node budget.
OWN_BUDGET = ""
HEADINGS = ("variant", "match", "as Black", "as White", "last move", "score", "95% in", "target")
REPORT = re.compile(r"Black \+(\d+) =(\d+) -(\d+), as White \+(\d+) =(\d+) -(\d+), (\d+) to the")


@dataclass(frozen=True)
class Match:
    variant: str
    level: str
    opponent: str  # a level or a sparring partner
    games: int
    go: str
    target: float

    def cost(self) -> int:
        """Roughly how long it takes, so that the longest can start first."""
        thinkers = (self.level == "expert") + (self.opponent == "search")
        return self.games * thinkers * (5 if self.variant == "classic" else 2)


def plan(parts: list[str], variants: list[str], games: int | None) -> list[Match]:
    matches = []
    for variant in variants:
        if "table" in parts:
            count = games or TABLE_GAMES
            for partner, targets in PARTNER_TARGETS.items():
                target = targets[variant != "classic"]
                matches.append(Match(variant, "expert", partner, count, TIMED, target))
        if variant not in LADDER_TARGETS:
            continue
        rung = games or LADDER_GAMES
        if "hard" in parts:
            # To beat it is to score half a point more than half.
            matches.append(Match(variant, "hard", "search", rung, TIMED, 50 + 50 / rung))
        if "ladder" in parts:
            target = LADDER_TARGETS[variant]
            for below, level in zip(LEVELS, LEVELS[1:]):
                matches.append(Match(variant, level, below, rung, OWN_BUDGET, target))
    return sorted(matches, key=Match.cost, reverse=True)


def interval(points: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval in percent. Unlike the usual one, it has width at a score of 100%."""
    z = 1.96
    centre = points + z * z / 2
    spread = z * math.sqrt(points * (games - points) / games + z * z / 4)
    return 100 * (centre - spread) / (games + z * z), 100 * (centre + spread) / (games + z * z)


def play(match: Match, cli: Path, referee: Path, sparring: Path, seed: int) -> str:
    """Returns the match's row of the table."""
    engine = shlex.join([str(cli), "engine"])
    command = [sys.executable, str(referee), "match", engine]
    if match.opponent in LEVELS:
        command += [engine, "--b", f"Level={match.opponent}"]
    else:
        command += [shlex.join([str(sparring), match.opponent])]
    command += ["--a", f"Level={match.level}", "--variant", match.variant, "--go", match.go]
    command += ["--games", str(match.games), "--seed", str(seed)]

    result = subprocess.run(command, capture_output=True, text=True)
    found = REPORT.search(result.stdout)
    if result.returncode != 0 or found is None:
        sys.exit(f"{shlex.join(command)} failed:\n{result.stdout}{result.stderr}")

    counts = [int(number) for number in found.groups()]
    points = counts[0] + counts[3] + (counts[1] + counts[4]) / 2
    score = 100 * points / match.games
    return row(
        match.variant,
        f"{match.level} v {match.opponent}",
        "+{} ={} -{}".format(*counts[0:3]),
        "+{} ={} -{}".format(*counts[3:6]),
        str(counts[6]),
        f"{score:.1f}%",
        "{:.0f}-{:.0f}%".format(*interval(points, match.games)),
        f"{match.target:.0f}% {'met' if score >= match.target else 'MISSED'}",
    )


def row(*cells: str) -> str:
    return "{:<16} {:<16} {:<12} {:<12} {:>9} {:>7} {:>9}  {}".format(*cells)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all")
    parser.add_argument("--variant", action="append", choices=VARIANTS, help="default: all")
    parser.add_argument("--games", type=positive, help="in each match, instead of 100 and 40")
    parser.add_argument("--jobs", type=positive, default=1, help="matches at once, a core each")
    parser.add_argument("--seed", type=int, default=1, help="chooses the openings")
    args = parser.parse_args()

    project = Path(__file__).resolve().parents[2]
    shared = Path(os.environ.get("CS_SHARED_DIR", project.parent / "shared")) / "checkers"
    referee = shared / "referee.py"
    if not referee.is_file():
        print(f"checkers: skipped, since the referee and sparring partners are not in {shared}")
        return

    cli = args.build.resolve() / "src" / "cli" / "cornerstone-cli"
    matches = plan(args.part or list(PARTS), args.variant or list(VARIANTS), args.games)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(args.jobs) as pool:
        sparring = Path(folder) / "sparring"
        popcount = ["-mpopcnt"] if os.uname().machine == "x86_64" else []
        subprocess.run(["cc", "-O2", *popcount, "-o", sparring, shared / "sparring.c"], check=True)

        print(row(*HEADINGS))
        for line in pool.map(lambda match: play(match, cli, referee, sparring, args.seed), matches):
            print(line, flush=True)


if __name__ == "__main__":
    main()
