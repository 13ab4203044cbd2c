# shellcheck shell=bash disable=SC2034,SC2154
# Finds the compiler, builds the harness on first use, and calls it.

cache=$root/target/judge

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

# Sets `rustc`, and `compiler` to a text that tells it from any other compiler. rustup's proxy is never
# bypassed: on macOS the WebAssembly linker finds its library only through a path that the proxy sets.
find_compiler() {
  rustc=$(command -v "${RUSTC:-rustc}") || die "${RUSTC:-rustc} is not on the PATH; install Rust with rustup"
  [[ $rustc == /* ]] || rustc=$root/$rustc
  compiler="$rustc $("$rustc" -vV)" || die "$rustc does not run; with rustup, try: rustup default stable"
}

# Sets `harness` to its binary, which is named by a checksum of its sources. JUDGE_HARNESS names one
# that is already built.
find_harness() {
  local sum sources=scripts/judge/src stage=$cache/build.$$
  harness=${JUDGE_HARNESS-}
  [[ -z $harness ]] || return 0
  # No edit leaves a file's change time as it was, and looking at that is quicker than a checksum.
  if recall built "$root" && [[ -x $cache/$value && -z $(find -L $sources -cnewer "$cache/built") ]]; then
    harness=$cache/$value
    return
  fi
  mkdir -p "$stage" || die "cannot write to $cache"
  : >"$stage/started"
  sum=$(find -L $sources -name '*.rs' -type f -exec cksum {} + | LC_ALL=C sort | cksum)
  harness=$cache/harness-${sum//[^0-9]/-}
  [[ -x $harness ]] || build_harness
  remember built "$root" "${harness##*/}"
  touch -r "$stage/started" "$cache/built"
  rm -rf "$stage"
}

build_harness() {
  local old
  [[ ! -t 2 ]] || echo 'Building the harness, once: about a minute on 2 cores.' >&2
  # Not through Cargo, which would stop at a mistake in any judge's manifest.
  # shellcheck disable=SC2086
  if ! supervise "$rustc" $HARNESS_FLAGS -o "$stage/judge" "$sources/main.rs" </dev/null >&2; then
    rm -rf "$stage"
    die "scripts/judge did not build; it needs Rust 1.90 or later, a linker and some free disk"
  fi
  for old in "$cache"/harness-*; do
    [[ $old == "$harness" ]] || rm -f "$old"
  done
  mv -f "$stage/judge" "$harness"
}

# Sets `harness`, and `context` to the words that every verb gets: the compiler and the judges.
prepare_harness() {
  local judge fact profiles
  find_compiler
  find_harness
  export RUST_BACKTRACE=${backtrace:-0}
  context=("from=$from" "rustc=$rustc" "compiler=$compiler" "helper-flags=$HELPER_FLAGS" "static-flags=$STATIC_FLAGS")
  for judge in $JUDGES; do
    judge_facts "$judge"
    judge_profiles
    context+=("judge=$judge" "${profiles[@]/#/$judge.}")
    for fact in "${!judge_@}"; do context+=("$judge.${fact#judge_}=${!fact}"); done
  done
}

# Hands this process over to the harness.
exec_harness() {
  prepare_harness
  exec "$harness" "$1" "${context[@]}" "${words[@]}"
}

# Succeeds if the compiler can build WebAssembly.
has_wasm() {
  local libraries
  libraries=("$("$rustc" --print target-libdir --target "$WASM")"/libstd-*)
  ((${#libraries[@]} > 0))
}

# Tells the harness to make JavaScript, and where Node is, if it is installed.
add_javascript() {
  words+=(javascript "node=$(command -v node || command -v nodejs || true)")
}
