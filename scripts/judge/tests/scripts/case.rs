//! `scripts/case`, and inputs that have no answer.

use crate::sandbox::*;

#[test]
fn a_case_comes_from_files_or_stdin_and_never_replaces_one() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[]);
    sandbox.case("testcases/boj/1/CASE-1", "mine", "mine");
    sandbox.case("new", "a\r\n", "b");
    sandbox
        .run(&["case", "1", "new.in", "new.out"])
        .exits(0)
        .says("created testcases/boj/1/case-2.in");
    sandbox.feed(&["case", "1", "-", "new.out"], "c").exits(0);
    assert_eq!(sandbox.cases("boj/1"), [["a\r\n", "b"], ["c", "b"], ["mine", "mine"]]);
    sandbox.write("wide", b"\xff\xfea\0");
    let before = sandbox.tree();
    sandbox.run(&["case", "1", "new.in", "new.out"]).exits(0).says("already there, as case-2");
    for (words, cause) in [
        (&["-", "-"][..], "only one"),
        (&["gone"], "no such file"),
        (&["wide"], "not UTF-8"),
        (&[], "is empty"),
        (&["--accept", "case-2"], "none is overwritten"),
        (&["--accept", "x"], "no case named x"),
    ] {
        sandbox.run(&[&["case", "1"], words].concat()).exits(2).says(cause);
    }
    assert_eq!(sandbox.tree(), before);
}

#[test]
fn an_input_with_no_answer_is_run_and_shown_but_never_passed() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[("a", "a")]);
    sandbox.write("testcases/boj/1/input 2.txt", "seen\n");
    let ran = sandbox.run(&["test"]).exits(2).says("output:\n       seen").omits("AC ");
    let command = ran.stderr.split("run: ").nth(1).unwrap().to_string();
    ran.says("1 passed, 0 failed, 1 with no answer");
    sandbox.run(&["paste", "1"]).exits(2).prints("");

    sandbox.write("boj/1.rs", fixture("RE/answers-then-fails.rs"));
    sandbox.run(&["test", "--only", "2"]).exits(1).says("RE   boj/1  2").omits("--accept");
    finish(sandbox.program("sh").args(["-c", &command]), b"").exits(1).says("Nothing was saved");
    sandbox.write("boj/1.rs", ECHO);
    finish(sandbox.program("sh").args(["-c", &command]), b"").exits(0);
    assert_eq!(sandbox.read("testcases/boj/1/output 2.txt"), "seen\n");

    sandbox.feed(&["case", "1"], "later").exits(0).says("--accept case-1");
    sandbox.feed(&["case", "1", "testcases/boj/1/case-1.in", "-"], "later").exits(0);
    sandbox.run(&["test"]).exits(0).says("3 passed");
}

#[test]
fn a_programmers_case_must_be_json() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "programmers/1"]).exits(0);
    sandbox.feed(&["case", "1"], "[1]\nabc\n").exits(2).says("`abc` is not one JSON value");
}

#[test]
#[ignore = "needs util-linux's script, for a terminal"]
fn a_terminal_is_asked_for_both_halves() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[]);
    let mut on_terminal = sandbox.program("script");
    finish(on_terminal.args(["-qec", "scripts/case 1", "/dev/null"]), b"1 2\n\x043\n\x04")
        .exits(0)
        .says("Now the answer");
    assert_eq!(sandbox.cases("boj/1"), [["1 2\n", "3\n"]]);
}

#[test]
fn a_dialogue_that_will_never_be_played_is_said_to_be_so() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[]);
    sandbox
        .feed(&["case", "1"], "<a\n>a\n")
        .exits(0)
        .says("none is played without `type: Interactive`");
    sandbox.run(&["new", "--interactive", "boj/2"]).exits(0);
    sandbox.feed(&["case", "2"], "<a\n>a\n").exits(0).omits("warning");
    sandbox.feed(&["case", "2"], "9 3\n").exits(0).says("the dialogues are examples only");
    sandbox.feed(&["case", "2"], "<b\n>b\n").exits(0).says("will never be played");
}
