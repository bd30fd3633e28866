"""Retakes the pictures in docs/pictures from the real window: ./run pictures"""

import re
import shutil
import sys
from pathlib import Path

from boards import write_collection
from games import write_game
from harness import App, Desktop, home

SIZE = (1060, 800)


def editor(app: App) -> None:
    app.start(shutil.copy(home.ROOT / "data/puzzles/3-figures.curling", app.home / "mine.curling"),
              size=SIZE)
    app.click("button", "Design Your Own")
    app.click("list item", re.compile("^Snail"))
    app.wait_for_text("9 throws, only one solution")
    app.wait_until_gone("label", re.compile("^Click cells"))


def library(app: App) -> None:
    app.start(size=SIZE)
    app.press("ctrl+l")
    app.find("button", re.compile("Today’s Puzzle"))


def review(app: App) -> None:
    app.start(write_game(app.home / "game.checkers", "b6d6 f2e2 c7c5 g3e3 a6b6 h3g3 a8a6 f1e1",
                         variant="ugolki-3x3", resigned="black"), size=SIZE)
    app.click("button", "Review")
    app.find("label", re.compile("^Turning Point 1"), timeout=120)


def search(app: App) -> None:
    app.start(write_collection(app.home / "lecture.curling", "..#.../.G...#/#.S..#/.....#/#.#..."))
    app.wait_for_text("throws")
    app.press("F5")
    app.find("dialog")
    app.press(*["Right"] * 34)


def main() -> None:
    home.BUILD = Path(sys.argv[1])
    for scene in (editor, library, review, search):
        with Desktop() as desktop, App(desktop) as app:
            scene(app)
            desktop.park_pointer()
            picture = app.image(next(iter(app.find_all("dialog")), None))
            picture.save(home.ROOT / "docs/pictures" / f"{scene.__name__}.png", optimize=True)
            app.kill()


if __name__ == "__main__":
    main()
