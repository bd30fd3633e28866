# shellcheck shell=bash
# What the real build and the offline one share: everything but the runtime.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
app_id=$(sed -n "s/^app_id = '\(.*\)'$/\1/p" "$root/meson.build")

require() {
    local program
    for program; do
        command -v "$program" >/dev/null || {
            echo "$program is missing. Install it with your system's package manager." >&2
            exit 1
        }
    done
}

# flatpak-builder before 1.4 runs appstream-compose inside the SDK, and today's SDK has none. All
# that is lost without it is the bundle's preview in a software centre.
builder_is_old() {
    local version
    version=$(flatpak-builder --version)
    printf '%s\n' "${version##*[ -]}" 1.3.999 | sort --version-sort --check=quiet
}

# copy_manifest FILE [KEY=VALUE...] writes the manifest as this machine's builder needs it.
copy_manifest() {
    local changes=("${@:2}")
    if builder_is_old; then changes+=(appstream-compose=false); fi
    python3 - "$root/flatpak/$app_id.json" "$root" "${changes[@]}" >"$1" <<'END'
import json, sys
manifest = json.load(open(sys.argv[1]))
manifest["modules"][0]["sources"][0]["path"] = sys.argv[2]
for key, value in (change.split("=") for change in sys.argv[3:]):
    manifest[key] = False if value == "false" else value
print(json.dumps(manifest, indent=4))
END
}

# build_repository FOLDER [OPTION...] builds FOLDER/manifest.json into FOLDER/repo.
build_repository() {
    local work=$1
    shift
    # Not every machine has FUSE, and with one module there is little for it to speed up.
    flatpak-builder --user --force-clean --disable-rofiles-fuse --state-dir="$work/state" \
        --repo="$work/repo" "$@" "$work/app" "$work/manifest.json"
}

# bundle_and_install FOLDER [OPTION...] installs from the bundle, which proves that others can.
bundle_and_install() {
    local work=$1 bundle=$1/Cornerstone.flatpak
    shift
    flatpak build-bundle "$@" "$work/repo" "$bundle" "$app_id"
    if flatpak info --user "$app_id" &>/dev/null; then
        flatpak uninstall --user --noninteractive "$app_id" # which keeps the user's data
    fi
    flatpak install --user --noninteractive --bundle "$bundle"
    echo "The bundle is $bundle"
}
