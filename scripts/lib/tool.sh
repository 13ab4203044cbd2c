# shellcheck shell=bash disable=SC2034,SC2154
# Finds the compiler, builds the Rust crate on first use, and calls it.

cache=$root/target/judge

# Flags that replace the judge's under --debug, and those for files that are not solutions.
DEBUG_FLAGS='-g -C opt-level=0 -C overflow-checks=on'
CHECKED_FLAGS='-O -C overflow-checks=on'
FILE_EDITION=2021

# recall NAME KEY: sets `value` to what was remembered under this key.
recall() {
  local key=''
  [[ -f $cache/$1 ]] || return 1
  { IFS= read -r value && IFS= read -r -d '' key; } <"$cache/$1" || true
  [[ $key == "$2" ]]
}

# remember NAME KEY VALUE
remember() {
  value=$3
  mkdir -p "$cache" || die "cannot write to $cache"
  printf '%s\n%s' "$3" "$2" >"$cache/$1.$$"
  mv -f "$cache/$1.$$" "$cache/$1"
}

# Sets `sysroot` to the toolchain that rustup picks here. Asking rustup costs more than judging a
# problem, so the answer is kept for as long as all that could change it stays the same.
find_rustup_sysroot() {
  local file text folder=$root key="$rustc ${RUSTUP_HOME-} ${RUSTUP_TOOLCHAIN-} $root"
  local files=("${RUSTUP_HOME:-${HOME-}/.rustup}/settings.toml")
  while [[ -n $folder ]]; do
    files+=("$folder/rust-toolchain" "$folder/rust-toolchain.toml")
    folder=${folder%/*}
  done
  for file in "${files[@]}"; do
    [[ -f $file ]] || continue
    IFS= read -r -d '' text <"$file" || true
    key="$key $file $text"
  done
  if ! recall sysroot "$key" || [[ ! -x $value/bin/rustc ]]; then
    text=$("$rustc" --print sysroot) || die "rustc does not run; try: rustup default stable"
    remember sysroot "$key" "$text"
  fi
  sysroot=$value
}

# Sets `rustc`, and `compiler` to a text that tells it from any other compiler.
find_compiler() {
  local drivers
  rustc=$(command -v "${RUSTC:-rustc}") || die "${RUSTC:-rustc} is not on the PATH; install Rust with rustup"
  [[ $rustc == /* ]] || rustc=$root/$rustc
  compiler=''
  if [[ $rustc -ef ${rustc%/*}/rustup ]]; then
    find_rustup_sysroot
    rustc=$sysroot/bin/rustc
    # This library's name holds a hash of the compiler's build.
    drivers=("$sysroot"/lib/librustc_driver-*)
    compiler=${drivers[*]-}
  fi
  [[ -n $compiler ]] || compiler="$rustc $("$rustc" -vV)" || die "$rustc does not run"
}

# Sets `link` to the flags for static linking where that works: such a program starts sooner.
find_linking() {
  local probe=$cache/probe.$$
  if ! recall linking "$compiler"; then
    link='-C target-feature=+crt-static -C relocation-model=static'
    mkdir -p "$probe" || die "cannot write to $cache"
    # shellcheck disable=SC2086
    { [[ $OSTYPE == linux* ]] && "$rustc" $link -o "$probe/probe" - <<<'fn main() {}' && "$probe/probe"; } >/dev/null 2>&1 || link=''
    rm -rf "$probe"
    remember linking "$compiler" "$link"
  fi
  link=$value
}

# Sets `tool` to the crate's binary. JUDGE_TOOL names one that is already built.
find_tool() {
  local sums sum old stage=$cache/tool.$$
  tool=${JUDGE_TOOL-}
  [[ -z $tool ]] || return 0
  sums=$(cksum scripts/judge/src/*.rs scripts/judge/src/*/*.rs </dev/null)
  if recall tool "$sums" && [[ -x $cache/$value ]]; then
    tool=$cache/$value
    return
  fi
  sum=$(cksum <<<"$sums")
  tool=$cache/tool-${sum//[^0-9]/-}
  [[ ! -t 2 ]] || echo 'Building the harness, once.' >&2
  mkdir -p "$stage" || die "cannot write to $cache"
  # Not through Cargo, which would stop at a mistake in any judge's manifest.
  if ! "$rustc" --edition 2021 -C opt-level=2 -C strip=debuginfo --cap-lints allow \
    -o "$stage/judge" scripts/judge/src/main.rs </dev/null >&2; then
    rm -rf "$stage"
    die "scripts/judge did not build; it needs Rust 1.90 or later, and a linker"
  fi
  for old in "$cache"/tool-*; do
    [[ $old == "$tool" ]] || rm -f "$old"
  done
  mv -f "$stage/judge" "$tool"
  rm -rf "$stage"
  remember tool "$sums" "${tool##*/}"
}

# Adds the compiler and the judges to `words`, and sets `tool`.
prepare_tool() {
  local judge fact variable
  find_compiler
  find_linking
  find_tool
  export JUDGE_RUSTC=$rustc RUST_BACKTRACE=${backtrace:-0}
  IFS= read -r -d '' variable <scripts/lib/compile || true
  words+=("compiler=$compiler $link $variable" "link=$link")
  for judge in $JUDGES; do
    judge_facts "$judge"
    words+=("judge=$judge")
    for fact in edition flags time memory lines stack size site; do
      variable=judge_$fact
      words+=("$judge.$fact=${!variable}")
    done
  done
}

# Hands this process over to the crate.
exec_tool() {
  prepare_tool
  exec "$tool" "$1" "${words[@]}"
}
