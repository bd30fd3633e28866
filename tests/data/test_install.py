"""`meson install` gives programs that run with the checkout gone. A mount namespace lets it
install to the build's real prefix, and hides the checkout, without touching either."""

import json
import subprocess
from pathlib import Path

import pytest

from harness import App, Desktop
from harness.home import APP_ID, BUILD, ROOT

OPTIONS = json.loads((BUILD / "meson-info" / "intro-buildoptions.json").read_text())
PREFIX = Path(next(option["value"] for option in OPTIONS if option["name"] == "prefix"))
LANGUAGES = sorted(catalog.stem for catalog in (ROOT / "po").glob("*.po"))


def with_mounts(mounts, *command):
    """A command line that first binds each folder of `mounts` over its key."""
    script = 'while [ "$1" != -- ]; do mount --bind "$1" "$2" || exit; shift 2; done; shift; '
    pairs = [path for target, source in mounts.items() for path in (source, target)]
    return ["unshare", "--map-root-user", "--mount", "sh", "-c", script + 'exec "$@"', "sh",
            *pairs, "--", *command]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    if not PREFIX.is_dir() or PREFIX == Path("/usr") or PREFIX in ROOT.parents:
        pytest.skip(f"the prefix {PREFIX} can't be mounted over")
    if subprocess.run(with_mounts({PREFIX: folder}, "true")).returncode != 0:
        pytest.skip("this machine allows no mount namespace")
    subprocess.run(with_mounts({PREFIX: folder}, "meson", "install", "--no-rebuild", "--quiet",
                               "-C", BUILD), check=True)
    return folder


@pytest.fixture
def without_checkout(installed, tmp_path):
    mounts = {PREFIX: installed, BUILD: tmp_path, ROOT: tmp_path}
    return lambda program: with_mounts(
        mounts, "env", "--chdir=/", "--unset=GSETTINGS_SCHEMA_DIR",
        "--unset=CORNERSTONE_LOCALE_DIR", PREFIX / "bin" / program)


def test_everything_is_installed(installed):
    expected = [
        f"applications/{APP_ID}.desktop",
        f"glib-2.0/schemas/{APP_ID}.gschema.xml",
        f"icons/hicolor/48x48/apps/{APP_ID}.png",
        f"icons/hicolor/scalable/apps/{APP_ID}.svg",
        f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
        "man/man1/cornerstone-cli.1",
        "man/man1/cornerstone.1",
        f"metainfo/{APP_ID}.metainfo.xml",
        f"mime/packages/{APP_ID}.xml",
        *(f"locale/{language}/LC_MESSAGES/cornerstone.mo" for language in LANGUAGES),
    ]
    assert [name for name in expected if not (installed / "share" / name).is_file()] == []


def test_the_command_line_runs(without_checkout):
    answer = subprocess.check_output([*without_checkout("cornerstone-cli"), "solve"],
                                     input="2 1\n2 3\n0 0\n", text=True)
    assert answer == "1\n"


def test_the_window_finds_its_settings_and_translations(without_checkout):
    with Desktop() as desktop, App(desktop, without_checkout("cornerstone")) as app:
        app.start()
        app.find("tab", "Checkers")
        for language in LANGUAGES[:1]:
            app.restart(language=language)
            assert app.find_all("tab") and not app.find_all("tab", "Checkers")
