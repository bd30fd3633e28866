"""Every language is complete, and the check that says so catches each kind of fault."""

import subprocess
import sys

import pytest

from harness.home import ROOT

SOURCE = """
_("<b>Stone</b>");
g_strdup_printf(ngettext("%d throw", "%d throws", n), n);
ngettext("A block", "Blocks", n);
"""
CATALOG = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "<b>Stone</b>"
msgstr "<b>Piedra</b>"

#, c-format
msgid "%d throw"
msgid_plural "%d throws"
msgstr[0] "%d tiro"
msgstr[1] "%d tiros"

msgid "A block"
msgid_plural "Blocks"
msgstr[0] "Un bloque"
msgstr[1] "Bloques"
"""


def catalog(command, root):
    return subprocess.run([sys.executable, ROOT / "po" / "catalog.py", command, "--root", root],
                          capture_output=True, text=True)


def test_every_language_is_complete():
    result = catalog("check", ROOT)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture
def project(tmp_path):
    for name, text in {"src/a.c": SOURCE, "po/es.po": CATALOG, "po/LINGUAS": "es\n"}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert catalog("update", tmp_path).returncode == 0
    assert catalog("check", tmp_path).returncode == 0
    return tmp_path


@pytest.mark.parametrize("file, old, new, complaint", [
    ("po/es.po", '"<b>Piedra</b>"', '""', "untranslated"),
    ("po/es.po", '"Bloques"', '""', "untranslated"),
    ("po/es.po", "#, c-format", "#, fuzzy, c-format", "needs to be reviewed"),
    ("po/es.po", "%d tiros", "%s tiros", "format specifications"),
    ("po/es.po", 'msgstr[1] "%d tiros"', "", "plural form"),
    ("po/es.po", "Piedra</b>", "Piedra", "markup"),
    ("po/LINGUAS", "es", "", "not in po/LINGUAS"),
    ("po/POTFILES", "src/a.c", "", "out of date"),
    ("src/a.c", "Stone", "Rock", "not defined"),
])
def test_the_check_catches(project, file, old, new, complaint):
    (project / file).write_text((project / file).read_text().replace(old, new))
    result = catalog("check", project)
    assert result.returncode == 1
    assert complaint in result.stdout


def test_the_bundled_puzzles_are_translated_too(project):
    (project / "data/puzzles").mkdir(parents=True)
    (project / "data/puzzles/a.curling").write_text(
        '{"title": "Warm-ups", "puzzles": [{"title": "", "notes": "Don\\u2019t \\"slip\\""}]}')
    assert catalog("check", project).returncode == 1
    assert catalog("update", project).returncode == 0
    entries = (project / "po/es.po").read_text(encoding="utf-8")
    assert 'msgctxt "puzzle"\nmsgid "Warm-ups"' in entries
    assert 'msgctxt "puzzle"\nmsgid "Don’t \\"slip\\""' in entries
