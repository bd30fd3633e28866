"""Seeded boards in the shapes that people paint."""

import random
from collections.abc import Callable, Iterable, Sequence

from .boards import BLOCK, GOAL, ICE, START, Board

Cell = tuple[int, int]
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Canvas:
    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        largest = chance.choice((20, 32, 64))
        self.width, self.height = chance.randint(10, largest), chance.randint(10, largest)
        self.cells = [(x, y) for y in range(self.height) for x in range(self.width)]
        self.blocks: set[Cell] = set()

    def outline(self, left: int, top: int, right: int, bottom: int) -> list[Cell]:
        sides = [(x, y) for x in (left, right) for y in range(top, bottom + 1)]
        return sides + [(x, y) for x in range(left + 1, right) for y in (top, bottom)]

    def wall(self, cells: list[Cell], doors: int = 0) -> None:
        self.blocks |= set(cells) - set(self.chance.choices(cells, k=doors))

    def frame(self, doors: int = 0) -> None:
        self.wall(self.outline(0, 0, self.width - 1, self.height - 1), doors)

    def sprinkle(self, density: float) -> None:
        self.blocks.update(cell for cell in self.cells if self.chance.random() < density)

    def stroke(self, length: int) -> Iterable[Cell]:
        (x, y), (dx, dy) = self.chance.choice(self.cells), self.chance.choice(STEPS)
        for _ in range(length):
            yield x, y
            if self.chance.random() < 0.2:
                dx, dy = self.chance.choice(STEPS)
            x, y = min(max(x + dx, 0), self.width - 1), min(max(y + dy, 0), self.height - 1)

    def board(self) -> Board:
        ice = [cell for cell in self.cells if cell not in self.blocks]
        ends = dict(zip(self.chance.sample(ice if len(ice) > 1 else self.cells, 2), (START, GOAL)))
        digits = (ends.get(cell, BLOCK if cell in self.blocks else ICE) for cell in self.cells)
        return Board(self.width, self.height, "".join(digits))


def frames(canvas: Canvas) -> None:
    canvas.frame(canvas.chance.randint(0, 2))
    canvas.sprinkle(canvas.chance.choice((0.01, 0.03, 0.1)))


def rings(canvas: Canvas) -> None:
    doors = canvas.chance.randint(0, 2)
    for inset in range(0, min(canvas.width, canvas.height) // 2 - 1, canvas.chance.randint(2, 4)):
        ring = canvas.outline(inset, inset, canvas.width - 1 - inset, canvas.height - 1 - inset)
        canvas.wall(ring, doors if inset > 0 else 0)


def rooms(canvas: Canvas) -> None:
    side = canvas.chance.randint(4, 8)
    canvas.frame()
    for left in range(0, canvas.width, side):
        for top in range(0, canvas.height, side):
            canvas.wall([(left, top + i) for i in range(side)], canvas.chance.randint(0, 1))
            canvas.wall([(left + i, top) for i in range(1, side)], canvas.chance.randint(0, 1))


def mazes(canvas: Canvas) -> None:
    pitch = canvas.chance.randint(2, 3)
    unvisited = {(x, y) for x in range(1, canvas.width - pitch + 1, pitch)
                 for y in range(1, canvas.height - pitch + 1, pitch)} - {(1, 1)}
    canvas.blocks.update(canvas.cells)
    trail = [(1, 1)]
    while trail:
        x, y = trail[-1]
        ways = [(dx, dy) for dx, dy in STEPS if (x + pitch * dx, y + pitch * dy) in unvisited]
        if not ways:
            trail.pop()
            continue
        dx, dy = canvas.chance.choice(ways)
        canvas.blocks -= {(x + i * dx + across, y + i * dy + down) for i in range(pitch + 1)
                          for across in range(pitch - 1) for down in range(pitch - 1)}
        trail.append((x + pitch * dx, y + pitch * dy))
        unvisited.remove(trail[-1])


def scribbles(canvas: Canvas) -> None:
    is_mirrored = canvas.chance.random() < 0.5
    for _ in range(canvas.chance.randint(3, 10)):
        for x, y in canvas.stroke(canvas.width + canvas.height):
            canvas.blocks |= {(x, y), (canvas.width - 1 - x if is_mirrored else x, y)}


def tunnels(canvas: Canvas) -> None:
    canvas.blocks.update(canvas.cells)
    for _ in range(canvas.chance.randint(1, 5)):
        canvas.blocks -= set(canvas.stroke(canvas.width + canvas.height))


def boxes(canvas: Canvas) -> None:
    if canvas.chance.random() < 0.5:
        canvas.frame()
    for _ in range(canvas.chance.randint(2, 6)):
        left, right = sorted(canvas.chance.sample(range(canvas.width), 2))
        top, bottom = sorted(canvas.chance.sample(range(canvas.height), 2))
        canvas.wall(canvas.outline(left, top, right, bottom), canvas.chance.randint(0, 2))


SHAPES = (frames, rings, rooms, mazes, scribbles, tunnels, boxes)


def draw(seed: int, count: int, shapes: Sequence[Callable[[Canvas], None]] = SHAPES) -> list[Board]:
    """Of each shape in turn, from 10 x 10 to 64 x 64."""
    chance = random.Random(seed)
    boards = []
    for index in range(count):
        canvas = Canvas(chance)
        shapes[index % len(shapes)](canvas)
        boards.append(canvas.board())
    return boards
