#!/usr/bin/env bash
# Builds the Flatpak on GNOME's runtime from Flathub, installs it for the user, and leaves a bundle.
set -euo pipefail
# shellcheck source=flatpak/common.sh
source "$(dirname "$0")/common.sh"

flathub=https://dl.flathub.org/repo/flathub.flatpakrepo
work=$root/build-flatpak/gnome

require flatpak flatpak-builder python3
echo "Getting GNOME's runtime and SDK from Flathub, for this user only"
if ! flatpak remote-add --user --if-not-exists flathub "$flathub"; then
    echo "Flathub could not be added. './run flatpak --offline' tests the Flatpak without it." >&2
    exit 1
fi
mkdir -p "$work"
copy_manifest "$work/manifest.json"
build_repository "$work" --install-deps-from=flathub --assumeyes
bundle_and_install "$work" --runtime-repo="$flathub"
echo "Start it from your desktop's menu, or with: flatpak run $app_id"
