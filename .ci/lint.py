#!/usr/bin/python3
"""Runs the linters that suit each file: clang-format, clang-tidy, the layer check, shellcheck,
flake8, mypy, eslint and tsc."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Iterator, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "build-test" / "lint"
# The first clang-tidy that skips system headers. The libraries' headers are passed as such.
LLVM = 22
LIBRARIES = ["gio-unix-2.0", "json-glib-1.0", "libadwaita-1"]
# Only Debian's own Node looks there for what Debian's eslint needs.
ESLINT = ["env", "NODE_PATH=/usr/share/nodejs", "eslint", "--max-warnings=0", "--format=unix"]


class Check(NamedTuple):
    name: str
    command: list[str]


def project_files() -> list[Path]:
    """Every file of the project, relative to its root. An unpacked release has no git."""
    folders = (".ci", "data", "flatpak", "po", "src", "tests")
    found = [path for folder in folders for path in (ROOT / folder).rglob("*")] + [ROOT / "run"]
    return sorted(path.relative_to(ROOT) for path in found if path.is_file())


def is_shell(path: Path) -> bool:
    with (ROOT / path).open("rb") as file:
        return path.suffix == ".sh" or file.readline().rstrip().endswith((b"/sh", b"bash"))


def needs_types(path: Path) -> bool:
    return not path.name.startswith("test_") and path.name != "conftest.py"


def configure() -> None:
    """Tells clang-tidy how each file is compiled, and builds the headers that it needs."""
    again = ["--reconfigure"] if (FOLDER / "build.ninja").exists() else []
    includes = subprocess.check_output(["pkg-config", "--cflags-only-I", *LIBRARIES], text=True)
    flags = includes.replace("-I/", "-isystem/") + " -w"  # warnings are the build's to report
    subprocess.run(["meson", "setup", *again, "-Dbuildtype=plain", f"-Dc_args={flags}", FOLDER],
                   cwd=ROOT, env=os.environ | {"CC": f"clang-{LLVM}"},
                   stdout=subprocess.DEVNULL, check=True)
    commands = json.loads((FOLDER / "compile_commands.json").read_text())
    precompiled = [each["output"] for each in commands if each["output"].endswith(".pch")]
    subprocess.run(["ninja", "-C", FOLDER, "data/web/web-resources.h", *precompiled],
                   stdout=subprocess.DEVNULL, check=True)


def checks(files: list[Path]) -> Iterator[Check]:
    """The commands to run, from the project's root."""
    c_files = [str(path) for path in files if path.suffix in (".c", ".h")]
    python = [path for path in files if path.suffix == ".py"]
    scripts = [str(path) for path in files if path.suffix == ".js"]
    batches = [
        ("clang-format", ["clang-format", "--dry-run", "--Werror"], c_files),
        ("layers", [sys.executable, ".ci/layers.py"], c_files),
        ("circles", [sys.executable, ".ci/circles.py"], ["src"] if c_files else []),
        ("shellcheck", ["shellcheck", "-x"], [str(path) for path in files if is_shell(path)]),
        ("flake8", [sys.executable, "-m", "flake8", "--jobs=1"], [str(path) for path in python]),
        ("eslint", ESLINT, scripts),
    ]
    for project in sorted({str(Path(script).parent) for script in scripts}):
        batches.append((f"tsc {project}", ["tsc", "--project"], [project]))
    # Scripts in different folders may share a name, so mypy takes one folder at a time.
    for folder in sorted({path.parent for path in python}):
        typed = [str(path) for path in python if path.parent == folder and needs_types(path)]
        mypy = [sys.executable, "-m", "mypy", f"--cache-dir={FOLDER / 'mypy' / folder}"]
        batches.append((f"mypy {folder}", mypy, typed))
    for name, command, arguments in batches:
        if arguments:
            yield Check(name, command + arguments)

    tidy = [
        f"clang-tidy-{LLVM}", "--quiet", "-p", str(FOLDER),
        # The analyzer's default of 225,000 steps a function triples the time of a run.
        "--extra-arg=-Xclang", "--extra-arg=-analyzer-config",
        "--extra-arg=-Xclang", "--extra-arg=max-nodes=10000",
    ]
    sources = [path for path in files if path.suffix == ".c"]
    for folder in sorted({path.parent for path in sources}):
        yield Check(f"clang-tidy {folder}",
                    tidy + [str(path) for path in sources if path.parent == folder])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="what to check (default: everything)")
    options = parser.parse_args()
    files = [Path(os.path.relpath(path.resolve(), ROOT)) for path in options.files]
    files = [path for path in files if (ROOT / path).is_file()] if files else project_files()

    configure()
    failed = 0
    for check in checks(files):
        result = subprocess.run(check.command, cwd=ROOT, text=True, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT)
        if result.returncode != 0:
            failed += 1
            print(f"FAILED {check.name}\n{result.stdout}")
    print(f"lint: {len(files)} files, {failed} checks failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
