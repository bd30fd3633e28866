"""Sets up the newest GTK and libadwaita from conda-forge, in the user's cache."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# The lower bounds keep the package solver from settling for an old pair.
PACKAGES = ["gtk4>=4.22", "libadwaita>=1.9", "json-glib", "glib", "expat", "zlib",
            "adwaita-icon-theme"]


def install() -> dict[str, str]:
    """Returns the environment in which to build and run against them."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    prefix = cache / "cornerstone" / "newest-gtk"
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

    environment = {
        "CS_NEWEST_GTK": "1",
        "LDFLAGS": f"-Wl,-rpath,{prefix}/lib",
        "PKG_CONFIG_LIBDIR": f"{prefix}/lib/pkgconfig:{prefix}/share/pkgconfig",
        "XDG_DATA_DIRS": f"{prefix}/share:/usr/share",
    }
    versions = subprocess.check_output(["pkg-config", "--modversion", "gtk4", "libadwaita-1"],
                                       env=os.environ | environment, text=True)
    print("GTK {}, libadwaita {}".format(*versions.split()), flush=True)
    return environment
