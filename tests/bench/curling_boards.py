"""Curling boards for the benchmark: reading, writing, making and replaying them."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

ICE, BLOCK, START, GOAL = "0", "1", "2", "3"
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    cells: str  # the digits of judge text, row after row

    def text(self) -> str:
        rows = (self.cells[at:at + self.width] for at in range(0, len(self.cells), self.width))
        return f"{self.width} {self.height}\n" + "".join(" ".join(row) + "\n" for row in rows)

    def toggled(self) -> Iterator["Board"]:
        """The board with each block in turn added or removed."""
        for at, cell in enumerate(self.cells):
            if cell in (ICE, BLOCK):
                other = ICE if cell == BLOCK else BLOCK
                yield Board(self.width, self.height, self.cells[:at] + other + self.cells[at + 1:])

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
    words = path.read_text().split()
    boards = []
    at = 0
    while at < len(words) and words[at] != "0":
        width, height = int(words[at]), int(words[at + 1])
        at += 2 + width * height
        boards.append(Board(width, height, "".join(words[at - width * height:at])))
    return boards


def write(path: Path, boards: Iterable[Board]) -> Path:
    with path.open("w") as file:
        file.writelines(board.text() for board in boards)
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
