//! `match: Checker`.

use crate::sandbox::*;

pub const RUST_CHECKER: &str =
    "{ Checker: { shell: Bash, cmd: scripts/run testcases/boj/1/check.rs } }";

/// The checker that the manual shows.
pub fn documented_checker() -> String {
    let page = std::fs::read_to_string(repository().join("docs/verdicts.md")).unwrap();
    page.split("```rust\n").nth(1).unwrap().split("```").next().unwrap().to_string()
}

#[test]
fn a_command_decides_from_the_three_files() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", PRINTS_OK, &[("\u{feff}in\n", "\u{feff}yes\r\n"), ("in\n", "no\n")]);
    sandbox.write_script("check", r#"all=$(cat "$INPUT" "$ACTUAL_OUTPUT" "$EXPECTED_OUTPUT" | tr '\n' ,); echo "saw $all"; [ "$all" = in,ok,yes, ]"#);
    sandbox.set("boj/1", "match", "{ Checker: { shell: Bash, cmd: ./check } }");
    sandbox
        .run(&["test"])
        .exits(1)
        .says("WA   boj/1  2")
        .says("saw in,ok,no,")
        .says("1 passed, 1 failed");
}

#[test]
fn crlf_in_an_answer_is_not_said_to_reach_the_solution() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[("a\n", "b\r\n")]);
    sandbox.set("boj/1", "match", "{ Checker: { shell: Bash, cmd: exit 1 } }");
    sandbox
        .run(&["test"])
        .exits(1)
        .says("refuses the expected answer too")
        .says("expected testcases/boj/1/1.out:")
        .omits("CRLF");
}

#[test]
fn the_documented_rust_checker_works() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[("1 2 3", "3 1 2"), ("1 2 2", "1 2")]);
    sandbox.set("boj/1", "match", RUST_CHECKER);
    sandbox.write("testcases/boj/1/check.rs", documented_checker());
    sandbox.run(&["test"]).exits(1).says("WA   boj/1  2").says("1 passed, 1 failed");
    for broken in ["fn main() { nope }", "fn main() { panic!() }"] {
        sandbox.write("testcases/boj/1/check.rs", broken);
        sandbox.run(&["test"]).exits(2).says("checker").omits("WA");
    }
    sandbox.remove("testcases/boj/1/check.rs");
    sandbox.run(&["test"]).exits(2).says("no such file").omits("WA");
}

#[test]
fn a_checker_that_cannot_run_is_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[("a", "a")]);
    for command in ["no-such-checker", "./compete.toml", "if then", "kill -9 $$"] {
        sandbox.set(
            "boj/1",
            "match",
            &format!("{{ Checker: {{ shell: Bash, cmd: '{command}' }} }}"),
        );
        sandbox.run(&["test"]).exits(2).says(&format!("the checker `{command}`")).omits("WA");
    }
}

#[test]
fn a_refusal_of_any_kind_counts_if_the_expected_answer_is_accepted() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[("a", "a"), ("a", "b")]);
    sandbox.set("boj/1", "match", "{ Checker: { shell: Bash, cmd: ./check } }");
    for (accepts, refuses, code) in
        [("exit 0", "kill -ABRT $$", 1), ("exit 0", "exit 3", 1), ("exit 42", "exit 43", 2)]
    {
        sandbox.write_script(
            "check",
            &format!(r#"cmp -s "$ACTUAL_OUTPUT" "$EXPECTED_OUTPUT" && {accepts}; {refuses}"#),
        );
        let ran = sandbox.run(&["test"]).exits(code).omits("warning");
        assert_eq!(ran.stdout.contains("WA"), code == 1);
    }
}
