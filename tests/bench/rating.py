"""How well the rating ranks puzzles of equal length by effort: rating.py BUILD [--help]."""

import argparse
import json
import statistics
import tempfile
from collections.abc import Sequence
from pathlib import Path

from programs import CLI, build_earlier_cli, run
from sets.players import PLAYERS, efforts

ORDERS = [("7x7", 6), ("9x9", 9), ("8x8", 11), ("14x14", 8)]
PUZZLES = 100


def ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float:
    return statistics.correlation(ranks(first), ranks(second))


def measure(programs: list[Path], size: str, throws: int, seed: int, file: Path) -> list[str]:
    file.write_text(run([programs[0], "generate", "--size", size, "--throws", throws,
                         "--count", PUZZLES, "--seed", seed]).output)
    ratings = [[json.loads(line)["difficulty"]
                for line in run([program, "analyze", file]).output.splitlines()]
               for program in programs]
    played = [efforts(puzzle["rows"], throws) for puzzle in json.loads(file.read_text())["puzzles"]]
    form = "{:.2f} ({:.2f})" if len(programs) > 1 else "{:.2f}"
    return [form.format(*(rank_correlation(rating, effort) for rating in ratings))
            for effort in zip(*played)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--against", metavar="REV", help="show this commit's rating in brackets")
    parser.add_argument("--seed", type=int, default=0, help="for other puzzles")
    arguments = parser.parse_args()
    programs = [arguments.build / CLI]
    if arguments.against:
        programs.append(build_earlier_cli(arguments.against, arguments.build))
    print("| Generated puzzles |", " | ".join(player.__name__ for player in PLAYERS), "|")
    print("| --- " * (1 + len(PLAYERS)) + "|")
    with tempfile.TemporaryDirectory() as folder:
        for size, throws in ORDERS:
            figures = measure(programs, size, throws, arguments.seed,
                              Path(folder) / "puzzles.curling")
            print(f"| {size} in {throws} throws |", " | ".join(figures), "|", flush=True)


if __name__ == "__main__":
    main()
