name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only where the C library is at least as new as the builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep line ends as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.11"
      - name: Install a display and OpenGL
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libfontconfig1 libgl1 libgl1-mesa-dri libopenal1 libxext6 \
            libxrender1 xauth xdotool xvfb
      - run: uv sync --group standalone
      - name: Lint
        if: runner.os == 'Linux'
        run: |
          uv run ruff check .
          uv run ruff format --check .
          uv run mypy
          uv run lint-imports
      - name: Test
        # With CI set, window tests fail where they would skip, and only Linux has a display for them.
        run: |
          [ "$RUNNER_OS" = Linux ] || unset CI
          uv run pytest
      - name: Build
        run: uv run --group standalone python -m standalone
      - name: Try the build
        run: uv run python -m standalone.smoke
      - name: Pack it
        # An artifact would lose links, and the right to execute.
        if: runner.os != 'Windows'
        run: tar -czf mazechase.tar.gz -C dist mazechase
      - uses: actions/upload-artifact@v4
        with:
          name: mazechase-${{ runner.os }}-${{ runner.arch }}
          path: ${{ runner.os == 'Windows' && 'dist/mazechase' || 'mazechase.tar.gz' }}
          if-no-files-found: error
