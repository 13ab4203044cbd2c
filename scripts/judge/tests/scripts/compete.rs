//! The real cargo-compete, on the very same files.

use crate::sandbox::*;

fn compete(sandbox: &Sandbox, problem: &str) -> Ran {
    let (judge, id) = problem.split_once('/').unwrap();
    finish(sandbox.program("cargo").args(["compete", "test", "-p", judge, id]), b"")
}

#[test]
#[ignore = "needs cargo-compete"]
fn both_testers_pass_the_solutions_and_fail_broken_ones() {
    let sandbox = Sandbox::with_shipped();
    for problem in SHIPPED {
        compete(&sandbox, problem).exits(0).says("Accepted");
        sandbox.write(&format!("{problem}.rs"), ECHO);
        sandbox.run(&["test", problem]).exits(1).says("WA");
        compete(&sandbox, problem).exits(1).says("Wrong Answer");
    }
}

#[test]
#[ignore = "needs cargo-compete"]
fn both_testers_know_an_imported_problem_and_a_rust_checker() {
    let sandbox = Sandbox::with_shipped();
    sandbox.feed(&["import", "programmers/1", "-"], "n\tresult\n1\t[0.5,1]\n").exits(0);
    sandbox.edit("programmers/1.rs", "todo!(\"{n:?}\")", "vec![0.5, n as f64]");
    compete(&sandbox, "programmers/1").exits(0).says("Accepted");

    sandbox.problem("boj/1", ECHO, &[("1 2", "1\n2")]);
    sandbox.run(&["new", "--checker", "boj/1"]).exits(0);
    compete(&sandbox, "boj/1").exits(0).says("Accepted");
    sandbox.case("testcases/boj/1/2", "1 2", "2 3");
    compete(&sandbox, "boj/1").exits(1).says("Wrong Answer");
}

#[test]
#[ignore = "needs cargo-compete"]
fn it_runs_no_case_of_an_interactive_suite() {
    let sandbox = Sandbox::with_shipped();
    sandbox.run(&["new", "--interactive", "codingame/a", "boj/32813"]).exits(0);
    for problem in ["codingame/a", "boj/32813"] {
        compete(&sandbox, problem).exits(0).omits("Accepted");
    }
}

#[test]
#[ignore = "needs cargo-compete"]
fn it_finds_the_cases_of_an_id_with_marks() {
    let sandbox = Sandbox::with_shipped();
    sandbox.problem("codingame/don't-go!", ECHO, &[("a", "a")]);
    compete(&sandbox, "codingame/don't-go!").exits(0).says("Accepted");
}
