"""Curling boards for the benchmark: reading, writing, making and replaying them."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

ICE, BLOCK, START, GOAL = "0", "1", "2", "3"
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    cells: str  # the digits of judge text, row after row

    @cached_property
    def text(self) -> str:
        rows = (self.cells[at:at + self.width] for at in range(0, len(self.cells), self.width))
        return f"{self.width} {self.height}\n" + "".join(" ".join(row) + "\n" for row in rows)

    def is_solved_by(self, path: str) -> bool:
        cells = {(at % self.width, at // self.width): cell for at, cell in enumerate(self.cells)}
        y, x = divmod(self.cells.index(START), self.width)
        for number, letter in enumerate(path, 1):
            dx, dy = STEPS[letter]
            if cells.get((x + dx, y + dy)) == BLOCK:
                return False
            while cells.get((x + dx, y + dy)) in (ICE, START):
                x, y = x + dx, y + dy
            if cells.get((x + dx, y + dy)) != BLOCK:
                return cells.get((x + dx, y + dy)) == GOAL and number == len(path)
            cells[x + dx, y + dy] = ICE
        return False


def read(path: Path) -> list[Board]:
    """Judge text, with or without spaces between the cells."""
    words = iter(path.read_text().split())
    boards = []
    while width := int(next(words, "0")):
        height = int(next(words))
        cells = ""
        while len(cells) < width * height:
            cells += next(words)
        boards.append(Board(width, height, cells))
    return boards


def write(path: Path, boards: Iterable[Board]) -> Path:
    with path.open("w") as file:
        file.writelines(board.text for board in boards)
        file.write("0 0\n")
    return path


def scatter(seed: int, count: int, side: int, density: float, corners: bool = False) -> list[Board]:
    """Random square boards, with the start and the goal anywhere or near opposite corners."""
    chance = random.Random(seed)
    boards = []
    for _ in range(count):
        cells = chance.choices((BLOCK, ICE), cum_weights=(density, 1), k=side * side)
        start, goal = chance.sample(range(side * side), 2)
        if corners:
            start, goal = 2 * side + 2, side * side - 2 * side - 3
            cells[start + 1] = cells[start + side] = ICE
        cells[start], cells[goal] = START, GOAL
        boards.append(Board(side, side, "".join(cells)))
    return boards
