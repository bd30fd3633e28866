"""Checks that each file of src includes only what its layer may use."""

import re
import sys
from pathlib import Path
from typing import Iterator

LAYERS = {
    "engine": {"engine"},
    "core": {"engine", "core"},
    "formats": {"engine", "core", "formats"},
    "render": {"engine", "core", "formats", "render"},
    "model": {"engine", "core", "formats", "render", "model"},
    "cli": {"engine", "core", "formats", "render", "cli"},
    "app": {"engine", "core", "formats", "render", "model", "app"},
    "tools": {"engine", "tools"},
}
GAMES = {"curling", "checkers"}

TOOLKIT = r"gtk/|gdk/|gsk/|adwaita"
DRAWING = r"cairo|pango"
GLIB = r"glib|gio/|json-glib/"
FORBIDDEN_LIBRARIES = {
    # C11's threads.h crashes ThreadSanitizer.
    "engine": f"{TOOLKIT}|{DRAWING}|{GLIB}|stdio\\.h|threads\\.h",
    "core": f"{TOOLKIT}|{DRAWING}|gio/|json-glib/|glib-object",
    "formats": f"{TOOLKIT}|{DRAWING}",
    "render": TOOLKIT,
    "model": TOOLKIT,
    "cli": TOOLKIT,
}

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')
VERSION_CHECK = re.compile(r"_CHECK_VERSION|_VERSION_ENCODE|(cairo|pango)_version|_check_version"
                           r"|_get_m(ajor|inor)_version")


def objection(path: Path, header: str, is_library: bool) -> str:
    """Why `path`, which is below src, may not include `header`, or "" if it may."""
    layer = path.parts[1]
    if is_library:
        forbidden = FORBIDDEN_LIBRARIES.get(layer)
        return f"{layer} may not use it" if forbidden and re.match(forbidden, header) else ""
    target = Path(header).parts
    if ".." in target:
        return "includes are written from src"
    if len(target) == 1:
        generated = not (path.parent / header).exists()
        return "" if generated else "includes are written from src"
    if target[0] not in LAYERS[layer]:
        return f"{layer} may not use {target[0]}"
    if path.parts[2] in GAMES and target[1] in GAMES - {path.parts[2]}:
        return "curling and checkers don't include each other"
    return ""


def violations(path: Path) -> Iterator[str]:
    if path.parts[0] != "src" or path.parts[1] not in LAYERS:
        return
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        match = INCLUDE.match(line)
        if match and (reason := objection(path, match[2], match[1] == "<")):
            yield f"{path}:{number}: {match[2]}: {reason}"
        if VERSION_CHECK.search(line) and not path.match("src/app/desktop/compat*.c"):
            yield f"{path}:{number}: every check of a library's version belongs in compat*.c"


if __name__ == "__main__":
    found = [violation for name in sys.argv[1:] for violation in violations(Path(name))]
    sys.exit("\n".join(found) or 0)
