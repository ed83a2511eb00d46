name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # pip must never be given the git URL of a shallow checkout.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        # A build may need its builder's system or newer, so Linux and macOS are not the newest.
        os:
          - ubuntu-24.04
          - windows-2025
          - macos-15 # Apple silicon
          - macos-15-intel
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # pip must never be given the git URL of a shallow checkout.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/run.py test
      - run: python tools/run.py build
      - run: python -m tools.release.check_build
      - run: python -m tools.release.check_installs
      - uses: actions/upload-artifact@v6
        with:
          name: resonance-cave-${{ matrix.os }}
          path: dist/resonance-cave-*
          if-no-files-found: error
