# shellcheck shell=bash disable=SC2034
# What every script starts with: the workspace's root, help, errors, and the rest of lib/.
# Functions in lib/ answer in variables, because a subshell for each problem would cost more than
# running its cases. For the same reason the scripts find this file without calling dirname.

set -euo pipefail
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
words=("from=$from")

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

# Sets `path` to a path of the caller's as seen from the root.
locate() {
  case $1 in
    /*) path=$1 ;;
    *) path=$from/$1 ;;
  esac
}
