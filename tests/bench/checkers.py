"""Measures the checkers AI. Only `history` uses a clock, so the rest repeats under any load.

fair      stand-ins for people against Simple and strengths 1 to 9
forfeits  how often strengths 1 to 3 lose by the home rule
ladder    each strength against the one below
partners  Expert, on a small budget, against machine opponents in every variant
endings   Expert's finishing against an exact table
review    whether turning points hold, and name the step back that lost a game
offers    whether a result that is called beyond doubt comes about
history   how long a history of 10,000 games takes to open
"""

import argparse
import math
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

UGOLKI = ("ugolki-3x3", "ugolki-3x4", "ugolki-triangle", "ugolki-4x4", "ugolki-diagonal")
CALIBRATED = ("classic", "ugolki-3x3")
STAND_INS = ("novice", "runner", "herder", "schemer")
PLAIN_LEVELS = ("simple", *map(str, range(1, 10)))
FAIR_GAMES = 40
# By the stronger of the two. The slower the game, the fewer are played.
RUNG_GAMES = {9: 100, 10: 100, 11: 60, 12: 40, 13: 30, 14: 20}
QUICK_RUNG_GAMES = 200
QUICK_EXPERT = "14:20000"
PARTNER_GAMES = 20
OPENING = ("--opening", "4")

Counts = dict[str, int]


@dataclass(frozen=True)
class Bench:
    folder: Path
    seed: int

    def count(self, program: str, *arguments: str) -> Counts:
        """Runs a program that prints pairs of a name and a number."""
        command = [str(self.folder / f"checkers-{program}"), *arguments]
        words = subprocess.check_output(command, text=True).split()
        return dict(zip(words[::2], map(int, words[1::2])))

    def match(self, variant: str, first: str, second: str, games: int, *options: str) -> Counts:
        size = ("--games", str(games), "--seed", str(self.seed))
        return self.count("match", variant, first, second, *size, *options)


def score(match: Counts) -> float:
    return (match["wins"] + match["draws"] / 2) / (match["wins"] + match["draws"] + match["losses"])


def interval(share: float, games: int) -> str:
    """Wilson's 95% interval. Unlike the usual one, it has width at a score of 100%."""
    z = 1.96
    centre = share * games + z * z / 2
    spread = z * math.sqrt(share * (1 - share) * games + z * z / 4)
    low, high = (100 * (centre + way * spread) / (games + z * z) for way in (-1, 1))
    return f"{low:.0f}–{high:.0f}%"


def row(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def heading(*cells: object) -> str:
    return row(*cells) + "\n" + row(*["---"] * len(cells))


def fair(bench: Bench) -> Iterator[str]:
    yield heading("Variant", "Stand-in", "Simple", *PLAIN_LEVELS[1:])
    for variant in ("classic", *UGOLKI):
        for stand_in in STAND_INS:
            matches = [bench.match(variant, stand_in, level, FAIR_GAMES) for level in PLAIN_LEVELS]
            cells = [
                f"{score(match):.0%}" + (f" ({match['dragged']})" if match["dragged"] else "")
                for match in matches
            ]
            yield row(f"`{variant}`", stand_in, *cells)


def forfeits(bench: Bench) -> Iterator[str]:
    pairs = [(str(first), str(second)) for first in (1, 2, 3) for second in range(first, 4)]
    yield heading("Variant", "Games", "Ended by the home rule")
    for variant in UGOLKI:
        matches = [bench.match(variant, *pair, FAIR_GAMES, "--no-copying") for pair in pairs]
        yield row(f"`{variant}`", FAIR_GAMES * len(pairs), sum(m["forfeits"] for m in matches))


def ladder(bench: Bench) -> Iterator[str]:
    yield heading("Match", "Games", *(f"`{variant}`" for variant in CALIBRATED))
    rungs = [(str(n), str(n - 1), RUNG_GAMES.get(n, QUICK_RUNG_GAMES)) for n in range(2, 15)]
    for level, below, games in [("easy", "simple", QUICK_RUNG_GAMES), *rungs]:
        scores = [score(bench.match(v, level, below, games, *OPENING)) for v in CALIBRATED]
        cells = [f"{share:.0%} ({interval(share, games)})" for share in scores]
        yield row(f"{level.title()} against {below.title()}", games, *cells)


def partners(bench: Bench) -> Iterator[str]:
    def result(variant: str, partner: str, *options: str) -> str:
        match = bench.match(variant, QUICK_EXPERT, partner, PARTNER_GAMES, *options)
        dragged = f" ({match['dragged']})" if match["dragged"] else ""
        return f"{match['wins']}–{match['draws']}–{match['losses']}{dragged}"

    yield heading("Variant", "greedy", "camper", "search", "mirror")
    for variant in ("classic", *UGOLKI):
        cells = [result(variant, partner, *OPENING) for partner in ("greedy", "camper", "search")]
        yield row(f"`{variant}`", *cells, result(variant, "mirror", "--no-copying"))


def endings(bench: Bench) -> Iterator[str]:
    yield heading("Budget", "Positions", "Moves that keep to a shortest way")
    for name, nodes in (("Expert's own", "0"), ("20,000 nodes", "20000")):
        counts = bench.count("endings", "500", nodes)
        yield row(name, counts["samples"], counts["shortest"])


def review(bench: Bench) -> Iterator[str]:
    yield heading(
        "Variant", "Turning points", "Hold", "Have a reason", "Steps back", "Named", "As decisive"
    )
    for variant, stand_in, level in (("classic", "runner", "4"), ("ugolki-3x3", "herder", "7")):
        points = bench.count("review", "points", variant, stand_in, level, "8")
        slips = bench.count("review", "slips", variant, stand_in, level, "8")
        yield row(f"`{variant}`", *points.values(), *slips.values())


def offers(bench: Bench) -> Iterator[str]:
    yield heading("Variant", "Against", "Games", "Offers", "Right", "Moves saved by each")
    games = 20
    for variant in CALIBRATED:
        for name, level in (("strength 2", "2"), ("Expert, 3,000 nodes", "14:3000")):
            counts = bench.count("review", "offers", variant, "runner", level, str(games))
            saved = round(counts["saved"] / max(counts["offers"], 1))
            yield row(f"`{variant}`", name, games, counts["offers"], counts["right"], saved)


def history(bench: Bench) -> Iterator[str]:
    yield heading("Games", "With no cache", "With its cache", "Of that, on the main thread")
    for games in (1000, 10000):
        with tempfile.TemporaryDirectory() as folder:
            times = bench.count("history", folder, str(games))
        yield row(f"{games:,}", *(f"{ms} ms" for ms in times.values()))


PARTS: dict[str, Callable[[Bench], Iterator[str]]] = {
    part.__name__: part
    for part in (fair, forfeits, ladder, partners, endings, review, offers, history)
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all")
    parser.add_argument("--seed", type=int, default=1, help="chooses the matches' games")
    args = parser.parse_args()

    bench = Bench(args.build.resolve() / "tests" / "bench", args.seed)
    for name in args.part or PARTS:
        print(f"\ncheckers: {name}\n")
        for line in PARTS[name](bench):
            print(line, flush=True)


if __name__ == "__main__":
    main()
