# The README's two commands and the tests of the C++ and the WebAssembly, on Linux and macOS.
# A commit of a solution or a case starts nothing.
name: test

on:
  push:
    paths: ["scripts/**", ".github/workflows/test.yml"]
  pull_request:
    paths: ["scripts/**", ".github/workflows/test.yml"]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal -c clippy -t wasm32-unknown-unknown
      - run: rustup default stable
      - run: command -v php || brew install php
      # Only the shipped problems: an unfinished one of the user's says nothing of the harness.
      - run: scripts/test boj/32813 codingame/pirates-treasure programmers/120866
      - run: cargo test
      # All but those that need cargo-compete, or util-linux's `script` for a terminal.
      - run: "cargo test -- --ignored --skip compete:: --skip terminal"
