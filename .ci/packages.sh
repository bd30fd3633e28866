# shellcheck shell=bash disable=SC2034
# Debian 12's packages for each use of ./run. Keep the lists sorted.

build_packages=(
    adwaita-icon-theme
    fonts-cantarell
    gcc
    gettext
    libadwaita-1-dev
    libc6-dev
    libgtk-4-dev
    libjson-glib-dev
    librsvg2-common
    libxml2-utils
    meson
    ninja-build
    pkg-config
    shared-mime-info
)

# A private desktop to drive the real window on.
desktop_packages=(
    at-spi2-core
    dbus
    gir1.2-atspi-2.0
    openbox
    python3-gi
    python3-pil
    x11-xkb-utils
    xclip
    xcompmgr
    xdotool
    xvfb
)

# Real browsers, for the exported web page.
browser_packages=(
    chromium
    chromium-driver
    firefox-esr
    python3-selenium
)

test_packages=(
    "${desktop_packages[@]}"
    "${browser_packages[@]}"
    appstream
    clang
    clang-22
    clang-format
    clang-tidy-22
    debian-archive-keyring
    default-jdk-headless
    desktop-file-utils
    eslint
    flake8
    fonts-noto-cjk
    fonts-noto-color-emoji
    fuse3
    g++
    gcc-s390x-linux-gnu
    jq
    libc6-dev-s390x-cross
    libclang-rt-dev
    libgl1-mesa-dri
    librsvg2-bin
    libunwind-dev
    lld
    llvm
    mandoc
    mmdebstrap
    mutter
    mypy
    node-typescript
    orca
    pipewire
    poppler-utils
    python3-pytest
    qemu-user
    shellcheck
    weston
    xdg-desktop-portal
)

bench_packages=(
    "${desktop_packages[@]}"
    default-jdk-headless
    g++
    gnome-chess
    libgl1-mesa-dri
    nodejs
)

flatpak_packages=(
    ca-certificates
    elfutils
    flatpak
    flatpak-builder
    python3
)

offline_flatpak_packages=(
    "${desktop_packages[@]}"
    debian-archive-keyring
    fuse3
    mmdebstrap
    ostree
    python3-pytest
    xdg-desktop-portal
    xdg-desktop-portal-gtk
)
