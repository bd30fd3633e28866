"""Checkers games and boards for the real-window tests."""

import functools
import json
from pathlib import Path
from typing import Any, Union

from harness import App, Element
from harness.desktop import Point

SQUARES = [file + rank for rank in "87654321" for file in "abcdefgh"]


class Board:
    """The board as a screen reader sees it, the right way up."""

    def __init__(self, where: Union[App, Element]) -> None:
        self.grid = where.find("grid", "Checkers Board")

    @functools.cache
    def __getitem__(self, square: str) -> Element:
        return self.grid.cell(*divmod(SQUARES.index(square), 8))

    @functools.cache
    def point(self, square: str) -> Point:
        return self[square].point()

    def pieces(self, color: str) -> set[str]:
        return {square for square in SQUARES if f"{color} piece" in self[square].name}


def write_game(path: Path, moves: str = "", **members: Any) -> Path:
    game = {"format": "cornerstone-checkers", "version": 1, "variant": "classic",
            "white": "simple", "moves": moves.split()}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(game | members))
    return path


def write_lost_game(path: Path) -> Path:
    """Black steps forward and back, and resigns: a game that is quick to review."""
    return write_game(path, "c6d6 f3e3 d6c6 h3f3", variant="ugolki-3x3", resigned="black")
