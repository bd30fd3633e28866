"""Sets up the newest GTK and libadwaita from conda-forge, in the user's cache. Beside them go
Debian 13's screen reader and compositor, which know of announcements and fractional scales."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# The lower bounds keep the package solver from settling for an old pair.
PACKAGES = ["gtk4>=4.22", "libadwaita>=1.9", "json-glib", "glib", "expat", "zlib",
            "adwaita-icon-theme"]
DESKTOP = ["grim", "orca", "sway"]


def unpack_debian_13(folder: Path) -> None:
    if (folder / "complete").exists():
        return
    print(f"Unpacking from Debian 13 into {folder}: {' '.join(DESKTOP)}", flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    mirror = subprocess.check_output(["apt-get", "indextargets", "--format", "$(REPO_URI)",
                                      "Label: Debian"], text=True).split()[0]
    subprocess.run(["mmdebstrap", "--quiet", "--variant=extract", f"--include={','.join(DESKTOP)}",
                    "trixie", str(folder), mirror], check=True)
    subprocess.run(["glib-compile-schemas", folder / "usr/share/glib-2.0/schemas"], check=True)
    orca, modules = folder / "usr/bin/orca", "/usr/lib/python3/dist-packages"
    orca.write_text(orca.read_text().replace(modules, f"{folder}{modules}"))
    (folder / "complete").touch()


def install() -> dict[str, str]:
    """Returns the environment in which to build and run against them."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cornerstone"
    prefix = cache / "newest-gtk"
    schemas = prefix / "share" / "glib-2.0" / "schemas"
    if not (prefix / "complete").exists():
        if not shutil.which("micromamba"):
            sys.exit("run: --newest needs micromamba, to get GTK from conda-forge")
        print(f"Installing from conda-forge into {prefix}: {' '.join(PACKAGES)}", flush=True)
        shutil.rmtree(prefix, ignore_errors=True)
        subprocess.run(["micromamba", "create", "--yes", "--quiet", "--prefix", str(prefix),
                        "--channel", "conda-forge", *PACKAGES], check=True)
        subprocess.run([prefix / "bin" / "glib-compile-schemas", schemas], check=True)
        (prefix / "complete").touch()

    unpack_debian_13(cache / "debian-13")

    environment = {
        "CS_DEBIAN_13": str(cache / "debian-13"),
        "CS_NEWEST_GTK": "1",
        "LDFLAGS": f"-Wl,-rpath,{prefix}/lib",
        "PKG_CONFIG_LIBDIR": f"{prefix}/lib/pkgconfig:{prefix}/share/pkgconfig",
        "XDG_DATA_DIRS": f"{prefix}/share:/usr/share",
    }
    versions = subprocess.check_output(["pkg-config", "--modversion", "gtk4", "libadwaita-1"],
                                       env=os.environ | environment, text=True)
    print("GTK {}, libadwaita {}".format(*versions.split()), flush=True)
    return environment
