#!/usr/bin/env bash
# Makes a runtime and an SDK out of Debian 13's packages, to stand in for GNOME's where Flathub
# can't be reached, and installs them in $FLATPAK_USER_DIR.
set -euo pipefail
: "${FLATPAK_USER_DIR:?must name a private Flatpak installation}"

suite=trixie
platform=adwaita-icon-theme,fontconfig,fonts-cantarell,fonts-dejavu-core,libadwaita-1-0
platform+=,libjson-glib-1.0-0,librsvg2-common,shared-mime-info
# Like today's GNOME SDK, this one has no appstream-compose.
sdk=$platform,desktop-file-utils,gcc,gettext,libadwaita-1-dev,libc6-dev,libgtk-4-bin
sdk+=,libjson-glib-dev,libxml2-utils,meson

debian_mirror() {
    # shellcheck disable=SC2016 # apt expands this, not the shell
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# make_runtime NAME PACKAGES
make_runtime() {
    local id=local.standin.$1 packages=$2 arch mirror tree=$work/$1
    if flatpak info --user "$id" &>/dev/null; then return; fi
    arch=$(flatpak --default-arch)
    mirror=$(debian_mirror)
    [[ $mirror ]] || { echo "apt knows no Debian mirror: run apt-get update" >&2 && exit 1; }

    echo "Making $id from Debian's packages"
    mkdir -p "$tree/files"
    mmdebstrap --quiet --variant=essential --include="$packages" \
        --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
        "$suite" - "$mirror" | tar --extract --no-same-owner --directory="$tree" ./usr ./etc
    mv "$tree/etc" "$tree/usr/etc"
    # The sandbox has no /var/cache.
    sed -i '\|<cachedir>/var|d' "$tree/usr/etc/fonts/fonts.conf"
    cat >"$tree/metadata" <<END
[Runtime]
name=$id
runtime=local.standin.Platform/$arch/$suite
sdk=local.standin.Sdk/$arch/$suite
END
    flatpak build-export --runtime --disable-fsync "$work/repo" "$tree" "$suite" >/dev/null
    flatpak install --user --noninteractive "$work/repo" "runtime/$id/$arch/$suite" >/dev/null
    rm -rf "$tree"
}

mkdir -p "$FLATPAK_USER_DIR"
work=$(mktemp -d "$FLATPAK_USER_DIR/work-XXXXXX")
trap 'rm -rf "$work"' EXIT
# A bare repository spares compressing a gigabyte only to unpack it again.
ostree init --mode=bare-user-only --repo="$work/repo"
make_runtime Platform "$platform"
make_runtime Sdk "$sdk"
