//! An archive in the testcase.ac format, written here. Its helpers are shell scripts, which a
//! stand-in for the C++ compiler only copies.

use crate::sandbox::*;

pub const FOLDER: &str = "the archive/testcase/boj/1";
/// It is confined, so it leaves the source's name beside its output. A word in capitals makes it
/// fail, or take its time. Built against our own header, a validator runs the script `.boundary`,
/// which is kept beside the compiler, when it has arguments.
const COMPILER: &str = r#"[ "$1" != --version ] || exit 0
case $3 in */embed/*) exec touch "$2" ;; esac
echo "${3##*/}" >"${2%/*}/source"; ! grep -q SYNTAX "$3" || exit 1
! grep -q BOOST "$3" || { echo "$3:1:1: fatal error: boost/a.hpp: No such file or directory"; exit 1; }
! grep -q SLOW "$3" || sleep 4
echo '#!/bin/sh' >"$2"; chmod +x "$2" 2>/dev/null
case $* in *embed/boundary*)
  ! grep -q TESTLIB "$3" || exit 1
  { echo 'if [ $# != 0 ]; then'; cat "${0%/*}/.boundary" 2>/dev/null; echo; echo 'exit; fi'; } >>"$2"
esac
cat "$3" >>"$2""#;

/// A workspace whose linked archive has these files for boj/1.
pub fn archived(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write_script("bin/c++", COMPILER);
    for (name, text) in files {
        let folder = if *name == ".boundary" { "bin" } else { FOLDER };
        sandbox.write(&format!("{folder}/{name}"), text);
    }
    sandbox.write(".archive", sandbox.root.join("the archive").to_str().unwrap());
    sandbox
}

/// A line with the source's name for each of the stand-in's builds in the cache.
pub fn built(sandbox: &Sandbox) -> String {
    let builds = std::fs::read_dir(sandbox.root.join("target/judge/helpers")).into_iter().flatten();
    let source = |build: std::fs::DirEntry| std::fs::read_to_string(build.path().join("source"));
    builds.flatten().flat_map(source).collect()
}

pub fn command(sandbox: &Sandbox, words: &[&str]) -> std::process::Command {
    let mut command = sandbox.command(words);
    command.env("CXX", sandbox.root.join("bin/c++"));
    command
}

pub fn run(sandbox: &Sandbox, words: &[&str]) -> Ran {
    finish(&mut command(sandbox, words), b"")
}

#[test]
fn its_checker_is_built_only_when_needed_and_gives_way_to_the_suites_match() {
    let checker = r#"grep -q better "$2" && exit 3; grep -q -e ok -e fine "$2""#;
    let sandbox = archived(&[("checker.cpp", checker)]);
    sandbox.problem("boj/1", ECHO, &[("ok", "ok")]);
    run(&sandbox, &["test"]).exits(0).says("by the archive's checker");
    assert_eq!(built(&sandbox), "");
    for (output, code) in [("fine", 0), ("wrong", 1), ("better", 2)] {
        sandbox.case("testcases/boj/1/1", output, "ok");
        run(&sandbox, &["test"]).exits(code).says("checker");
    }
    assert_eq!(built(&sandbox), "checker.cpp\n");

    sandbox.case("testcases/boj/1/1", "fine", "ok");
    let ran = finish(sandbox.command(&["test"]).env("CXX", "no-such-c++"), b"");
    ran.exits(2)
        .says("checker.cpp needs a C++ compiler, and `no-such-c++` does not run")
        .omits("WA");
    sandbox.set("boj/1", "match", "SplitWhitespace");
    run(&sandbox, &["test"]).exits(1).omits("archive");
}

#[test]
fn its_checker_is_given_trimmed_texts() {
    let checker = r#"[ "$(cat "$2" "$3"; echo .)" = "$(printf 'a\n\n bc\nd.')" ]"#;
    let sandbox = archived(&[("checker.cpp", checker)]);
    sandbox.problem("boj/1", ECHO, &[("a \n\t\n b \n\n", "c \r\nd\r\n")]);
    run(&sandbox, &["test"]).exits(0);
}

#[test]
fn a_suite_records_its_checker_so_that_a_clone_without_the_archive_can_say_so() {
    let sandbox = archived(&[("checker.cpp", "true")]);
    sandbox.problem("boj/1", ECHO, &[("one way", "another")]);
    run(&sandbox, &["test"]).exits(0);
    sandbox.remove(".archive");
    run(&sandbox, &["test"]).exits(1).says("needs the archive's checker, which is not here");
    sandbox.set("boj/1", "match", "Exact");
    run(&sandbox, &["test"]).exits(1).omits("archive");
}

#[test]
fn a_tolerance_from_a_page_gives_way_to_its_checker_and_the_users_own_does_not() {
    let sandbox = archived(&[]);
    sandbox.write(&format!("{FOLDER}/checker.cpp"), "true");
    sandbox.write("boj/1.rs", PRINTS_OK);
    let page = fixture("reported/boj-tolerance.txt").replace("90007", "1");
    sandbox.feed(&["import", "boj/1", "-"], &page).exits(0);
    sandbox.feed(&["import", "boj/1", "-"], &page).exits(0).says("needed nothing").omits("warning");
    assert!(sandbox.read("testcases/boj/1/suite.yml").contains("match: { Float"));
    run(&sandbox, &["test"]).exits(0).says("by the archive's checker");
    run(&sandbox, &["new", "--float", "1e-9", "boj/1"]).exits(0);
    run(&sandbox, &["test"]).exits(1).omits("archive");
}

#[test]
fn a_stale_link_is_a_note() {
    let sandbox = archived(&[]);
    sandbox.problem("boj/1", ECHO, &[("a", "a")]);
    run(&sandbox, &["test"]).exits(0).says("the archive' is gone");
}
