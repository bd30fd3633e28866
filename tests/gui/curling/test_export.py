"""Pictures and paper from the real window."""

import io
import json
import subprocess

import pytest
from PIL import Image

from harness.app import wait_briefly
from harness.portal import ACCEPT, CANCEL, REFUSE

TITLE = "Tom & Jerry <b>"


@pytest.fixture
def puzzles(tmp_path):
    path = tmp_path / "puzzles.curling"
    rows = [{"title": "First", "rows": ["SG"]}, {"title": TITLE, "rows": ["G#S.#"]},
            {"title": "Unfinished", "rows": ["S.#"]}]
    path.write_text(json.dumps({"format": "cornerstone-curling", "version": 1, "puzzles": rows}))
    return path


def pdf_text(path):
    return subprocess.run(["pdftotext", path, "-"], capture_output=True).stdout.decode()


def confirm(app, label):
    button = app.find("dialog").find("button", label)
    app.wait(lambda: "sensitive" in button.states, "the puzzles to be solved")
    button.click()
    app.wait_until_gone("button", label)


def ask_to_print(app):
    app.press("ctrl+p")
    app.wait_for_text("Left out: 1 draft")
    confirm(app, "Print…")


def export(app, kind, summary, path):
    app.press("ctrl+e")
    app.click("button", kind)
    app.wait_for_text(summary)
    confirm(app, "Export…")
    app.choose_file(path)
    app.wait(path.exists, "the exported file")


def test_export_and_copy(app, puzzles, tmp_path):
    app.trace_leaks()
    app.start(puzzles)
    app.wait_for_text(TITLE)
    app.press("Page_Down")
    app.wait_for_text("3 throws, only one solution")

    app.press("ctrl+shift+c")
    app.wait_for_text("Picture copied")
    png = app.desktop.clipboard_bytes("image/png")
    assert (0xD1, 0x48, 0x0A) in set(Image.open(io.BytesIO(png)).convert("RGB").getdata())

    export(app, "SVG", "This puzzle", tmp_path / "one.svg")
    assert "<title>Tom &#38; Jerry" in (tmp_path / "one.svg").read_text()

    export(app, "Booklet", "2 puzzles, page 1 of 2", tmp_path / "all.pdf")
    front, back = pdf_text(tmp_path / "all.pdf").split("Solutions")
    assert "1. First" in front and f"2. {TITLE}" in front and "3 throws:" in back
    assert "Unfinished" not in front

    export(app, "Web Page", "Left out: 1 draft", tmp_path / "pack.html")
    app.activate("win.open-uri", (tmp_path / "pack.html").as_uri())
    app.wait(lambda: "pack" in app.window.name and "2 puzzles" in app.texts(), "the page to open")


def test_print(app, puzzles, tmp_path):
    # Only "Print to File", so that the test never meets a real printer.
    (tmp_path / "gtk-4.0").mkdir()
    (tmp_path / "gtk-4.0/settings.ini").write_text("[Settings]\ngtk-print-backends=file\n")
    app.trace_leaks()
    app.start(puzzles, env={"XDG_CONFIG_DIRS": str(tmp_path)})
    app.wait_for_text(TITLE)
    ask_to_print(app)
    app.wait_for_text("Print to File")
    button = app.find("button", "Print")

    def has_chosen_the_printer():
        app.press("Tab", "space")
        return wait_briefly(lambda: "sensitive" in button.states)

    app.wait(has_chosen_the_printer, "the printer to be chosen")
    button.do("click")
    app.wait(lambda: any("Solutions" in pdf_text(path) for path in app.home.rglob("*.pdf")),
             "the printed booklet")


def test_printing_through_the_portal(app, portal, puzzles):
    app.start(puzzles, portals=True)
    app.wait_for_text(TITLE)
    portal.answer(CANCEL, REFUSE, ACCEPT)
    ask_to_print(app)
    app.wait(lambda: portal.requests, "the print dialog")
    ask_to_print(app)
    app.wait_for_text("Could Not Print")
    app.find("dialog").find("button", "Close").click()
    app.wait_until_gone("dialog")
    ask_to_print(app)
    assert app.wait(lambda: portal.printed, "the booklet")[0].startswith(b"%PDF")
