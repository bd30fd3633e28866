#!/usr/bin/env bash
# Renders each SVG icon at its usual size, into the checkout or into the folder given. GTK prefers
# these at that size, and so starts without loading an SVG renderer.
set -euo pipefail

target=$(readlink -f "${1:-$(dirname "$0")/..}")
cd "$(dirname "$0")/.."

render() {
    mkdir -p "$(dirname "$target/$3")"
    rsvg-convert --width "$1" --height "$1" --output "$target/$3" "$2"
}

# GTK reads a symbolic PNG's colours as accents, so the drawings must be plain black.
for drawing in ui/icons/*.svg; do
    render 16 "$drawing" "ui/icons/16x16/$(basename "$drawing" .svg).symbolic.png"
done
for drawing in data/icons/hicolor/scalable/apps/*.svg; do
    render 48 "$drawing" "data/icons/hicolor/48x48/apps/$(basename "$drawing" .svg).png"
done
