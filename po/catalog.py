#!/usr/bin/python3
"""Keeps the translations in step with the sources.

update  lists the sources in POTFILES, extracts the template, and merges it into each language
check   fails if any language has a missing, fuzzy or broken string
"""

import argparse
import gettext
import io
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("data/*.in", "src/**/*.[ch]", "ui/**/*.ui")
XGETTEXT = [
    "xgettext", "--from-code=UTF-8", "--add-comments=Translators:", "--add-location=file",
    "--package-name=cornerstone", "--foreign-user", "--force-po",
    "--keyword=_", "--keyword=N_", "--keyword=C_:1c,2", "--keyword=NC_:1c,2",
    "--keyword=g_dngettext:2,3", "--keyword=g_dpgettext2:2c,3",
    "--flag=g_strdup_printf:1:c-format", "--flag=g_string_append_printf:2:c-format",
    "--flag=g_set_error:4:c-format", "--flag=N_:1:pass-c-format", "--flag=C_:2:pass-c-format",
]
MARKUP_TAG = re.compile(r"</?(?:a|b|big|i|small|span|sub|sup|tt|u)\b")


def tool(*command: object, root: Path) -> subprocess.CompletedProcess:
    return subprocess.run([str(word) for word in command], cwd=root, capture_output=True)


def must(*command: object, root: Path) -> None:
    result = tool(*command, root=root)
    if result.returncode != 0:
        sys.exit(result.stderr.decode())


def languages(root: Path) -> list[str]:
    return re.sub(r"#.*", "", (root / "po" / "LINGUAS").read_text()).split()


def puzzle_entries(root: Path) -> Iterator[str]:
    """The titles and notes of the bundled puzzles, which xgettext can't read, in its own format."""
    places: dict[str, Path] = {}
    for path in sorted(root.glob("data/puzzles/*.curling")):
        collection = json.loads(path.read_text(encoding="utf-8"))
        for item in [collection, *collection["puzzles"]]:
            for field in ("title", "notes"):
                if item.get(field):
                    places.setdefault(item[field], path.relative_to(root))
    yield 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    for text, place in places.items():
        quoted = json.dumps(text, ensure_ascii=False)
        yield f'#: {place}\nmsgctxt "puzzle"\nmsgid {quoted}\nmsgstr ""\n\n'


def extract(root: Path, template: Path) -> str:
    """Writes the template from every source there is, and returns what POTFILES should hold."""
    sources = sorted({str(path.relative_to(root)) for glob in SOURCES for path in root.glob(glob)})
    template.write_text("".join(puzzle_entries(root)), encoding="utf-8")
    must(*XGETTEXT, "--join-existing", f"--output={template}", *sources, root=root)
    places = re.findall(r"^#: (.*)", template.read_text(encoding="utf-8"), re.MULTILINE)
    used = sorted(set(" ".join(places).split()) & set(sources))
    return "\n".join(["# Written by po/catalog.py update.", *used]) + "\n"


def update(root: Path) -> None:
    template = root / "po" / "cornerstone.pot"
    (root / "po" / "POTFILES").write_text(extract(root, template))
    for language in languages(root):
        catalog = root / "po" / f"{language}.po"
        if not catalog.exists():
            must("msginit", "--no-translator", f"--locale={language}.UTF-8",
                 f"--input={template}", f"--output={catalog}", root=root)
        must("msgmerge", "--quiet", "--update", "--backup=none", "--previous",
             "--add-location=file", catalog, template, root=root)
        must("msgattrib", "--no-obsolete", f"--output={catalog}", catalog, root=root)
        statistics = tool("msgfmt", "--statistics", "--output=/dev/null", catalog, root=root)
        print(f"{language}: {statistics.stderr.decode().strip()}")


def message_problems(compiled: bytes) -> Iterator[str]:
    """What gettext's tools let through: an empty plural form, and a lost tag, which would blank a
    whole label."""
    messages = vars(gettext.GNUTranslations(io.BytesIO(compiled)))["_catalog"]
    for key, translation in messages.items():
        original = key if isinstance(key, str) else key[0]
        if not translation:
            yield f"a plural form of {original!r} is untranslated"
        elif sorted(MARKUP_TAG.findall(original)) != sorted(MARKUP_TAG.findall(translation)):
            yield f"the markup differs in {translation!r}"


def language_problems(root: Path, catalog: Path, template: Path) -> Iterator[str]:
    compiled = tool("msgfmt", "--check-format", "--check-header", "--output=-", catalog, root=root)
    if compiled.returncode != 0:
        yield compiled.stderr.decode()
        return
    comparison = tool("msgcmp", "--no-fuzzy-matching", catalog, template, root=root)
    if comparison.returncode != 0:
        yield f"{comparison.stderr.decode()}Run po/catalog.py update, then fill in {catalog}."
    if compiled.stdout:
        yield from message_problems(compiled.stdout)


def problems(root: Path) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder) / "cornerstone.pot"
        if extract(root, template) != (root / "po" / "POTFILES").read_text():
            yield "po/POTFILES is out of date: run po/catalog.py update"
        for language in languages(root):
            for problem in language_problems(root, Path("po") / f"{language}.po", template):
                yield f"{language}: {problem}"
    for catalog in sorted((root / "po").glob("*.po")):
        if catalog.stem not in languages(root):
            yield f"{catalog.stem} is not in po/LINGUAS"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=["update", "check"])
    parser.add_argument("--root", type=Path, default=ROOT, help="the project's folder")
    options = parser.parse_args()
    if options.command == "update":
        update(options.root.resolve())
        return 0
    found = list(problems(options.root.resolve()))
    print("\n".join(found) or "Every language is complete.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
