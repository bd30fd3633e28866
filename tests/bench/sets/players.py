"""Stand-ins for a person at a puzzle. They are scripts, not data on people.

Each knows how many throws the best solution has, sees a winning throw when there is one, and never
slides off. It returns how many throws it made before it won.
"""

import heapq
import random
import statistics
from collections.abc import Callable

Cell = tuple[int, int]
Position = tuple[Cell, frozenset[Cell]]  # the stone, and the blocks that have been broken

RUNS = 11


class Rink:
    def __init__(self, rows: list[str]) -> None:
        self.cells = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}
        ends = {c: cell for cell, c in self.cells.items()}
        self.start: Position = (ends["S"], frozenset())
        self.goal = ends["G"]
        self.known: dict[Position, list[Position]] = {}

    def moves(self, position: Position) -> list[Position]:
        if position not in self.known:
            stone, gaps = position
            self.known[position] = []
            for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
                at, ahead = stone, (stone[0] + dx, stone[1] + dy)
                while at != self.goal and (self.cells.get(ahead, "#") != "#" or ahead in gaps):
                    at, ahead = ahead, (ahead[0] + dx, ahead[1] + dy)
                if at == self.goal or (at != stone and ahead in self.cells):
                    self.known[position].append((at, gaps | {ahead}))
        return self.known[position]

    def wins(self, position: Position) -> bool:
        return any(stone == self.goal for stone, _ in self.moves(position))

    def distance(self, position: Position) -> float:
        (x, y), _ = position
        return abs(complex(x - self.goal[0], y - self.goal[1]))


def restarter(rink: Rink, throws: int, rng: random.Random) -> int:
    """Has no sense of direction and never undoes. It starts again at each dead end, which it then
    remembers."""
    dead: set[Position] = set()
    made = 0
    while True:
        position = rink.start
        while not rink.wins(position):
            ways = [way for way in rink.moves(position) if way not in dead]
            if not ways or len(position[1]) == throws - 1:
                dead.add(position)
                break
            position = rng.choice(ways)
            made += 1
        else:
            return made + 1


def prospector(rink: Rink, throws: int, rng: random.Random) -> int:
    """Goes on from whichever position so far looks best: near the goal, with throws in hand."""
    waiting = [(0.0, 0, rink.start)]
    met = {rink.start}
    made = 0
    while not rink.wins(position := heapq.heappop(waiting)[2]):
        made += 1
        for way in rink.moves(position):
            if way not in met and len(way[1]) < throws:
                met.add(way)
                looks = rink.distance(way) + len(way[1]) / 2 + rng.gauss(0, 1.5)
                heapq.heappush(waiting, (looks, len(met), way))
    return made + 1


Player = Callable[[Rink, int, random.Random], int]
PLAYERS: list[Player] = [restarter, prospector]


def efforts(rows: list[str], throws: int) -> list[float]:
    """Each player's median over some games."""
    rink = Rink(rows)
    return [statistics.median(player(rink, throws, random.Random(seed)) for seed in range(RUNS))
            for player in PLAYERS]
