#!/usr/bin/env bash
# Packs the archives of a release, and writes their checksums.
#
#   scripts/archives.sh PROGRAMS OUT
#
# PROGRAMS has a folder for each Rust target, which holds chomp and mdbook-chomp for that target.
set -euo pipefail
shopt -s failglob
[ $# = 2 ] || { echo "usage: scripts/archives.sh PROGRAMS OUT" >&2 && exit 2; }

mkdir -p "$2"
programs=$(realpath "$1") out=$(realpath "$2") work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$(dirname "$0")/.."
version=$(cargo pkgid --package chomp | sed 's/.*[#@]//')

archives=()
for folder in "$programs"/*/; do
  target=$(basename "$folder")
  name=chomp-$version-$target
  case $target in
    *windows*) suffix=.exe archive=$name.zip pack=(zip --quiet --recurse-paths) ;;
    *) suffix='' archive=$name.tar.gz pack=(tar --owner=0 --group=0 --create --gzip --file) ;;
  esac

  mkdir "$work/$name"
  install --mode=755 "$folder"/{chomp,mdbook-chomp}"$suffix" "$work/$name"
  cp -r README.md CHANGELOG.md LICENSE docs "$work/$name"
  cp web/fonts/OFL.txt "$work/$name/LICENSE-FONT"
  # The project's own crates are those with a path after their name.
  cargo tree --locked --package chomp --target "$target" --edges normal,no-proc-macro \
    --prefix none --color never --format '{p}, {l}, {r}' |
    grep -v ' (/\| (\*)$' | sort --unique > "$work/$name/LIBRARIES"

  (cd "$work" && "${pack[@]}" "$archive" "$name" && mv "$archive" "$out")
  archives+=("$archive")
done
cd "$out"
sha256sum "${archives[@]}" | tee SHA256SUMS
