name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
  # A rehearsal, which builds everything and releases nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a C library as new as the one that it was built with, and Debian 12's is the older.
          - { runner: ubuntu-24.04, container: "rust:1.95.0-bookworm" }
          - { runner: ubuntu-24.04-arm, container: "rust:1.95.0-bookworm" }
          - { runner: macos-15 }
          - { runner: macos-15-intel }
          - { runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5.0.0
      - if: matrix.container
        run: apt-get update -qq && apt-get install -qq --yes python3-venv
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6.0.0
        with:
          python-version: "3.11"
      - run: rustup toolchain install 1.95.0 --profile minimal --no-self-update && rustup default 1.95.0
      - if: github.event_name == 'push'
        name: The tag is the workspace's version
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: bash .ci/package
      - uses: actions/upload-artifact@v6.0.0
        with:
          name: ${{ matrix.runner }}
          path: target/dist
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7.0.0
        with:
          path: dist
          merge-multiple: true
      - run: sha256sum -- * >SHA256SUMS
        working-directory: dist
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" dist/* --clobber
