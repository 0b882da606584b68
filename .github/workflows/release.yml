name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # Debian 12 has an older C library than the runner, so the program starts on more systems.
          - { target: x86_64-unknown-linux-gnu, os: ubuntu-latest, container: "rust:1-bookworm" }
          - { target: aarch64-apple-darwin, os: macos-latest }
          - { target: x86_64-apple-darwin, os: macos-15-intel }
          # The program must start on a computer that has no Visual C++ runtime.
          - { target: x86_64-pc-windows-msvc, os: windows-latest, flags: -Ctarget-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
      CARGO_PROFILE_RELEASE_STRIP: "true"
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
      - run: cargo +stable install --locked --path . --target "$TARGET" --root installed
      - name: Check the version against the tag, and try the program
        run: |
          PATH="$PWD/installed/bin:$PATH"
          test "$(chomp --version)" = "chomp ${GITHUB_REF_NAME#v}"
          cd "$(mktemp -d)"
          chomp new course
          cd course
          chomp build --out site
          chomp assign first-lesson --out week-1
          chomp check rust-mirror --answer
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: installed/bin

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: target/programs
      - run: rustup update stable --no-self-update
      - run: bash scripts/archives.sh target/programs target/archives
      - run: gh release create "$GITHUB_REF_NAME" target/archives/* --draft --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
