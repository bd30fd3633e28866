"""Titles, authors and notes come through SVG and PDF as text."""

import json
import subprocess
from xml.etree import ElementTree

import pytest

SVG = "{http://www.w3.org/2000/svg}"
TITLE = 'Tom & Jerry <b> "冰壶" 🥌'
AUTHOR = "O'Brien &amp; 👍🏽"
NOTES = "100% office </text> ]]>\n第二行 😀 Привет"


@pytest.fixture
def export(cli, tmp_path):
    def run(ending, *options, **texts):
        puzzle = {"rows": ["G#S.#"], **texts}
        collection = {"format": "cornerstone-curling", "version": 1, "title": TITLE,
                      "puzzles": [puzzle]}
        (tmp_path / "in.curling").write_text(json.dumps(collection))
        cli("convert", "in.curling", f"out.{ending}", *options)
        return tmp_path / f"out.{ending}"

    return run


def pdf_lines(path, page):
    # In the order drawn: by layout, the newest Cairo's emoji count as lines of their own.
    command = ["pdftotext", "-raw", "-enc", "UTF-8", "-f", str(page), "-l", str(page), path, "-"]
    return subprocess.run(command, check=True, capture_output=True).stdout.decode().splitlines()


def test_svg_keeps_text(export):
    root = ElementTree.parse(export("svg", title=TITLE, author=AUTHOR, notes=NOTES)).getroot()
    assert [line.text for line in root.iter(SVG + "text")] == [TITLE, AUTHOR, *NOTES.split("\n")]
    assert root.findtext(SVG + "title") == TITLE
    assert root.findtext(SVG + "desc") == NOTES


def test_svg_is_well_formed_with_control_characters(export):
    root = ElementTree.parse(export("svg", title="a\x01b\uffff", notes="c\r\nd")).getroot()
    assert root.findtext(SVG + "title") == "a\ufffdb\ufffd"
    assert root.findtext(SVG + "desc") == "c\r\nd"


def test_pdf_keeps_text_and_has_the_solution_at_the_back(export):
    pdf = export("pdf", "--solutions", title=TITLE, author=AUTHOR, notes=NOTES)
    front, back = pdf_lines(pdf, 1), pdf_lines(pdf, 2)
    # pdftotext guesses at spaces from the gaps between glyphs, and misses some beside emoji.
    expected = [TITLE, f"1. {TITLE}", AUTHOR, *NOTES.split("\n")]
    assert {line.replace(" ", "") for line in expected} <= {line.replace(" ", "") for line in front}
    assert "→" not in "".join(front)
    assert "3throws:→←←" in "".join(back).replace(" ", "")


@pytest.mark.parametrize("odd", ["\uffff", "\ufffe", "\ufdd0", "\U0001ffff"])
def test_a_noncharacter_spoils_only_itself(cli, tmp_path, odd):
    text = f"before{odd}after"
    puzzle = {"rows": ["SG"], "title": text, "author": text, "notes": text}
    (tmp_path / "in.curling").write_text(json.dumps(
        {"format": "cornerstone-curling", "version": 1, "title": text, "author": text,
         "puzzles": [puzzle]}))
    for ending in ("png", "svg", "pdf"):
        cli("convert", "in.curling", f"out.{ending}")
    lines = [line.replace(" ", "") for line in pdf_lines(tmp_path / "out.pdf", 1)]
    assert "1.before\ufffdafter" in lines


def test_a_booklet_sets_the_task_without_giving_it_away(cli, tmp_path):
    puzzles = [{"rows": ["G#S.#"]}, {"rows": ["S#G"], "limit": 4}, {"rows": ["S.#"]}]
    (tmp_path / "in.curling").write_text(json.dumps(
        {"format": "cornerstone-curling", "version": 1, "author": "Ana & Bo", "puzzles": puzzles}))
    cli("convert", "in.curling", "out.pdf")
    lines = [line.replace(" ", "") for line in pdf_lines(tmp_path / "out.pdf", 1)]
    assert lines[1] == "Ana&Bo"
    assert lines[lines.index("Puzzle1"):][:9] == [
        "Puzzle1", "Reachthegoalin3throws.", "Easy", "Answer:",
        "Puzzle2", "Thelimitis4throws.", "Answer:", "Puzzle3", "Thispuzzleisunfinished."]
    assert b"Pages:           1\n" in subprocess.check_output(["pdfinfo", tmp_path / "out.pdf"])


def test_a_booklet_opens_and_closes_with_messages_and_splits_a_knot(cli, tmp_path):
    cake = [".....S...", "..#.#.#..", "..#.#.#..", ".#######.", ".#.#.#.#.", ".#.#.#.#.",
            ".#..#..#.", "#########", "...G....."]
    (tmp_path / "in.curling").write_text(json.dumps(
        {"format": "cornerstone-curling", "version": 1, "cornerstone-dedication": "For<Ada>",
         "cornerstone-closing": "Bravo&co", "puzzles": [{"rows": cake, "limit": 13}]}))
    cli("convert", "--solutions", "in.curling", "out.pdf")
    front = [line.replace(" ", "") for line in pdf_lines(tmp_path / "out.pdf", 1)]
    assert front[1] == "For<Ada>" and "Bravo&co" in front
    back = [line.replace(" ", "") for line in pdf_lines(tmp_path / "out.pdf", 2)]
    rows = [line.split(":")[1] for line in back if "of13:" in line]
    assert len(rows) == 2 and "".join(rows) == "↓↓↓←↓↑↑→←←↓↓↓"


def test_huge_notes_are_cut_short_but_kept_whole_in_svg(export):
    notes = "word " * 100_000
    root = ElementTree.parse(export("svg", notes=notes)).getroot()
    assert list(root.iter(SVG + "text"))[-1].text.endswith("…")
    assert root.findtext(SVG + "desc") == notes
    assert export("png", notes=notes).read_bytes().startswith(b"\x89PNG")
