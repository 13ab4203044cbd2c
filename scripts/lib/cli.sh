# shellcheck shell=bash disable=SC2034
# What every script starts with: the workspace's root, help, errors, and the rest of lib/.
# Functions in lib/ answer in variables, because a subshell for each problem would cost more than
# running its cases.

set -Eeuo pipefail
# Exit 1 blames the solution, so a command that fails here, as on a full disk, must not cause it.
trap 'exit 2' ERR
shopt -s nullglob
unset CDPATH

script=$0
[[ $script == /* ]] || script=$PWD/$script
verb=${0##*/}
cd -P .
from=$PWD
cd -P "${BASH_SOURCE[0]%/*}/../.."
root=$PWD

# shellcheck source=scripts/lib/judges.sh
. scripts/lib/judges.sh
# shellcheck source=scripts/lib/problems.sh
. scripts/lib/problems.sh
# shellcheck source=scripts/lib/harness.sh
. scripts/lib/harness.sh

# The key=value words for the harness.
words=()

die() {
  printf 'error: %s\n' "$*" >&2
  exit 2
}

die_usage() {
  die "$*; see scripts/$verb --help"
}

# Prints the calling script's header comment, and exits.
show_help() {
  sed -n -e '1d' -e '/^#/!q' -e 's/^# \{0,1\}//p' "$script"
  exit 0
}

# Sets `arguments` to the given ones, with --flag=value and -j4 as two words each.
split_flags() {
  local argument
  arguments=()
  for argument; do
    case $argument in
      -h | --help) show_help ;;
      --?*=*) arguments+=("${argument%%=*}" "${argument#*=}") ;;
      -j?*) arguments+=(-j "${argument#-j}") ;;
      *) arguments+=("$argument") ;;
    esac
  done
}

# need_value FLAG [VALUE ...]
need_value() {
  [[ -n ${2-} ]] || die_usage "$1 needs a value"
}

# need_count FLAG [VALUE ...]
need_count() {
  [[ ${2-} =~ ^0*[1-9][0-9]*$ ]] || die_usage "$1 needs a whole number above 0, not '${2-}'"
}

# Runs a command as a child, and returns its status. A signal that ends this script ends it first.
supervise() {
  local child signal status=0
  "$@" <&0 &
  child=$!
  for signal in HUP INT TERM; do
    # shellcheck disable=SC2064
    trap "kill $child 2>/dev/null && wait $child || true; trap - $signal; kill -$signal $$" $signal
  done
  wait $child || status=$?
  trap - HUP INT TERM
  return $status
}

# Fails unless a folder is absent or can be listed. A pattern would take it for empty.
need_readable() {
  [[ ! -e $1 || (-r $1 && -x $1) ]] || die "$1 cannot be read; check its permissions"
}

# Sets `path` to a path of the caller's as seen from the root.
locate() {
  case $1 in
    /*) path=$1 ;;
    *) path=$from/$1 ;;
  esac
}

# Sets `path` to a file or folder of the caller's that exists, or to - for stdin.
locate_source() {
  path=-
  [[ $1 != - ]] || return 0
  locate "$1"
  [[ -n $1 && -e $path ]] || die "$1: no such file or folder${2-}"
}
