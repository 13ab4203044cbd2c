# shellcheck shell=bash disable=SC2034,SC2154
# Turns what the user typed into names such as boj/32813.

problem_exists() {
  [[ -f $1.rs || -d testcases/$1 ]]
}

# Sets `problem` and `address` from a problem's address, and fails if the word is not an address.
read_address() {
  local page
  # Only a word that starts with a host name is worth asking the harness about.
  [[ $1 == *://* || ($1 == */* && ${1%%/*} == [!.]*.*) ]] || return 1
  prepare_harness
  page=$("$harness" address "${context[@]}" "word=$1") || exit 2
  [[ -n $page ]] && problem=${page% *} address=${page#* }
}

# Sets `name` to a path of the caller's within the workspace, such as boj/1.rs or testcases/boj.
read_path() {
  local folder
  locate "$1"
  if [[ -d $path ]]; then
    folder=$(cd -P "$path" && pwd) name=''
  elif [[ -f $path ]]; then
    folder=$(cd -P "${path%/*}/" && pwd) name=/${path##*/}
  else
    return 1
  fi
  [[ $folder == "$root"/* ]] && name=${folder#"$root"/}$name
}

# Sets `name` to what a word means: JUDGE, JUDGE/ID, or a bare ID.
read_name() {
  name=${1%/}
  if [[ $name != ?*/* ]] || ! judge_facts "${name%%/*}"; then
    # A bare word is an id or a judge, even where the caller has a folder of that name.
    if [[ $1 != */* && $1 != *.rs && $1 != . && $1 != .. ]] || ! read_path "$1"; then
      name=${1%/}
    fi
  fi
  name=${name#./}
  name=${name#testcases/}
  name=${name%.rs}
}

# Sets `problem` to the one judge's problem that has this id, in the workspace or else in the catalogue.
read_bare_id() {
  local judge found=''
  for judge in $JUDGES; do
    if problem_exists "$judge/$1"; then found="$found $judge/$1"; fi
  done
  if [[ -z $found ]]; then
    for judge in $JUDGES; do
      if [[ -f scripts/catalogue/$judge/$1.rs ]]; then found="$found $judge/$1"; fi
    done
  fi
  [[ -n $found ]] ||
    die "unknown problem '$1': it is not in the workspace or the catalogue; scripts/new JUDGE/ID starts one, and the judges are: $JUDGES"
  problem=${found# }
  [[ $found != ' '*' '*/* ]] || die "'$1' is ambiguous; say which of:$found"
}

# Sets `problem` to the problem that a word names, which need not exist, and `address` if the word
# was one.
name_problem() {
  address=''
  if read_address "$1"; then return; fi
  read_name "$1"
  if judge_facts "$name"; then die "$name is a judge; name one problem, as in $name/ID"; fi
  case $name in
    '' | . | ..) die_usage "'$1' is not a problem" ;;
    */*)
      judge_facts "${name%%/*}" || die "unknown judge '${name%%/*}' in '$1'; the judges are: $JUDGES"
      problem=$name
      ;;
    *) read_bare_id "$name" ;;
  esac
  case ${problem#*/} in
    '' | .* | */*) die "'${problem#*/}' cannot be an id on ${problem%%/*}" ;;
  esac
}

# Sets `problem` to a problem of the workspace.
find_problem() {
  name_problem "$1"
  problem_exists "$problem" || die "unknown problem $problem; scripts/new $(printf %q "$problem") starts it"
}

# Adds a judge's problems to `problems`. A cases folder with no source is named, and not run.
pick_judge() {
  local file
  need_readable "$1"
  need_readable "testcases/$1"
  for file in "$1"/*.rs; do
    problems+=("${file%.rs}")
  done
  for file in testcases/"$1"/*; do
    if [[ ! -d $file ]]; then
      refuse_stray "$file"
    elif [[ ! -f ${file#testcases/}.rs ]]; then
      printf 'warning: %s has no source %s, so it is not run; remove it, or run scripts/new %q\n' \
        "$file" "${file#testcases/}.rs" "${file#testcases/}" >&2
    fi
  done
}

refuse_stray() {
  case ${1##*/} in
    .* | *.md) ;;
    *.in | *.out | *.ans) die "$1 belongs to no problem; move it into testcases/JUDGE/ID/" ;;
    *) [[ -d $1 ]] || printf 'warning: %s belongs to no problem, so it is not run\n' "$1" >&2 ;;
  esac
}

# Sets `problems` to those that the words name: all of them, when there are no words. Sets `named`
# to those that were named one by one.
pick_problems() {
  local word
  problems=() named=()
  if (($# == 0)); then
    need_readable testcases
    for word in testcases/*; do
      refuse_stray "$word"
      [[ ! -d $word ]] || judge_facts "${word#testcases/}" || die "$word belongs to no judge; the judges are: $JUDGES"
    done
    for word in $JUDGES; do pick_judge "$word"; done
  fi
  for word; do
    read_name "$word"
    if judge_facts "$name"; then
      pick_judge "$name"
    else
      find_problem "$word"
      problems+=("$problem") named+=("$problem")
    fi
  done
  ((${#problems[@]} > 0)) || die "there are no problems to test; scripts/new JUDGE/ID starts one"
}

# Sets `problems` to what --watch watches. A judge stays a judge, so that its new problems count.
pick_watched() {
  local word
  problems=() named=()
  # shellcheck disable=SC2086
  (($#)) || set -- $JUDGES
  for word; do
    read_name "$word"
    if judge_facts "$name"; then problem=$name; else find_problem "$word"; fi
    problems+=("$problem")
  done
}
