"""Nothing is lost: failed opens and saves, second files, and crashes."""

import re
import shutil

from boards import answer, read_boards, start_edited, start_with, wait_for_board, write_collection


def drafts(app):
    return list(app.home.glob("**/cornerstone/drafts/*.curling"))


def test_failed_open_keeps_the_document(app, tmp_path):
    start_edited(app, tmp_path / "a.curling")
    (tmp_path / "bad.txt").write_text("4 2\n2 0 1 0\n0 0 7 3\n")
    app.activate("win.open-uri", (tmp_path / "bad.txt").as_uri())
    assert "line 3" in app.wait_for_text("bad.txt")
    answer(app, "Could Not Open", "Close")
    wait_for_board(app, "S.#G")
    assert app.window.name.startswith("• a.curling")


def test_unsaved_changes_are_asked_about(app, tmp_path):
    start_edited(app, tmp_path / "a.curling")
    other = write_collection(tmp_path / "b.curling", "SG")
    for leave in (lambda: app.press("ctrl+n"), lambda: app.press("ctrl+w"),
                  lambda: app.activate("win.open-uri", other.as_uri())):
        leave()
        answer(app, "Save Changes?", "Cancel")
        wait_for_board(app, "S.#G")

    app.press("ctrl+q")
    app.find("dialog").find("push button", "Save").click()
    assert app.wait_for_exit() == 0
    assert read_boards(tmp_path / "a.curling") == ["S.#G"]
    assert not drafts(app)


def test_saving_on_the_way_to_the_same_file_keeps_the_changes(app, tmp_path):
    path = tmp_path / "a.curling"
    start_edited(app, path)
    app.activate("win.open-uri", path.as_uri())
    answer(app, "Save Changes?", "Save")
    app.window.wait_for_name("a.curling – Cornerstone")
    app.cell(0, 1).click()
    wait_for_board(app, "S##G")


def test_quitting_waits_for_a_save(app, tmp_path):
    path = write_collection(tmp_path / "a.curling", *["S..G"] * 20000)
    start_with(app, path)
    app.press("Right", "space", "ctrl+s", "ctrl+q")
    assert app.wait_for_exit() == 0
    assert read_boards(path)[:2] == ["S#.G", "S..G"]


def test_failed_save_says_why(app, tmp_path):
    (tmp_path / "folder").mkdir()
    start_edited(app, tmp_path / "folder" / "a.curling")
    shutil.rmtree(tmp_path / "folder")
    app.press("ctrl+s")
    app.wait_for_text("folder")
    answer(app, "Could Not Save", "Close")
    assert app.window.name.startswith("• a.curling")


def test_change_by_another_program_is_noticed(app, tmp_path):
    path = tmp_path / "a.curling"
    start_edited(app, path)
    write_collection(path, "G..S")
    app.press("ctrl+s")
    app.wait_for_text("The File Has Changed")
    assert read_boards(path) == ["G..S"]
    answer(app, "The File Has Changed", "Overwrite")
    app.wait(lambda: read_boards(path) == ["S.#G"], "the save")


def test_every_document_is_back_after_a_crash(app, tmp_path):
    def titles():
        return sorted(window.name.split(" – ")[0] for window in app.root.children)

    start_edited(app, tmp_path / "a.curling")
    for path in (write_collection(tmp_path / "b.curling", "SG"), tmp_path / "a.curling"):
        assert app.launch(path).wait() == 0
    app.wait(lambda: titles() == ["b.curling", "• a.curling"], "a window for each file")
    app.wait(lambda: sorted(map(read_boards, drafts(app))) == [[], ["S.#G"]], "the drafts")
    app.kill()

    app.start(tmp_path / "a.curling")
    app.wait(lambda: titles() == ["b.curling", "• a.curling"], "both documents")
    wait_for_board(app, "S.#G")
    assert read_boards(tmp_path / "a.curling") == ["S..G"]


def test_damaged_draft_is_reported_and_kept(app, tmp_path):
    start_edited(app, tmp_path / "a.curling")
    draft = app.wait(lambda: drafts(app), "the draft")[0]
    app.kill()
    draft.write_text('{"format": "corner')
    app.start()
    app.wait_for_text(draft.name)
    answer(app, "Could Not Restore", "Close")
    app.quit()
    assert draft.read_text() == '{"format": "corner'


def test_judge_text_is_exported_with_a_warning_and_opened(app, tmp_path):
    launchers = app.home / ".local" / "share" / "applications"
    launchers.mkdir(parents=True, exist_ok=True)
    (launchers / "viewer.desktop").write_text(
        f"[Desktop Entry]\nType=Application\nName=Viewer\nExec=cp %f {tmp_path}/opened\n")
    (launchers / "mimeapps.list").write_text("[Default Applications]\ntext/plain=viewer.desktop\n")
    app.trace_leaks()
    start_with(app, write_collection(tmp_path / "a.curling", "S.#G", limit=3))
    app.click(None, "Main Menu")
    app.click("menu item", "Export…")
    app.click(None, "TXT")
    app.wait_for_text("will be read back with a limit of 10")
    app.click("push button", "Export…")
    app.choose_file(tmp_path / "a.txt")
    app.wait_for_text("Export finished")
    app.click("push button", "Open the File")
    app.wait(lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text(), "it")
    assert (tmp_path / "opened").read_text().split() == "4 1 2 0 1 3 0 0".split()


def test_someone_else_s_pack_opens_unspoiled_and_becomes_one_s_own(app, tmp_path):
    path = write_collection(tmp_path / "theirs.curling", "S..G", "S.#/.../.G.")
    app.start(path, own=False)
    app.find("list item", re.compile("Puzzle 2"))
    assert not app.find_all("button", "Add a Puzzle")
    assert not [text for text in app.texts() if re.search(r"\d throws?(, only|$)", text)]
    app.click("button", "Edit")
    app.click("list item", "Puzzle 2, 2 throws")
    app.cell(1, 0).click()
    app.press("ctrl+s")
    app.wait(lambda: read_boards(path)[1] == "S.#/#../.G.", "the save")
    app.restart(path, own=False)
    app.wait_for_text("2 throws, only one solution")


def test_only_the_first_release_s_recent_files_count_as_one_s_own(app, tmp_path):
    mine = write_collection(tmp_path / "mine.curling", "S..G")
    theirs = write_collection(tmp_path / "theirs.curling", "S.G")
    settings = app.home / ".config/glib-2.0/settings/keyfile"
    settings.parent.mkdir(parents=True)
    settings.write_text(f"[{app.app_id.replace('.', '/')}]\nrecent-files=['{mine.as_uri()}']\n")
    start_with(app, theirs, own=False)
    app.restart(theirs, own=False)
    app.wait_for_text(theirs.name)
    assert not app.find_all("button", "Add a Puzzle")
    app.activate("win.open-uri", mine.as_uri())
    app.wait_for_text("1 throw, only one solution")
