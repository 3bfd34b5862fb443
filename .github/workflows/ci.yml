name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

# PowerShell would swallow the `--` that passes flags through npm.
defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        node: [24]
        include:
          - os: ubuntu-24.04
            node: '20.19'
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Let the sandbox of an app that is not installed start
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install what the packaged tests use
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y appstream desktop-file-utils libgtk-3-bin x11-utils
      - run: npm run check
      - run: npm test
      - run: npm run test:screens
      - run: npm run package
      - run: npm run test:packaged -- --install
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ matrix.os }}-${{ matrix.node }}
          path: test-results
