//! References take turns, and outvote each other.

use super::*;

const COUNTS: &str = "echo $(($1 % 1000))";

#[test]
fn a_bug_that_the_first_reference_shares_comes_out() {
    let shared = "read n; [ $n -gt 500 ] && echo 0 || echo $((2 * n))";
    let sandbox =
        doubling(&[("correct_a.cpp", shared), ("correct_b.cpp", RIGHT), ("generator.cpp", COUNTS)]);
    sandbox.edit("boj/1.rs", "{ 0 }", "|| n.parse::<i32>().unwrap() > 500 { 0 }");
    run(&sandbox, STRESS).exits(0).says("possible counterexample").says("disagree");
}

#[test]
fn two_references_outvote_a_third() {
    let odd = "read n; [ $n = 1 ] && echo 2 || echo 3";
    let sandbox = doubling(&[
        ("correct_a.cpp", odd),
        ("correct_b.cpp", RIGHT),
        ("correct_c.cpp", RIGHT),
        ("generator.cpp", COUNTS),
    ]);
    let ran = run(&sandbox, STRESS).exits(0).omits("possible").says("against 3 references\n");
    ran.says("note: the archive's correct_a.cpp differs from your solution and from most other");
}

#[test]
fn at_most_four_are_used_and_one_that_fails_is_replaced() {
    let names = ["b", "c", "d", "e", "f"].map(|name| format!("correct_{name}.cpp"));
    let mut files = vec![("correct_a.cpp", "echo 3"), ("generator.cpp", COUNTS)];
    files.extend(names.iter().map(|name| (name.as_str(), RIGHT)));
    let sandbox = doubling(&files);
    run(&sandbox, STRESS).exits(0).says("against 4 references that agree");
    assert!(!crate::archive::built(&sandbox).contains("correct_f"));
}

#[test]
fn a_script_of_the_users_is_asked_again_since_what_it_reads_may_have_changed() {
    let sandbox = doubling(&[("singlegen.cpp", "echo 30")]);
    sandbox.remove(&format!("{FOLDER}/correct_a.cpp"));
    sandbox.write_script("testcases/boj/1/brute", "read n; . \"${0%/*}/part.sh\"");
    sandbox.write("testcases/boj/1/part.sh", "[ $n = 30 ] && echo 0 || echo $((2 * n))");
    with(&sandbox, "BUG", "30", PASTE).exits(0);
    sandbox.write("testcases/boj/1/part.sh", "echo $((2 * n))");
    with(&sandbox, "BUG", "30", PASTE).exits(1).says("expected 60, got 0");
}
