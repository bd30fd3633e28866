"""cornerstone-cli convert, and the samples that every release must open."""

import json
import os
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

SAMPLES = Path(__file__).resolve().parent.parent / "samples"
COLLECTION = SAMPLES / "collection-1.curling"
JUDGE = SAMPLES / "judge-1.txt"


def test_collection_keeps_everything(cli, tmp_path):
    expected = json.loads(COLLECTION.read_text())
    expected["puzzles"][1]["limit"] = 10
    assert cli("convert", COLLECTION, "out.curling").stderr == ""
    assert json.loads((tmp_path / "out.curling").read_text()) == expected


def test_judge_text_there_and_back(cli, tmp_path):
    cli("convert", JUDGE, "a.curling")
    assert cli("convert", "a.curling", "B.TXT").stderr == ""
    assert (tmp_path / "B.TXT").read_text() == JUDGE.read_text()


def test_standard_input_and_output(cli):
    written = json.loads(cli("convert", "-", "-", input="2;;3").stdout)
    assert written["puzzles"] == [{"limit": 10, "rows": ["S.G"]}]
    assert cli("convert", "-", "-", "--format", "judge", input="SG").stdout == "2 1\n2 3\n0 0\n"


def test_onto_itself(cli, tmp_path):
    (tmp_path / "a.txt").write_text("S#G")
    cli("convert", "a.txt", "a.txt")
    assert (tmp_path / "a.txt").read_text() == "3 1\n2 1 3\n0 0\n"


def write_pack(path, rows, **members):
    puzzles = [{"rows": [row]} for row in rows]
    head = {"format": "cornerstone-curling", "version": 1}
    path.write_text(json.dumps({**head, **members, "puzzles": puzzles}))


def test_joining(cli, tmp_path):
    write_pack(tmp_path / "a", ["SG"], author="Ann", tag=1)
    write_pack(tmp_path / "b", ["GS"], author="Bea", title="Second", tag=2,
               **{"cornerstone-dedication": "For Al", "cornerstone-closing": "Bye"})
    result = cli("convert", "a", "-", "b", "-", input="S.G")
    joined = json.loads(result.stdout)
    assert [(each["rows"], each.get("author")) for each in joined["puzzles"]] == [
        (["SG"], "Ann"), (["S.G"], None), (["GS"], "Bea")]
    assert (joined["title"], joined.get("author"), joined["tag"]) == ("Second", None, 1)
    assert (joined["cornerstone-dedication"], joined["cornerstone-closing"]) == ("For Al", "Bye")
    assert "b: Members" in result.stderr

    twice = json.loads(cli("convert", "a", "a", "-").stdout)
    assert twice["author"] == "Ann" and "author" not in twice["puzzles"][1]
    assert cli("convert", "a", "b", "-", "--format=judge", "--puzzle=2").stdout == "2 1\n3 2\n0 0\n"


def test_joining_loses_nothing(cli, tmp_path):
    for name, row in ("a", "SG"), ("b", "GS"), ("c", "S.G"), ("draft", "S."):
        write_pack(tmp_path / f"{name}.curling", [row])
    before = (tmp_path / "c.curling").read_text()
    assert "be lost" in cli("convert", "a.curling", "b.curling", "c.curling", status=2).stderr
    assert "absent" in cli("convert", "c.curling", "absent", "c.curling", status=1).stderr
    assert (tmp_path / "c.curling").read_text() == before

    cli("convert", "c.curling", "a.curling", "c.curling")
    assert "be lost" in cli("convert", "a.curling", "b.curling", "c.curling", status=2).stderr
    cli("convert", "a.curling", "b.curling", "c.curling", "c.curling")
    assert cli("solve", "c.curling").stdout == "1\n" * 4

    cli("convert", "a.curling", "c.curling", "all.html")
    cli("convert", "a.curling", "b.curling", "all.html")
    assert cli("solve", "all.html").stdout == "1\n1\n"
    refusal = cli("convert", "a.curling", "draft.curling", "x.txt", "--puzzle=2", status=1).stderr
    assert "draft.curling: puzzle 1: The board has no goal" in refusal


def write_packs(folder):
    write_pack(folder / "a.curling", ["SG", "S.G"], title="Mine")
    write_pack(folder / "c.curling", ["GS", "G.S"], title="Theirs")


@pytest.mark.parametrize("arguments", [
    "a.curling c.curling",
    "--puzzle=1 a.curling c.curling c.curling",
    "--puzzle=1 c.curling c.curling",
    "--puzzle=1 link c.curling",
    "--puzzle=1 - c.curling",
    "--puzzle=1 /dev/stdin c.curling",
    "--format=pdf c.curling c.curling",
    "--format=html a.curling c.curling",
    "a.curling c.html",
    "a.html c.html",
    "--puzzle=1 c.html c.html",
])
def test_a_board_that_is_only_in_the_output_needs_force(cli, tmp_path, arguments):
    write_packs(tmp_path)
    os.link(tmp_path / "c.curling", tmp_path / "link")
    for page in {word for word in arguments.split() if word.endswith(".html")}:
        cli("convert", page.replace("html", "curling"), page)
    output, given = tmp_path / arguments.split()[-1], (tmp_path / "c.curling").read_text()
    before = output.read_bytes()
    assert "--force" in cli("convert", *arguments.split(), input=given, status=2).stderr
    assert output.read_bytes() == before
    cli("convert", "--force", *arguments.split(), input=given)
    assert output.read_bytes() != before


@pytest.mark.parametrize("arguments", ["a.txt a.curling", "--format=judge a.curling a.curling"])
@pytest.mark.parametrize("texts, puzzle_texts", [({"title": "Mine"}, {}), ({}, {"notes": "Hard"})])
def test_so_does_a_text(cli, tmp_path, arguments, texts, puzzle_texts):
    pack = tmp_path / "a.curling"
    write_pack(pack, ["SG"], **texts)
    content = json.loads(pack.read_text())
    content["puzzles"][0] |= puzzle_texts
    pack.write_text(json.dumps(content))
    cli("convert", "a.curling", "a.txt")
    assert "other texts" in cli("convert", *arguments.split(), status=2).stderr
    assert json.loads(pack.read_text()) == content

    cli("convert", "a.curling", "a.curling")
    cli("convert", "--force", "a.txt", "a.curling")
    cli("convert", *arguments.split())


@pytest.mark.skipif(not os.access("/dev/shm", os.W_OK), reason="there is no /dev/shm")
def test_a_file_below_dev_is_a_file(cli):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        write_packs(Path(folder))
        assert "2 boards" in cli("convert", *sorted(Path(folder).iterdir()), status=2).stderr


def test_what_loses_no_board_needs_no_force(cli, tmp_path):
    write_packs(tmp_path)
    for number in 1, 2:
        cli("convert", "a.curling", "one.txt", "--puzzle", number)
    assert (tmp_path / "one.txt").read_text() == "3 1\n2 0 3\n0 0\n"

    # Every board is edited, and then the title.
    for rows, title in (["SG"], "Mine"), (["S#G"], "Mine"), (["S#G", "GS"], "New"), (["GS"], None):
        write_pack(tmp_path / "a.curling", rows, title=title)
        cli("convert", "a.curling", "a.html")
        assert cli("convert", "a.html", "-").stdout == cli("convert", "a.curling", "-").stdout
        cli("convert", "a.curling", "picture", "--format=svg")


def test_an_output_that_cannot_be_read_is_kept(cli, tmp_path):
    write_packs(tmp_path)
    whole = (tmp_path / "c.curling").read_text()
    newer = json.dumps({**json.loads(whole), "version": 99})
    for text, kind in (newer, "curling"), (whole[:-9], "svg"), ("<p>Mine", "html"):
        (tmp_path / "out").write_text(text)
        refusal = cli("convert", "a.curling", "out", "--format", kind, status=2).stderr
        assert "can’t be read" in refusal and (tmp_path / "out").read_text() == text

    (tmp_path / "empty.curling").write_text("\n")
    cli("convert", "a.curling", "empty.curling")
    assert cli("solve", "empty.curling").stdout == "1\n1\n"


def test_a_web_page_opens_as_the_collection_it_was(cli, tmp_path):
    assert "1 draft (number 3)" in cli("convert", COLLECTION, "a.html").stderr
    assert cli("convert", "a.html", "-").stdout == cli("convert", COLLECTION, "-").stdout

    page = (tmp_path / "a.html").read_text()
    assert "ends in the middle" in cli("convert", "-", "-", input=page[:-60], status=1).stderr
    line = page[:page.rindex('"rows"')].count("\n") + 1
    spoilt = ' "rows" 1'.join(page.rsplit(' "rows"', 1))
    assert f"line {line}:" in cli("convert", "-", "-", input=spoilt, status=1).stderr


def test_a_minified_web_page_opens_too(cli):
    page = cli("convert", COLLECTION, "-", "--format=html").stdout
    expected = json.loads(cli("convert", COLLECTION, "-").stdout)
    head, rest = page.split('<script type="application/json" id="cornerstone-collection">')
    data, tail = rest.split("</script>", 1)
    packed = json.dumps(json.loads(data), separators=(",", ":"), ensure_ascii=False)
    for tag in ("<script type=application/json id=cornerstone-collection>",
                "<script id=cornerstone-collection type=application/json>",
                '<script type="application/json"id="cornerstone-collection">',
                "<SCRIPT\nID = 'cornerstone-collection' data-host=\"1\" >"):
        minified = f"{head}{tag}{packed}</SCRIPT>{tail}"
        assert json.loads(cli("convert", "-", "-", input=minified).stdout) == expected
    for tag in "<script id=cornerstone-collections>", "<script data-id=cornerstone-collection>":
        assert "holds no collection" in cli("solve", input=head + tag + rest, status=1).stderr


def test_a_web_page_tells_what_it_lacks(cli):
    result = cli("convert", "-", "-", "--format=html", input="2 1 2 3 3 1 2 1 3 3 1 3 1 2")
    assert "2 puzzles (from number 2) for which no solution" in result.stderr
    assert result.stdout.count("data-key=") == 1
    assert "data-key=" not in cli("convert", "-", "-", "--format=html", "--no-solutions",
                                  input="SG").stdout


def test_one_puzzle_with_a_warning(cli, tmp_path):
    assert "limit" in cli("convert", COLLECTION, "a.txt", "--puzzle", 1).stderr
    assert (tmp_path / "a.txt").read_text() == "6 1\n3 1 2 0 0 1\n0 0\n"
    assert "has 3 puzzles" in cli("convert", COLLECTION, "a.txt", "--puzzle", 4, status=2).stderr


@pytest.mark.parametrize("options, place", [("", "puzzle 3, line 16"), ("--puzzle 3", "puzzle 3")])
def test_a_draft_is_no_judge_text(cli, tmp_path, options, place):
    result = cli("convert", COLLECTION, "a.txt", *options.split(), status=1)
    assert f"collection-1.curling: {place}: The board has no goal" in result.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "ending, start", [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")]
)
def test_pictures(cli, tmp_path, ending, start):
    cli("convert", COLLECTION, f"plain.{ending}", "--puzzle", 2)
    cli("convert", COLLECTION, f"solved.{ending}", "--puzzle", 2, "--solutions")
    plain, solved = ((tmp_path / f"{name}.{ending}").read_bytes() for name in ("plain", "solved"))
    assert plain.startswith(start) and solved.startswith(start)
    assert len(solved) > len(plain)


def test_a_picture_holds_one_puzzle(cli):
    result = cli("convert", COLLECTION, "-", "--format", "svg")
    assert "--puzzle" in result.stderr
    assert "There and back" in "".join(ElementTree.fromstring(result.stdout).itertext())
    assert "has 0 puzzles" in cli("convert", "-", "a.png", input="0 0", status=2).stderr


@pytest.mark.skipif(shutil.which("pdftotext") is None, reason="pdftotext is not installed")
def test_a_booklet_holds_all(cli, tmp_path):
    cli("convert", COLLECTION, "a.pdf", "--solutions")
    text = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], text=True)
    for words in "Tom & Jerry <b>", "There and back", "A draft":
        assert words in text


@pytest.mark.skipif(shutil.which("pdfinfo") is None, reason="pdfinfo is not installed")
@pytest.mark.parametrize("height, width, name", [(297, 210, "(A4)"), (279, 216, "(letter)")])
def test_a_booklet_is_on_the_locales_paper(cli, tmp_path, height, width, name):
    (tmp_path / "xx").mkdir()
    a4 = Path("/usr/lib/locale/C.utf8/LC_PAPER").read_bytes()
    (tmp_path / "xx/LC_PAPER").write_bytes(
        a4.replace(struct.pack("II", 297, 210), struct.pack("II", height, width)))
    others = {key: os.environ[key] for key in os.environ if not key.startswith(("LC_", "LANG"))}
    cli("convert", "-", "a.pdf", input="SG", env=others | {"LOCPATH": tmp_path, "LC_PAPER": "xx"})
    assert name in subprocess.check_output(["pdfinfo", tmp_path / "a.pdf"], text=True)
