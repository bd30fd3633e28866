"""The private home folder and the environment that the program runs in."""

import hashlib
import os
import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("CS_BUILD_DIR", ROOT / "build")).resolve()
APP_ID = re.findall(r"^app_id = '(.+)'", (ROOT / "meson.build").read_text(), re.MULTILINE)[0]
IS_NEWEST = "CS_NEWEST_GTK" in os.environ
DEBIAN_13 = Path(os.environ.get("CS_DEBIAN_13", ""))  # set with the newest GTK

LOCALES = {"es": "es_ES", "ru": "ru_RU"}
INHERITED = ("ASAN_OPTIONS", "UBSAN_OPTIONS", "XDG_DATA_DIRS")

# Openbox can't do GTK's shadows, and the border drawn instead would offset every coordinate.
STYLE = "window.solid-csd { margin: 0; padding: 0; border: none; box-shadow: none; }"


class Look(NamedTuple):
    """The user's desktop settings."""

    dark: bool = False
    high_contrast: bool = False
    large_text: bool = False
    animations: bool = True
    reduced_motion: bool = False  # only the newest GTK knows of it
    portals: bool = False  # dialogs come from a Portal, as in the Flatpak
    language: str = ""
    scale: int = 1
    renderer: str = "cairo"  # or "gl", which Mesa runs in software


def debian_13(program: str) -> list[str]:
    """The command for a program that is unpacked there, which needs its own loader."""
    libraries = next(DEBIAN_13.glob("usr/lib/*/libc.so.6")).parent
    return [str(next(libraries.glob("ld-linux*"))), "--library-path", str(libraries),
            str(DEBIAN_13 / "usr/bin" / program)]


def write_gtk_settings(config: Path, look: Look) -> None:
    folder = config / "gtk-4.0"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "gtk.css").write_text(STYLE)
    (folder / "settings.ini").write_text(
        "[Settings]\ngtk-font-name=Cantarell 11\ngtk-cursor-blink=0\ngtk-xft-rgba=none\n"
        "gtk-decoration-layout=:close\n"
        f"gtk-enable-animations={int(look.animations)}\n"
        + ("gtk-interface-reduced-motion=reduce\n" if look.reduced_motion else ""))


def locale_environment(home: Path, language: str) -> dict[str, str]:
    """gettext won't translate in the C locale, so this lends its data to the language's name."""
    name = f"{LOCALES.get(language, language)}.UTF-8"
    link = home / ".locales" / name
    if not link.is_symlink():
        link.parent.mkdir(exist_ok=True)
        link.symlink_to("/usr/lib/locale/C.utf8")
    return {"LOCPATH": str(link.parent), "LC_ALL": name, "LANGUAGE": language}


def mark_as_own(home: Path, file: Path) -> None:
    if file.is_file():
        digest = hashlib.sha256(file.read_bytes()).hexdigest()
        place = home / ".local/share/cornerstone/places" / digest
        place.parent.mkdir(parents=True, exist_ok=True)
        place.write_text("[Place]\nown=true\n")


def prepare(home: Path, look: Look) -> dict[str, str]:
    """Writes the desktop's settings into `home`, and returns the environment to go with them."""
    write_gtk_settings(home / ".config", look)
    # GNOME's Large Text raises the resolution, which also scales text of a fixed size in points.
    (home / ".Xdefaults").write_text("Xft.dpi: 120\n" if look.large_text else "")
    has_gl = look.renderer != "cairo"
    debug = ([] if IS_NEWEST or has_gl else ["gl-disable"]) + (["portals"] if look.portals else [])
    return {
        "HOME": str(home),
        "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if look.dark else "default",
        "ADW_DEBUG_HIGH_CONTRAST": str(int(look.high_contrast)),
        "CORNERSTONE_LOCALE_DIR": str(BUILD / "po"),
        "G_DEBUG": "fatal-warnings",
        "G_SLICE": "always-malloc",
        "GDK_DEBUG": ",".join(debug),
        "GDK_SCALE": str(look.scale),
        "GIO_USE_VFS": "local",
        "GIO_USE_VOLUME_MONITOR": "unix",
        "GSETTINGS_BACKEND": "keyfile",
        "GSETTINGS_SCHEMA_DIR": str(BUILD / "data"),
        "GSK_RENDERER": look.renderer,
        "LIBGL_ALWAYS_SOFTWARE": "1",
        "LSAN_OPTIONS": f"suppressions='{ROOT}/tests/leaks.supp':exitcode=0"
                        ":print_suppressions=0",
        # Freed memory is overwritten, so that using it crashes where ASan can't see: in GTK.
        "MALLOC_PERTURB_": "165",
        **({"GDK_DISABLE": "vulkan" if has_gl else "gl,vulkan"} if IS_NEWEST else {}),
        "__EGL_VENDOR_LIBRARY_DIRS": "/usr/share/glvnd/egl_vendor.d",  # for conda-forge's GTK
        "ASAN_OPTIONS": "max_free_fill_size=4096:free_fill_byte=165",
        **{name: os.environ[name] for name in INHERITED if name in os.environ},
        **(locale_environment(home, look.language) if look.language else {}),
    }
