"""The puzzles that the tests of the page play, and the program that exports them."""

import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CS_BUILD_DIR", ROOT / "build")).resolve()
BUNDLED = sorted((ROOT / "data" / "puzzles").glob("*.curling"))
THERE_AND_BACK = {"rows": ["G#S.#"], "title": "There and back"}  # RLL
TWO_WAYS = {"rows": [".#S.#", "..G.."], "limit": 3}  # D, or RLD


def cli(*arguments: object, **options: Any) -> str:
    command = [str(BUILD / "src" / "cli" / "cornerstone-cli"), *map(str, arguments)]
    return str(subprocess.run(command, check=True, capture_output=True, text=True,
                              **options).stdout)
