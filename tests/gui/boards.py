"""Curling files for the real-window tests. A board is rows of .#SG with a slash between them."""

import json
from pathlib import Path
from typing import Any

from harness import App


def write_collection(path: Path, *boards: str, **members: Any) -> Path:
    puzzles = [{"rows": board.split("/"), **members} for board in boards]
    path.write_text(json.dumps({"format": "cornerstone-curling", "version": 1, "puzzles": puzzles}))
    return path


def write_judge_text(path: Path, *boards: str) -> Path:
    lines = []
    for rows in (board.split("/") for board in boards):
        lines.append(f"{len(rows[0])} {len(rows)}")
        lines += [" ".join(str(".#SG".index(cell)) for cell in row) for row in rows]
    path.write_text("\n".join([*lines, "0 0", ""]))
    return path


def read_boards(path: Path) -> list[str]:
    return ["/".join(puzzle["rows"]) for puzzle in json.loads(path.read_text())["puzzles"]]


def board_on_show(app: App) -> str:
    """As a screen reader finds it."""
    letters = {"ice": ".", "block": "#", "stone": "S", "goal": "G"}
    rows = app.find("grid").children
    return "/".join("".join(letters[cell.name.split(": ")[1].split(",")[0]]
                            for cell in row.children) for row in rows)


def wait_for_board(app: App, board: str) -> None:
    app.wait(lambda: board_on_show(app) == board, f"the board {board}")


def start_with(app: App, path: Path, **options: Any) -> None:
    app.start(path, **options)
    app.wait_for_text(path.name)


def start_edited(app: App, path: Path, **options: Any) -> None:
    start_with(app, write_collection(path, "S..G"), **options)
    app.cell(0, 2).click()
    wait_for_board(app, "S.#G")


def answer(app: App, heading: str, button: str) -> None:
    app.wait_for_text(heading)
    app.find("dialog").find("push button", button).click()
    app.wait_until_gone("dialog")
