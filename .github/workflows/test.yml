# The README's two commands, on Linux and macOS. A commit of a solution or a case starts nothing.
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
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      # Only the shipped problems: an unfinished one of the user's says nothing of the harness.
      - run: scripts/test boj/32813 codingame/pirates-treasure programmers/120866
      - run: cargo test
