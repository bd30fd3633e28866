"""Each translation shows in the real window, and fits at its narrowest with large text."""

import json
import re
from typing import NamedTuple

import pytest

from harness.home import ROOT

PHONE = (360, 640)


class Words(NamedTuple):
    """One string from each kind of source."""

    button: str  # a .ui file
    verdict: str  # C, in the plural
    checkers: str
    collection: str  # a bundled file


WORDS = {
    "es": Words("Menú principal", "3 tiros, solución única", "Faltan 90 pasos", "Noche de club"),
    "ru": Words("Главное меню", "3 броска, одно решение", "Ещё 90 шагов", "Вечер в клубе"),
    "zh_CN": Words("主菜单", "3 次投掷，唯一解", "还差 90 步", "俱乐部之夜"),
}


@pytest.mark.parametrize("language", sorted(path.stem for path in ROOT.glob("po/*.po")))
def test_the_window_speaks_the_language(app, tmp_path, language):
    words = WORDS[language]
    path = tmp_path / "one.curling"
    # A user's title stays as it is, even one that a bundled puzzle also has.
    puzzle = {"title": "Icebreaker", "rows": ["G#S.#"]}
    path.write_text(json.dumps({"format": "cornerstone-curling", "version": 1,
                                "puzzles": [puzzle]}))
    app.start(path, language=language, size=PHONE, large_text=True)
    app.find(None, words.button)
    app.wait_for_text(words.verdict)

    app.press("ctrl+e")
    assert app.find("dialog").extents.width <= PHONE[0]
    app.press("Escape")
    app.wait_until_gone("dialog")

    app.press("ctrl+g")
    app.find("check box", re.compile(r"\d"))
    assert app.find("dialog").extents.width <= PHONE[0]
    app.press("Escape")
    app.wait_until_gone("dialog")

    app.press("p")
    app.wait_for_text("Icebreaker")

    app.press("ctrl+l")
    app.wait_for_text(words.collection)
    app.press("Escape")
    app.wait_until_gone("dialog")

    app.press("alt+2")
    app.wait_for_text(words.checkers)
    assert app.window.extents[2:] == PHONE
