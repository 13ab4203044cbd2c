//! What a report adds to a verdict: overflows, warnings and advice.

use crate::sandbox::*;

const SQUARES: &str = "fn main() {
    let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
    let unused = eprintln!(\"a clue\");
    println!(\"{}\", if n > 0 { n * n } else { [n, n].iter().sum() });
}";

#[test]
fn an_overflow_is_named_with_its_line_and_changes_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", SQUARES, &[("3", "9"), ("65536", "4294967296")]);
    let overflow = "input 2: attempt to multiply with overflow at boj/1.rs:4:";
    for _unchanged in 0..2 {
        let ran = sandbox
            .run(&["test"])
            .exits(1)
            .says("WA   boj/1  2")
            .says(&format!("note: boj/1 overflows on {overflow}"));
        assert!(ran.stdout.ends_with("1 passed, 1 failed\n"));
    }
    sandbox.case("testcases/boj/1/2", "65536", "0");
    sandbox
        .run(&["test"])
        .exits(0)
        .says("AC   boj/1")
        .says(&format!("warning: boj/1 overflows on {overflow}"));
    sandbox.run(&["paste", "1"]).exits(0).says(&format!("warning: boj/1 overflows on {overflow}"));
    sandbox.case("testcases/boj/1/2", "4", "16");
    sandbox.run(&["test"]).exits(0).omits("overflow");

    sandbox.case("testcases/boj/1/2", "-2000000000", "-4000000000");
    sandbox.run(&["test"]).exits(1).says("attempt to add with overflow at boj/1.rs:4:");
    sandbox.run(&["test", "--debug"]).exits(1).says("boj/1.rs:4:").omits("Main.rs").omits("/tmp/");
}

#[test]
fn warnings_are_for_a_named_problem_and_stderr_for_verbose() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", SQUARES, &[("3", "9")]);
    sandbox.run(&["test"]).exits(0).omits("unused variable").omits("a clue");
    sandbox.run(&["test", "1"]).exits(0).says("unused variable").says("--> boj/1.rs:3");
    sandbox.run(&["test", "-v"]).exits(0).says("stderr:\n       a clue");
}

#[test]
fn a_case_too_slow_to_check_is_owned_up_to() {
    let sandbox = Sandbox::optimised();
    let slow = "fn main() { for n in 0..u64::MAX { let _ = n; } }";
    sandbox.problem("boj/1", slow, &[("", "")]);
    sandbox.run(&["test", "1"]).exits(0).says("checking 1 case for overflows would be slow");
}

#[test]
fn decimals_get_their_advice() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[("0.3333333", "0.333333333333"), ("1000001", "1000000")]);
    sandbox.run(&["test"]).exits(1).says("scripts/new --float 1e-6 boj/1");
    sandbox.set("boj/1", "match", "{ Float: { relative_error: 1e-6 } }");
    sandbox
        .run(&["test"])
        .exits(0)
        .says("warning: boj/1: the Float rule forgave 1000001 for 1000000");
}

#[test]
fn prints_behind_debug_assertions_are_shown_for_a_failing_case_only() {
    let sandbox = Sandbox::new();
    let source = "fn main() { if cfg!(debug_assertions) { eprintln!(\"a clue\"); println!(\"more\") } print!(\"ok\") }";
    sandbox.problem("boj/1", source, &[("", "ok")]);
    sandbox.run(&["test"]).exits(0).omits("a clue");
    sandbox.case("testcases/boj/1/2", "", "more\nok");
    let ran = sandbox.run(&["test"]).exits(1).says("WA   boj/1  2");
    ran.says("boj/1  2 prints:\n     output:\n       more").says("stderr:\n       a clue");
}

#[test]
fn a_crate_that_only_the_site_has_is_named() {
    let sandbox = Sandbox::new();
    for problem in ["boj/1", "codingame/a"] {
        sandbox.problem(problem, "use itertools::Itertools; fn main() {}", &[("", "")]);
    }
    sandbox
        .run(&["test", "a"])
        .exits(1)
        .says("codingame has the crate itertools, but this workspace");
    sandbox.run(&["test", "1"]).exits(1).omits("has the crate");
}

#[test]
fn a_failure_shows_the_input_behind_the_wrong_line_and_more_than_a_header() {
    let sandbox = Sandbox::new();
    let skips_header = "fn main() { for line in std::io::stdin().lines().skip(2) { println!(\"{}\", line.unwrap()) } }";
    let queries = String::from_iter((1..=40).map(|number| format!("q{number}\n")));
    let input = format!("9 40\n{}\n{queries}", "7 ".repeat(50_000));
    sandbox.problem("boj/1", skips_header, &[(&input, &queries.replace("q27", "other"))]);
    let ran = sandbox.run(&["test", "1"]).exits(1).says("       q4\n").omits("q5");
    ran.says("the input for line 27 of the answer, if each has 1 line:\n         29 | q27\n");
}

#[test]
fn a_second_solution_is_told_how_to_use_the_cases_of_the_first() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1654", PRINTS_OK, &[("", "ok")]);
    sandbox.set("boj/1654", "timelimit", "7s");
    sandbox.write("boj/1654_alt.rs", PRINTS_OK);
    let ran = sandbox.run(&["test", "boj/1654_alt"]).exits(2);
    finish(sandbox.program("sh").args(["-c", ran.after("its cases and limits:")]), b"").exits(0);
    sandbox.run(&["test", "boj/1654_alt"]).exits(0).says("1 passed");
    assert!(sandbox.read("testcases/boj/1654_alt/suite.yml").contains("7s"));
}
