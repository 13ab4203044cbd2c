# shellcheck shell=bash disable=SC2034
# The tools that CI needs beyond Rust. It expects Debian's apt, and micromamba.

SHIPPED=(boj/32813 codingame/pirates-treasure programmers/120866)
tools=${XDG_CACHE_HOME:-$HOME/.cache}/cp-workspace-ci

# with TOOL COMMAND ...: runs a command with one of the installed tools first on the PATH.
with() {
  PATH=$tools/$1/bin:$PATH "${@:2}"
}

# conda_environment NAME PACKAGE ...
conda_environment() {
  [[ ! -x $tools/$1/bin/rustc && ! -x $tools/$1/bin/$1 ]] || return 0
  command -v micromamba >/dev/null || { echo 'error: install micromamba first' >&2; exit 2; }
  micromamba create --yes --quiet --prefix "$tools/$1" --override-channels --channel conda-forge "${@:2}"
}

install_tools() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  if ! { command -v shellcheck && command -v script && command -v unzip && command -v ps && command -v c++ &&
    command -v python3 && command -v node && command -v php && command -v javac &&
    pkg-config --exists openssl zlib; } >/dev/null 2>&1; then
    "${apt[@]}" update
    "${apt[@]}" install --yes shellcheck bsdutils unzip procps g++ python3 nodejs php-cli default-jdk-headless \
      pkg-config libssl-dev zlib1g-dev >/dev/null
  fi
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
  # Node 16 is what Programmers runs. The other targets come with a Rust of their own version.
  conda_environment wasm nodejs=16 rust=1.96.0 rust-std-{wasm32-unknown-unknown,aarch64-apple-darwin}=1.96.0
  conda_environment rust-1.73 rust=1.73.0
  conda_environment rust-1.90 rust=1.90.0
  conda_environment actionlint actionlint
  # clang with libc++ stands in for Apple's compiler.
  conda_environment clang++ clangxx=22 libcxx-devel=22
  conda_environment g++ gxx=14
  [[ -x $tools/cargo-compete/bin/cargo-compete ]] ||
    cargo install cargo-compete --version 0.10.7 --locked --quiet --root "$tools/cargo-compete"
}
