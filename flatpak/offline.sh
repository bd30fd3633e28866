#!/usr/bin/env bash
# Builds, bundles and installs the Flatpak on a stand-in runtime, apart from the user's own Flatpak
# installation, and tests the sandboxed program. Arguments go to pytest.
set -euo pipefail
# shellcheck source=flatpak/common.sh
source "$(dirname "$0")/common.sh"

require flatpak flatpak-builder python3 apt-get mmdebstrap ostree
export FLATPAK_USER_DIR=${XDG_CACHE_HOME:-$HOME/.cache}/cornerstone/flatpak
work=$root/build-flatpak/offline

"$root/flatpak/stand-in.sh"
mkdir -p "$work"
copy_manifest "$work/manifest.json" \
    runtime=local.standin.Platform sdk=local.standin.Sdk runtime-version=trixie
build_repository "$work"
bundle_and_install "$work"

# The portal's paths work only below /run/user, so the test gets an empty one of its own.
namespace=(unshare --mount)
((EUID == 0)) || namespace+=(--map-root-user)
CS_BUILD_DIR=$work PYTHONPATH=$root/tests/gui "${namespace[@]}" \
    sh -c 'mount -t tmpfs tmpfs /run/user && exec "$@"' sh \
    /usr/bin/python3 -B -m pytest -q --tb=short -p no:cacheprovider "$root/flatpak" "$@"
echo "The screenshots are in $work"
