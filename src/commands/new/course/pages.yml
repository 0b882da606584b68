name: Publish the course

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    env:
      CHOMP_GIT: ${{ vars.CHOMP_GIT }}
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      # Rust compiles your own examples, so that they run in the page.
      - run: rustup update stable --no-self-update && rustup target add wasm32-unknown-unknown
      - name: Find the version of chomp that wrote or last updated this course
        id: chomp
        run: |
          : "${CHOMP_GIT:?set this repository variable, as README.md says}"
          version=$(jq -er .program .chomp/edition.json)
          echo "version=$version" >> "$GITHUB_OUTPUT"
          echo "source=$(echo "$CHOMP_GIT" | sha256sum | cut -c-16)" >> "$GITHUB_OUTPUT"
      - id: cache
        uses: actions/cache@v6
        with:
          path: ~/.cargo/bin/chomp
          key: chomp-${{ steps.chomp.outputs.version }}-${{ steps.chomp.outputs.source }}-${{ runner.os }}-${{ runner.arch }}
      - name: Install that version
        if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$CHOMP_GIT" --tag "v$VERSION" --bin chomp chomp
        env:
          VERSION: ${{ steps.chomp.outputs.version }}
      - run: chomp build --out site --site-url "$BASE_PATH/"
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
