"""Opening, saving and exporting through the real document portal, as the Flatpak does. Only the
chooser is a stand-in."""

import os
import subprocess

import pytest

from boards import (answer, read_boards, start_with, wait_for_board, write_collection,
                    write_judge_text)
from harness.documents import ACCESS_LIST, DEFAULT_LIST, Documents, can_mount, share, traits
from harness.home import BUILD, Look, prepare

KINDS = {
    "plain": lambda path: None,
    "access list": lambda path: share(path, ACCESS_LIST),
    "folder with a default list": lambda path: share(path.parent, DEFAULT_LIST),
    "hard link": lambda path: os.link(path, path.with_name("twin")),
    "tag": lambda path: os.setxattr(path, "user.xdg.tags", b"mine"),
}


@pytest.fixture
def documents(desktop, tmp_path):
    if not can_mount():
        pytest.skip("the document portal needs FUSE")
    try:
        share(tmp_path, ACCESS_LIST)
    except OSError:
        pytest.skip("this file system has no access lists")
    with Documents(desktop) as running:
        yield running


def hidden_files(folder):
    return list(folder.glob(".*"))


def test_a_file_keeps_its_links_and_rights(documents, tmp_path):
    environment = prepare(tmp_path, Look())
    for kind, make in KINDS.items():
        path = tmp_path / kind / "a.curling"
        path.parent.mkdir()
        make(write_collection(path, "S.G"))
        before, lent = traits(path), documents.lend(path)
        for count in 2, 4:
            subprocess.run([BUILD / "src/cli/cornerstone-cli", "convert", lent, lent, lent],
                           env=environment, check=True)
            assert (read_boards(path), traits(path)) == (["S.G"] * count, before), kind
    assert read_boards(tmp_path / "hard link" / "twin") == ["S.G"] * 4
    assert not list((tmp_path / ".local/share/cornerstone/rescued").iterdir())


def save(app, column, path, board):
    app.cell(0, column).click()
    wait_for_board(app, board)
    app.press("ctrl+s")
    app.window.wait_for_name(f"{path.name} – Cornerstone")
    assert read_boards(path) == [board]


def test_a_designer_works_in_a_shared_folder(app, portal, documents, tmp_path):
    share(tmp_path, DEFAULT_LIST)
    first, second = write_collection(tmp_path / "a.curling", "S...G"), tmp_path / "b.curling"
    start_with(app, documents.lend(first), portals=True, env={"FLATPAK_ID": app.app_id})
    save(app, 1, first, "S#..G")

    # An old portal would show its own make-believe folder, both times.
    portal.version = 3
    portal.answer(documents.lend(tmp_path / "b"), documents.lend(second))
    app.activate("win.save-as")
    app.window.wait_for_name("b.curling – Cornerstone")
    assert [(each.options["current_name"], "current_folder" in each.options)
            for each in portal.requests if each.method == "SaveFile"] == [
        ("a.curling", False), ("b.curling", False)]
    save(app, 2, second, "S##.G")

    write_collection(second, "SG")
    app.cell(0, 3).click()
    app.press("ctrl+s")
    answer(app, "The File Has Changed", "Overwrite")
    app.window.wait_for_name("b.curling – Cornerstone")

    portal.version = 4
    text = write_judge_text(tmp_path / "b.txt", "SG")
    portal.answer(documents.lend(text))
    app.click("button", "Main Menu")
    app.click("menu item", "Export…")
    app.click(None, "TXT")
    app.click("push button", "Export…")
    app.wait(lambda: text.read_text() == "5 1\n2 1 1 1 3\n0 0\n", "the export")
    assert bytes(portal.requests[-1].options["current_folder"])[:-1] == bytes(
        documents.lend(second).parent)

    for path, board in (first, "S#..G"), (second, "S###G"):
        portal.answer(documents.lend(path))
        app.activate("win.open")
        wait_for_board(app, board)
    app.wait(lambda: not hidden_files(tmp_path), "the staged files to go")
