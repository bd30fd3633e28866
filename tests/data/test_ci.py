"""The project's own checks can fail."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from harness.home import ROOT

sys.path.insert(0, str(ROOT / ".ci"))
import circles  # noqa: E402
import layers  # noqa: E402
import tally  # noqa: E402


@pytest.mark.parametrize("source, include, is_allowed", [
    ("src/engine/curling/a.c", "<glib.h>", False),
    ("src/engine/curling/a.c", '"formats/json.h"', False),
    ("src/engine/curling/a.c", '"../checkers/rules.h"', False),
    ("src/model/a.c", "<gtk/gtk.h>", False),
    ("src/app/checkers/a.c", '"render/curling/path.h"', False),
    ("src/app/checkers/a.c", '"render/theme.h"', True),
    ("src/app/window.c", '"app/curling/page.h"', True),
])
def test_layers(tmp_path, monkeypatch, source, include, is_allowed):
    monkeypatch.chdir(tmp_path)
    Path(source).parent.mkdir(parents=True)
    Path(source).write_text(f"#include {include}\n")
    assert (list(layers.violations(Path(source))) == []) == is_allowed


def test_only_compat_checks_versions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("src/app/desktop").mkdir(parents=True)
    for name, count in (("desktop/compat.c", 0), ("window.c", 1)):
        Path("src/app", name).write_text("#if GTK_CHECK_VERSION(4, 10, 0)\n")
        assert len(list(layers.violations(Path("src/app", name)))) == count


@pytest.mark.parametrize("includes, count", [
    ({"m/a.c": "m/b.h", "m/b.c": "m/b.h"}, 0),
    ({"m/a.c": "m/b.h", "m/b.h": "m/c.h", "m/c.c": "m/a.h"}, 1),
    ({"m/a.c": "m/a-private.h", "m/a-private.h": "m/a.h"}, 0),
    ({"m/a.c": "m/b.h", "m/b.c": "m/a-private.h"}, 1),
    ({"m/x/a.c": "m/y/b.h", "m/y/c.c": "m/x/d.h"}, 1),
    ({"m/top.c": "m/x/a.h", "m/x/a.c": "m/shared.h"}, 0),
])
def test_circles(tmp_path, includes, count):
    for name, header in includes.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f'#include "{header}"\n')
    assert len(list(circles.find_circles(tmp_path))) == count


@pytest.mark.parametrize("result, output, expected", [
    ("OK", "1..2\nok 1 /a\nok 2 /b # SKIP no tmpfs\n", "1 passed, 0 failed, 1 skipped"),
    ("ERROR", "1..2\nok 1 /a\nBail out!\n", "1 passed, 1 failed, 0 skipped"),
    ("FAIL", "2 failed, 5 passed, 1 error in 0.50s\n", "5 passed, 3 failed, 0 skipped"),
    ("OK", "7 passed, 2 skipped in 61.00s (0:01:01)\n", "7 passed, 0 failed, 2 skipped"),
    ("SKIP", "1..0\n", "0 passed, 1 failed, 0 skipped"),
    ("TIMEOUT", "", "0 passed, 1 failed, 0 skipped"),
    ("OK", "Done 10000 runs\n", "1 passed, 0 failed, 0 skipped"),
])
def test_tally(tmp_path, result, output, expected):
    log = tmp_path / "log.json"
    log.write_text(json.dumps({"name": "example", "result": result, "stdout": output}))
    assert tally.describe(tally.read_log(log)[0]) == expected


def test_a_leaked_surface_is_not_suppressed(tmp_path):
    (tmp_path / "leak.c").write_text(
        "#include <cairo.h>\nint main(void) { for (int i = 0; i < 9; i++)"
        " cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 8, 8); }")
    subprocess.run("clang -fsanitize=address leak.c $(pkg-config --cflags --libs cairo)",
                   shell=True, check=True, cwd=tmp_path)
    result = subprocess.run(["./a.out"], cwd=tmp_path, capture_output=True, text=True,
                            env={"LSAN_OPTIONS": f"suppressions='{ROOT}/tests/leaks.supp'"})
    assert "detected memory leaks" in result.stderr
