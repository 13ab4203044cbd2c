//! Checkers in a hunt.

use super::*;

#[test]
fn with_no_brute_force_the_checker_still_has_its_say() {
    let sandbox = doubling(&[]);
    sandbox.remove(".archive");
    sandbox.write_script("testcases/boj/1/gen", DIGITS);
    sandbox.write_script("check", r#"[ $((2 * $(cat "$INPUT"))) = "$(cat "$EXPECTED_OUTPUT")" ]"#);
    sandbox.set("boj/1", "match", "{ Checker: { shell: Bash, cmd: ./check } }");
    run(&sandbox, STRESS).exits(0);
    with(&sandbox, "BUG", "7", STRESS).exits(1).says("the checker refused");
}

#[test]
fn a_checker_that_hangs_is_given_up_on_once() {
    let sandbox = doubling(&[("checker.cpp", ": >called; sleep 600")]);
    // Each call has a working folder of its own, which is there for as long as it hangs.
    let mut calls = std::collections::BTreeSet::new();
    let ran = std::thread::scope(|scope| {
        let paste = scope.spawn(|| with(&sandbox, "BUG", "7", PASTE));
        wait_until(|| {
            let found = finish(sandbox.program("find").args(["target", "-name", "called"]), b"");
            calls.extend(found.stdout.lines().map(String::from));
            paste.is_finished()
        });
        paste.join().unwrap().exits(0)
    });
    ran.says("the hunt goes on without the checker")
        .says("WA   boj/1")
        .says("1 possible counterexample");
    assert_eq!(calls.len(), 1);
}

#[test]
fn building_the_checker_takes_none_of_the_hunts_time() {
    let sandbox = doubling(&[("checker.cpp", "cmp \"$2\" \"$3\" # SLOW")]);
    with(&sandbox, "BUG", "7", PASTE).exits(1).says("the checker refused").says("Saved as");
}

#[test]
fn a_checker_that_accepts_an_empty_output_has_checked_no_answers() {
    let sandbox = doubling(&[("checker.cpp", "true")]);
    let ran = with(&sandbox, "BUG", "7", PASTE).exits(0).omits("Checked:     answers");
    ran.says("Not checked: answers: the checker accepts even an empty output");
}
