# shellcheck shell=bash disable=SC2034
# Everything that differs between judges, and every flag that rustc is given. docs/judges.md says
# how surely each fact is known.

JUDGES="boj codingame programmers"

# Sets the judge_* variables for one judge, and fails for an unknown one.
#
#   edition, flags  how it calls rustc
#   time, memory    the limits where suite.yml gives none
#   guessed         which of those two are only placeholders
#   lines           what `match: Lines` means: trimmed, final-newline or json
#   stack           how far the main thread's stack may grow: a size, or memory for the memory limit
#   unoptimised     why its build is unoptimised and checks for overflow, where it is
#   rust            its last known compiler
#   stderr          what writing to stderr may cost, where it may cost anything
#   game            set where the referee ends an interactive problem, though the solution loops on:
#                   the limits that one starts with, for a turn and for the whole game
#   size            the longest source in characters, where known
#   site            its host name, without www.
#   path            a pattern for the path of a problem's page; the id is its last group
#   address         a problem's address, less the id
#   id, id_words    a pattern for an id, and the same in words
#   language        what to pick in its editor
judge_facts() {
  judge_edition=2021 judge_stack=8MB judge_size='' judge_rust='' judge_stderr='' judge_unoptimised='' judge_game=''
  judge_guessed=''
  judge_id='^[0-9]+$' judge_id_words='a number'
  case $1 in
    boj)
      judge_flags='-O' judge_time=2s judge_memory=256MB judge_lines=trimmed judge_stack=memory
      judge_guessed='timelimit memorylimit' judge_rust=1.73
      judge_stderr="BOJ's help page calls that a runtime error"
      judge_site=acmicpc.net judge_path='^/(problem|submit)/([^/]+)$'
      judge_address=https://www.acmicpc.net/problem/ judge_language='Rust 2021'
      ;;
    codingame)
      judge_unoptimised='whether CodinGame optimises is unknown, so the worse is assumed'
      judge_flags='-C opt-level=0 -C overflow-checks=on'
      judge_time=1s judge_memory=768MB judge_lines=final-newline judge_size=100000
      judge_guessed='timelimit turnlimit' judge_rust=1.90 judge_game='100ms 30s'
      judge_site=codingame.com judge_path='^/(training/[a-z]+|ide/puzzle)/([^/]+)$'
      judge_address=https://www.codingame.com/training/easy/ judge_language=Rust
      judge_id="^[a-z0-9][a-z0-9_'!-]*\$"
      judge_id_words='the last part of its address, such as pirates-treasure'
      ;;
    programmers)
      # Its memory limit is unknown; this one only guards the machine.
      judge_flags='-O' judge_time=10s judge_memory=2048MB judge_lines=json judge_guessed=memorylimit
      # As much as the JavaScript gets.
      judge_stack=256MB
      judge_site=programmers.co.kr judge_path='^/learn/courses/[0-9]+/lessons/([^/]+)$'
      judge_address=https://school.programmers.co.kr/learn/courses/30/lessons/ judge_language=JavaScript
      ;;
    *) return 1 ;;
  esac
}

WASM=wasm32-unknown-unknown

# Sets `profiles` to each way to build a solution of the judge whose facts are set.
#
#   judge         as the judge does; stripping the symbols saves time
#   checked       quick to build, to answer early and find overflows; debug assertions stay as in -O
#   debug         for --debug
#   stress        for scripts/stress
#   largest       for stress --max, whose worst-case figures need a build no faster than the judge's
#   wasm          for JavaScript; Node 16 does not load the module without --compress-relocations
#   wasm-checked  to find where a 32-bit usize overflows
judge_profiles() {
  local base="--edition $judge_edition" strip='-C strip=symbols' checks='-C overflow-checks=on'
  local wasm="--target $WASM --crate-type cdylib --cap-lints allow -C opt-level=3 -C lto -C panic=abort
    -C codegen-units=1 -C link-arg=--compress-relocations -C link-arg=-zstack-size=16777216
    -C link-arg=--export=__stack_pointer"
  profiles=(
    "judge=$base $judge_flags $strip"
    "checked=$base -C opt-level=0 $checks -C debug-assertions=off $strip"
    "debug=$base -g -C opt-level=0 $checks"
    "stress=$base -O $checks $strip"
    "largest=$base $judge_flags $checks $strip"
    "wasm=$base $wasm $strip"
    "wasm-checked=$base $wasm $checks $strip"
  )
}

# For generators, brute forces and any other file that is no solution.
HELPER_FLAGS='--edition 2021 -O -C overflow-checks=on -C strip=symbols'
HELPER_DEBUG_FLAGS='--edition 2021 -g -C opt-level=0 -C overflow-checks=on'
# Optimised for size, the harness builds a third sooner and runs no slower.
HARNESS_FLAGS='--edition 2021 -C opt-level=s -C lto=off -C strip=debuginfo --cap-lints allow'

# Added for a program that is started many times: linked statically, it starts sooner.
STATIC_FLAGS=''
[[ $OSTYPE != linux* ]] || STATIC_FLAGS='-C target-feature=+crt-static -C relocation-model=static'
