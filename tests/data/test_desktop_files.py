"""The desktop file, AppStream metadata, schema, MIME types, manual pages and Flatpak manifest."""

import configparser
import json
import os
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from harness.home import APP_ID, BUILD, ROOT

DESKTOP_FILE = BUILD / "data" / f"{APP_ID}.desktop"
METAINFO = BUILD / "data" / f"{APP_ID}.metainfo.xml"
MIME_TYPES = BUILD / "data" / f"{APP_ID}.xml"
CURLING = "application/x-cornerstone-curling"
CHECKERS = "application/x-cornerstone-checkers"


def complaints(*command):
    """What a validator printed, if anything."""
    result = subprocess.run(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return result.stdout or ("failed" if result.returncode else "")


def test_the_desktop_file_is_valid():
    assert complaints("desktop-file-validate", "--no-hints", DESKTOP_FILE) == ""


def test_the_desktop_file_offers_the_icon_and_both_types():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(DESKTOP_FILE, encoding="utf-8")
    entry = parser["Desktop Entry"]
    assert entry["Icon"] == APP_ID
    assert entry["MimeType"] == f"{CURLING};{CHECKERS};"


def test_the_metainfo_is_valid():
    report = complaints("appstreamcli", "validate", "--no-net", "--no-color", METAINFO)
    issues = set(re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE))
    # The project has no web address, which newer validators ask for.
    assert "Validation was successful" in report or issues == {"url-homepage-missing"}, report


def test_the_metainfo_names_this_release():
    project = json.loads((BUILD / "meson-info" / "intro-projectinfo.json").read_text())
    assert ElementTree.parse(METAINFO).find("releases/release").get("version") == project["version"]


def test_the_schema_is_valid():
    schema = BUILD / "data" / f"{APP_ID}.gschema.xml"
    assert ElementTree.parse(schema).find("schema").get("id") == APP_ID
    assert complaints("glib-compile-schemas", "--strict", "--dry-run", schema.parent) == ""


@pytest.mark.parametrize("program", ["cornerstone", "cornerstone-cli"])
def test_the_manual_page_is_valid(program):
    assert complaints("mandoc", "-T", "lint", "-W", "warning", ROOT / "data" / f"{program}.1") == ""
    release = ElementTree.parse(METAINFO).find("releases/release")
    assert (f'{release.get("date")} "Cornerstone {release.get("version")}"'
            in (ROOT / "data" / f"{program}.1").read_text())


@pytest.fixture(scope="module")
def data_home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("share")
    (folder / "mime" / "packages").mkdir(parents=True)
    shutil.copy(MIME_TYPES, folder / "mime" / "packages")
    result = subprocess.run(["update-mime-database", folder / "mime"], capture_output=True,
                            env=os.environ | {"XDG_DATA_HOME": str(folder)})
    assert (result.returncode, result.stderr) == (0, b"")
    return folder


@pytest.mark.parametrize("name, content, expected", [
    ("by-ending.curling", "{}", CURLING),
    ("by-ending.checkers", "{}", CHECKERS),
    ("by-content", '{\n  "format" : "cornerstone-curling",\n  "version" : 1\n}', CURLING),
    ("by-content", '{"version":1,"format":"cornerstone-checkers"}', CHECKERS),
    ("letter", 'The format is called "cornerstone-curling".', "text/plain"),
    ("other.json", '{"format": "other"}', "application/json"),
])
def test_a_file_manager_knows_the_type(data_home, tmp_path, name, content, expected):
    (tmp_path / name).write_text(content)
    answer = subprocess.check_output(
        ["gio", "info", "--attributes=standard::content-type", tmp_path / name], text=True,
        env=os.environ | {"XDG_DATA_HOME": str(data_home)})
    assert answer.split()[-1] == expected


def test_the_flatpak_asks_only_for_the_display_and_the_gpu():
    manifest = json.loads((ROOT / "flatpak" / f"{APP_ID}.json").read_text())
    assert manifest["id"] == APP_ID
    assert manifest["finish-args"] == [
        "--device=dri", "--share=ipc", "--socket=fallback-x11", "--socket=wayland"]
